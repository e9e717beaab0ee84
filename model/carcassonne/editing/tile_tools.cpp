#include "model/carcassonne/editing/tile_tools.h"

#include "model/carcassonne/editing/direction_edits.h"
#include "model/carcassonne/editing/drawing.h"
#include "model/carcassonne/editing/edge_kind_edits.h"
#include "model/carcassonne/editing/field_edits.h"
#include "model/carcassonne/fields.h"
#include "model/carcassonne/modules/arrows_and_pairs/arrows_and_pairs.h"

#include <algorithm>

namespace tilewright::carcassonne {
namespace {

/// One use of a tool. Each step changes `tile_`, and returns what it did.
class ToolUse {
public:
    ToolUse(const Scenario& scenario, std::size_t tile, const Spot& from, const Spot& to)
        : outcome_{scenario}, index_(tile), tile_(*scenario.tiles[tile]), from_(from), to_(to) {}

    Outcome with(const ToolSettings& settings) && {
        outcome_.label = apply(settings);
        if (const Tile& before = *outcome_.scenario.tiles[index_]; !outcome_.refused && tile_ != before) {
            followFeatures(tile_, before);
            outcome_.scenario.tiles[index_] = std::move(tile_);
        }
        return std::move(outcome_);
    }

private:
    Text apply(const ToolSettings& settings) {
        switch (settings.tool) {
        case Tool::Draw:
            return from_.side() == to_.side() ? cycleSide() : draw(kindToDrag());
        case Tool::City:
            return draw(FeatureKind::City);
        case Tool::Road:
            return draw(FeatureKind::Road);
        case Tool::River:
            return draw(FeatureKind::River);
        case Tool::Wall:
            return draw(FeatureKind::Wall);
        case Tool::Cloister:
            return toggleCloister();
        case Tool::Pennant:
            return addPennant();
        case Tool::Split:
            return split();
        case Tool::Fields:
            return overrideFields();
        case Tool::Erase:
            return erase();
        case Tool::Art:
            // It needs to know where things are drawn, which a Spot does not say.
            return {};
        case Tool::Mark:
            return toggleMark(settings.mark, settings.borrowed);
        case Tool::OwnEdge:
            return drawOwn(findEdgeKind(outcome_.scenario, settings.edge));
        }
        return {};
    }

    Text refuse(Text reason) {
        outcome_.refused = true;
        return reason;
    }

    bool holds(const Spot& spot, FeatureKind kind) const {
        return spot.feature && tile_.features[*spot.feature].kind == kind;
    }

    bool touchesJoin() const {
        return std::ranges::any_of(std::array{from_.side(), to_.side()}, [&](std::optional<Side> side) {
            return side && tile_.pair && kindOn(tile_, *side) == FeatureKind::Join;
        });
    }

    /// A drag carries on what it starts from, and is a road where it starts from open land.
    FeatureKind kindToDrag() const {
        const FeatureKind start = from_.half      ? kindOn(tile_, *from_.side())
                                  : from_.feature ? tile_.features[*from_.feature].kind
                                                  : FeatureKind::Road;
        return start == FeatureKind::City || start == FeatureKind::River ? start : FeatureKind::Road;
    }

    Text cycleSide() {
        if (!to_.half) {
            return {};
        }
        const FeatureKind now = kindOn(tile_, *to_.side());
        return draw(now == FeatureKind::Field  ? FeatureKind::City
                    : now == FeatureKind::City ? FeatureKind::Road
                                               : FeatureKind::Field);
    }

    Text draw(FeatureKind kind) {
        if (touchesJoin()) {
            return refuse(Text("the halves of the pair meet on this side"));
        }
        if (!from_.half && !to_.half) {
            return {};
        }
        const Side side = *(from_.half ? from_ : to_).side();
        const Spot& end = from_.half ? to_ : from_;
        if (end.half && end.side() != side) {
            lay(tile_, kind, {side, *end.side()});
            return Text("lay a {} from {} to {}", kind, side, *end.side());
        }
        if (!end.half && holds(end, kind) && !tile_.features[*end.feature].sides.contains(side)) {
            kind == FeatureKind::Road ? branchOff(tile_, *end.feature, side)
                                      : lay(tile_, kind, tile_.features[*end.feature].sides | Sides{side});
            return Text("join the {} side to the {}", side, kind);
        }
        setSide(tile_, side, kind);
        return Text("make the {} side {}", side, kind);
    }

    Text drawOwn(const Shared<EdgeKind>* kind) {
        if (touchesJoin()) {
            return refuse(Text("the halves of the pair meet on this side"));
        }
        Sides sides;
        for (const Spot* spot : {&from_, &to_}) {
            if (spot->half) {
                sides.insert(*spot->side());
            } else if (kind != nullptr && spot->feature && tile_.features[*spot->feature].own == *kind) {
                sides = sides | tile_.features[*spot->feature].sides;
            }
        }
        if (kind == nullptr || sides.empty()) {
            return {};
        }
        lay(tile_, *kind, sides);
        return Text("lay {}", **kind);
    }

    Text toggleCloister() {
        const auto cloister = std::ranges::find(tile_.features, FeatureKind::Cloister, &Feature::kind);
        if (cloister == tile_.features.end()) {
            addCloister(tile_);
            return Text("add a cloister");
        }
        removeFeature(tile_, static_cast<std::size_t>(cloister - tile_.features.begin()));
        return Text("remove the cloister");
    }

    /// The feature under the pointer if it is of one of these kinds, or else the tile's only one that is.
    Holder featureOfKind(EnumSet<FeatureKind> kinds) const {
        const auto suits = [&](const Feature& feature) {
            return feature.kind != FeatureKind::Field && kinds.contains(feature.kind);
        };
        if (to_.feature && suits(tile_.features[*to_.feature])) {
            return to_.feature;
        }
        if (std::ranges::count_if(tile_.features, suits) != 1) {
            return std::nullopt;
        }
        return static_cast<std::size_t>(std::ranges::find_if(tile_.features, suits) - tile_.features.begin());
    }

    Text addPennant() {
        const Holder city = featureOfKind({FeatureKind::City});
        if (!city) {
            return refuse(Text("a pennant belongs in a city"));
        }
        constexpr int mostByClicks = 2;
        int& pennants = tile_.features[*city].pennants;
        pennants = pennants < mostByClicks ? pennants + 1 : 0;
        return pennants == 0 ? Text("remove the pennants") : Text("add a pennant");
    }

    Text split() {
        if (!to_.half) {
            return {};
        }
        if (to_.field) {
            splitField(tile_, *to_.half);
            return Text("make the {} a field of its own", *to_.half);
        }
        detach(tile_, *to_.side());
        return Text("part the {} side from the rest", *to_.side());
    }

    Text overrideFields() {
        if (from_.field && to_.field && from_.field != to_.field) {
            joinFields(tile_, *from_.field, *to_.field);
            return Text("join the two fields");
        }
        if (from_.field && holds(to_, FeatureKind::City) && !tile_.features[*to_.feature].sides.empty()) {
            const Side city = tile_.features[*to_.feature].sides.front();
            const bool fed = fieldsOf(tile_)[*from_.field].cities.contains(city);
            toggleFeeding(tile_, *from_.field, city);
            return fed ? Text("stop the field feeding this city") : Text("let the field feed this city");
        }
        return {};
    }

    Text erase() {
        if (to_.mark) {
            removeMark(tile_, to_.mark->holder, to_.mark->mark);
            return Text("remove the {}", titleOf(outcome_.scenario, to_.mark->mark));
        }
        if (!to_.feature) {
            return {};
        }
        if (tile_.pair && holds(to_, FeatureKind::Join)) {
            return refuse(Text("the halves of the pair meet on this side"));
        }
        const FeatureKind kind = tile_.features[*to_.feature].kind;
        removeFeature(tile_, *to_.feature);
        return Text("remove the {}", kind);
    }

    Text toggleMark(const AnyMark& mark, const std::optional<Symbol>& borrowed) {
        Scenario& scenario = outcome_.scenario;
        const Scenario glossary{.symbols = borrowed ? std::vector{*borrowed} : scenario.symbols};
        const Text title = titleOf(glossary, mark);
        const EnumSet<FeatureKind> homes = homesOf(glossary, mark);
        const Holder feature = featureOfKind(homes);
        const bool onField = to_.field && homes.contains(FeatureKind::Field);
        if (!feature && !onField && !maySit(glossary, mark, std::nullopt)) {
            return refuse(Text("the {} belongs on {}", title, homesIn(homes)));
        }
        // A designer's symbol may be repeated, so only a click on the symbol itself takes it away.
        const bool pointedAt = to_.mark && to_.mark->mark == mark;
        const Holder holder = pointedAt ? to_.mark->holder : feature;
        if (const Mark* builtIn = std::get_if<Mark>(&mark);
            pointedAt || (builtIn != nullptr && has(marksOf(tile_, holder), *builtIn))) {
            removeMark(tile_, holder, mark);
            return Text("remove the {}", title);
        }
        onField ? markField(tile_, *to_.field, mark) : marksOf(tile_, holder).push_back(mark);
        if (mark == AnyMark(Mark::LordCastle)) {
            endRoadsAtCastles(tile_, to_.half ? Sides{*to_.side()} : Sides());
        }
        if (const std::optional<Module> module = moduleWantedBy(scenario, mark)) {
            switchOn(scenario, *module);
            return Text("add the {}, and switch on {}", title, *module);
        }
        return Text("add the {}", title);
    }

    Outcome outcome_;
    std::size_t index_;
    Tile tile_;
    const Spot& from_;
    const Spot& to_;
};

} // namespace

void aimQuest(Scenario& scenario, std::size_t tile, std::optional<Side> side) {
    scenario.tiles[tile].edit([&](Tile& next) { next.quest = side; });
    if (side) {
        switchOn(scenario, arrows::moduleOfArrows(scenario));
    }
}

Outcome useTool(const Scenario& scenario, std::size_t tile, const ToolSettings& settings, const Spot& from,
                const Spot& to) {
    if (!from.arrow || from.arrow != to.arrow) {
        return ToolUse(scenario, tile, from, to).with(settings);
    }
    const bool removes = scenario.tiles[tile]->quest == to.arrow;
    Outcome outcome{scenario, removes ? Text("remove the quest arrow") : Text("aim the quest arrow {}", *to.arrow)};
    aimQuest(outcome.scenario, tile, removes ? std::nullopt : to.arrow);
    return outcome;
}

} // namespace tilewright::carcassonne
