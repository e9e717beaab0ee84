#include "views/print/waivers.h"

#include "model/common/overloaded.h"
#include "model/files/findings.h"
#include "views/art/carcassonne/table/cells.h"
#include "views/art/catan/geometry.h"
#include "views/print/carcassonne/tile_box.h"
#include "views/print/catan/bearings.h"
#include "views/print/examples/annotations.h"
#include "views/print/examples/retelling.h"

#include <algorithm>
#include <map>
#include <set>

namespace tilewright::print {
namespace {

/// All the waivers that give one reason.
template <typename Place>
struct Excuse {
    std::string reason;
    std::set<Place> places;
    /// Empty if none of the places is on the map.
    QString letter;
};

bool isOnTable(const catan::Scenario& scenario, const catan::Place& place) {
    const auto touchesMap = [&](const auto& cells) {
        return std::ranges::any_of(cells, [&](catan::Cell cell) {
            return scenario.hexes.find(cell) != nullptr ||
                   std::ranges::any_of(scenario.setUps,
                                       [&](const catan::SetUp& setUp) { return setUp.hexes.find(cell) != nullptr; });
        });
    };
    return std::visit(Overloaded{[&](catan::Cell cell) { return touchesMap(std::array{cell}); },
                                 [&](auto between) { return touchesMap(cellsOf(between)); }},
                      place);
}

bool isOnTable(const carcassonne::Scenario& scenario, const carcassonne::Place& place) {
    const auto* cell = std::get_if<carcassonne::Cell>(&place);
    return cell != nullptr && std::ranges::count(scenario.layout, *cell, &carcassonne::LaidTile::at) > 0;
}

/// Those that the waiver names and that still break its rule, or else those of the problems that it covers.
template <typename Scenario>
std::vector<typename Scenario::Place> waivedPlaces(const Waiver<typename Scenario::Place>& waiver,
                                                   const std::vector<files::Finding>& findings) {
    // What the designer's own boxes lack is nothing that players would see on the map.
    if (folded(waiver.rule) == "box-short") {
        return {};
    }
    std::vector<typename Scenario::Place> broken;
    std::vector<typename Scenario::Place> covered;
    for (const files::Finding& finding : findings) {
        if (finding.rule().id == folded(waiver.rule)) {
            const auto& places = std::get<Problem<Scenario>>(finding.problem).places;
            broken.insert(broken.end(), places.begin(), places.end());
            covered.insert(covered.end(), finding.waived() == waiver.reason ? places.begin() : places.end(),
                           places.end());
        }
    }
    std::vector<typename Scenario::Place> named = waiver.at;
    // With no problem of the rule at all, it may be a deep check's, which has not run.
    std::erase_if(named, [&](const auto& place) { return !broken.empty() && std::ranges::count(broken, place) == 0; });
    return waiver.at.empty() ? covered : named;
}

template <typename Scenario>
std::vector<Excuse<typename Scenario::Place>> excusesOf(const Scenario& scenario, const files::Library& library) {
    using Place = typename Scenario::Place;
    const auto findings =
        scenario.waivers.empty() ? std::vector<files::Finding>() : files::quickFindings(scenario, {}, library);
    std::vector<Excuse<Place>> excuses;
    for (const Waiver<Place>& waiver : scenario.waivers) {
        const auto found = std::ranges::find(excuses, waiver.reason, &Excuse<Place>::reason);
        Excuse<Place>& excuse = found == excuses.end() ? excuses.emplace_back(Excuse<Place>{waiver.reason}) : *found;
        const std::vector<Place> places = waivedPlaces<Scenario>(waiver, findings);
        excuse.places.insert(places.begin(), places.end());
    }
    std::size_t lettered = 0;
    for (Excuse<Place>& excuse : excuses) {
        if (std::ranges::any_of(excuse.places, [&](const Place& place) { return isOnTable(scenario, place); })) {
            excuse.letter = QString::fromStdString(letterFor(lettered++));
        }
    }
    return excuses;
}

std::vector<Text> waivedTiles(const catan::Scenario&, const files::Library&, const std::set<catan::Place>&) {
    return {};
}

std::vector<Text> waivedTiles(const carcassonne::Scenario& scenario, const files::Library& library,
                              const std::set<carcassonne::Place>& places) {
    std::vector<Text> names;
    for (const carcassonne::PreparedTile& each : prepare(scenario, library.forCarcassonne).tiles) {
        if (each.count > 0 && places.contains(each.tile->id)) {
            names.emplace_back("“{}”", *each.tile);
        }
    }
    return names;
}

std::string reasonToPrint(const std::string& reason) {
    return reason.empty() ? QObject::tr("This is meant as it is shown.").toStdString() : reason;
}

/// Beside a hex's number token, if it has one.
QPointF markPosition(const catan::Scenario& scenario, const catan::Place& place) {
    const auto* cell = std::get_if<catan::Cell>(&place);
    const catan::Hex* hex = cell != nullptr ? scenario.hexes.find(*cell) : nullptr;
    const bool taken = hex != nullptr && (hex->number || hex->fish || hex->camp || hex->barbarians != 0 ||
                                          hex->terrain == catan::Terrain::Lake || robberStart(scenario) == hex->at ||
                                          scenario.pirate == hex->at);
    return art::positionOf(place) + (taken ? QPointF(26, -14) : QPointF());
}

QPointF markPosition(const carcassonne::Scenario&, const carcassonne::Place& place) {
    return art::squareOf(std::get<carcassonne::Cell>(place)).center();
}

template <typename Scenario>
MarkedMap lettered(const Illustration& map, double height, const Scenario& shown,
                   const std::vector<Excuse<typename Scenario::Place>>& excuses) {
    std::map<typename Scenario::Place, QStringList> letters;
    std::vector<Prose> legend;
    for (const auto& excuse : excuses) {
        bool marked = false;
        for (const auto& place : excuse.places) {
            if (isOnTable(shown, place)) {
                letters[place] << excuse.letter;
                marked = true;
            }
        }
        if (marked) {
            legend.push_back(headed(excuse.letter, translatedOwn(reasonToPrint(excuse.reason)), ": "));
        }
    }
    std::vector<Item> items{{map.drawing}};
    for (const auto& [place, all] : letters) {
        items.push_back({letterPlate(all.join(' '), height), markPosition(shown, place)});
    }
    return {{grouped(std::move(items)), map.bounds}, std::move(legend)};
}

} // namespace

std::vector<Exception> exceptionsOf(const AnyScenario& scenario, const files::Library& library) {
    std::vector<Exception> exceptions;
    const auto addAll = [&](const auto& value) {
        for (const auto& excuse : excusesOf(value, library)) {
            std::vector<Text> places = waivedTiles(value, library, excuse.places);
            if (!excuse.letter.isEmpty()) {
                places.emplace_back("what is marked {} on the map", excuse.letter.toStdString());
            }
            if (!places.empty() || !excuse.reason.empty()) {
                exceptions.push_back(
                    {places.empty() ? Text() : Text("For {}:", Text::list(places)), reasonToPrint(excuse.reason)});
            }
        }
    };
    std::visit(addAll, scenario);
    return exceptions;
}

MarkedMap markedMap(const Illustration& map, const catan::Scenario& setUp, const catan::Scenario& scenario,
                    const files::Library& library) {
    const auto all = excusesOf(scenario, library);
    auto own = excusesOf(setUp, library);
    // Every set-up uses the letters of the whole scenario.
    for (std::size_t index = 0; index < own.size(); ++index) {
        own[index].letter = all[index].letter;
    }
    return lettered(withBearings(map, setUp), 19, setUp, own);
}

MarkedMap markedMap(const Illustration& layout, const carcassonne::Scenario& scenario, const files::Library& library) {
    return lettered(layout, 11, scenario, excusesOf(scenario, library));
}

} // namespace tilewright::print
