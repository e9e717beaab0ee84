#include "views/art/carcassonne/plan/signs.h"

#include "model/carcassonne/mark_facts.h"

#include <QFile>

#include <algorithm>
#include <map>

namespace tilewright::art::tiles {
namespace {

using carcassonne::AnyMark;
using carcassonne::Mark;

bool showsInLandscape(const Plan& plan, const Sign& sign) {
    if (sign.is(Mark::NoCastle)) {
        return std::ranges::any_of(plan.ground.towns,
                                   [&](const Town& town) { return town.feature == sign.feature && town.sprawls; });
    }
    return sign.is(Mark::Bridge) || sign.is(Mark::Passage) || sign.is(Mark::Lake);
}

/// Each of a designer's symbols counts, but a second inn or barrel of wine on one feature adds nothing.
void addMarks(std::vector<Sign>& signs, const carcassonne::Marks& marks, std::optional<std::size_t> feature) {
    std::map<AnyMark, std::size_t> places;
    for (const AnyMark& mark : marks) {
        if (const auto [entry, isNew] = places.try_emplace(mark, signs.size()); isNew) {
            signs.push_back({mark, feature});
        } else if (std::holds_alternative<carcassonne::SymbolId>(mark)) {
            ++signs[entry->second].count;
        }
    }
}

SignStyle styleOfMark(Mark mark) {
    using enum Mark;
    switch (mark) {
    case Bridge:
    case Passage:
    case Lake:
        return {0.8};
    case NoCastle:
        return {0.65};
    case Inn:
    case Dragon:
        return {1.25};
    case Portal:
    case PigHerd:
    case Cliff:
        return {1.35};
    case Palantir:
        return {1.45};
    case Cathedral:
        return {1.7};
    case Manor:
    case Apothecary:
        return {.scale = 1.7, .prefersCity = true};
    case Tower:
    case MountDoom:
    case Haven:
        return {.scale = 1.35, .endsCourses = true};
    case LordCastle:
    case Volcano:
    case MountainPass:
        return {.scale = 1.55, .endsCourses = true};
    case Bazaar:
    case PathsOfTheDead:
    case Spring:
        return {.scale = 1.7, .endsCourses = true};
    default:
        return {};
    }
}

/// The second is `<name>-2.svg`, and so on for as many as there are.
std::vector<std::string> motifsNamed(const std::string& name, const std::string& first) {
    std::vector<std::string> names{first};
    const auto next = [&] { return name + '-' + std::to_string(names.size() + 1); };
    while (QFile::exists(QString::fromStdString(":/motifs/carcassonne/" + next() + ".svg"))) {
        names.push_back(next());
    }
    return names.size() > 1 ? names : std::vector<std::string>();
}

} // namespace

std::vector<Sign> signsOf(const Plan& plan, Backdrop backdrop) {
    std::vector<Sign> signs;
    for (std::size_t index = 0; index < plan.tile.features.size(); ++index) {
        const carcassonne::Feature& feature = plan.tile.features[index];
        if (feature.pennants > 0) {
            signs.push_back({std::nullopt, index, feature.pennants});
        }
        addMarks(signs, feature.marks, index);
    }
    addMarks(signs, plan.tile.marks, std::nullopt);
    // Mount Doom is itself the volcano.
    const bool doomed = carries(plan.tile, Mark::MountDoom);
    std::erase_if(signs, [&](const Sign& sign) {
        return (doomed && sign.is(Mark::Volcano)) || (backdrop == Backdrop::Landscape && showsInLandscape(plan, sign));
    });
    return signs;
}

SignStyle styleOf(const Sign& sign) {
    if (!sign.mark) {
        return {1.3};
    }
    const Mark* mark = std::get_if<Mark>(&*sign.mark);
    return mark != nullptr ? styleOfMark(*mark) : SignStyle{sign.feature ? 1.25 : 1.75};
}

const ShapedMotif& motifOf(const Plan& plan, const Sign& sign) {
    const std::vector<carcassonne::Feature>& features = plan.tile.features;
    const std::vector<Town>& towns = plan.ground.towns;
    if (sign.is(Mark::PathsOfTheDead) && !towns.empty()) {
        return figureNamed("paths-of-the-dead-2");
    }
    if (sign.is(Mark::LordCastle) && sign.feature && !features[*sign.feature].sides.empty()) {
        if (!towns.empty()) {
            const carcassonne::Side facing = opposite(features[*sign.feature].sides.front());
            return figureNamed(features[towns[0].feature].sides.contains(facing) ? "lord-castle-3" : "lord-castle-4");
        }
        return figureNamed(plan.ground.courses.size() > 1 ? "lord-castle-2" : "lord-castle");
    }
    return sign.mark ? figureOf(*sign.mark) : figureNamed("pennant");
}

std::vector<std::string> variantsOf(const Sign& sign) {
    if (sign.mark && !std::holds_alternative<Mark>(*sign.mark)) {
        return {};
    }
    const std::string name(sign.mark ? keyOf(std::get<Mark>(*sign.mark)) : "pennant");
    return motifsNamed(name, name);
}

std::vector<std::string> variantsOfCloister() {
    return motifsNamed("cloister", "cloister-1");
}

const ShapedMotif& figureOf(carcassonne::Prop prop) {
    return figureNamed(keyOf(prop));
}

} // namespace tilewright::art::tiles
