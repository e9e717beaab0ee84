#include "model/carcassonne/play/narration.h"

#include "model/carcassonne/play/figures.h"

#include <algorithm>
#include <iterator>

namespace tilewright::carcassonne {
namespace {

Text featureValued(const State& state, const Worth& worth) {
    const bool finished = worth.occasion == Occasion::Finished;
    const Text tiles = Text::counted(worth.size, "{} tile", "{} tiles");
    const Text cities = Text::counted(worth.size, "{} finished city", "{} finished cities");
    switch (state.board.region(worth.node).kind) {
    case FeatureKind::Road:
        return Text(finished ? "a road of {}" : "an unfinished road of {}", tiles);
    case FeatureKind::City:
        return Text(finished ? "a city of {}" : "an unfinished city of {}",
                    worth.pennants == 0
                        ? tiles
                        : Text("{} and {}", tiles, Text::counted(worth.pennants, "{} pennant", "{} pennants")));
    case FeatureKind::River:
    case FeatureKind::Own:
        return Text(finished ? "the {} of {}" : "the unfinished {} of {}",
                    kindOf(state.board.partOf(worth.node).feature), tiles);
    case FeatureKind::Cloister:
        return finished ? Text("a finished cloister")
                        : Text("a cloister with {}", Text::counted(worth.size - 1, "{} neighbour", "{} neighbours"));
    default:
        return Text(state.rules->occasions[worth.occasion].field, cities);
    }
}

} // namespace

Text partName(const State& state, Node node) {
    const Laid& tile = state.board.tileOf(node);
    const Part& part = state.board.partOf(node);
    const Feature& feature = part.feature;
    if (part.hasTwin) {
        if (!feature.sides.empty()) {
            return Text("the {} at {} ({})", kindOf(feature), tile.at, turned(feature.sides, tile.rotation).front());
        }
        if (!feature.halves.empty()) {
            return Text("the {} at {} ({})", feature.kind, tile.at, turned(feature.halves, tile.rotation).front());
        }
        return Text("the inner {} at {}", kindOf(feature), tile.at);
    }
    return Text("the {} at {}", kindOf(feature), tile.at);
}

Text worthInWords(const State& state, const Worth& worth) {
    const auto& known = state.rules->factors;
    std::vector<Factor> factors;
    for (const Factor factor : known.ids()) {
        if (worth.factors.contains(factor)) {
            factors.push_back(factor);
        }
    }
    std::ranges::stable_sort(factors, {}, [&](Factor factor) { return known[factor].rank; });
    std::vector<Text> names;
    std::ranges::transform(factors, std::back_inserter(names), [&](Factor factor) { return known[factor].name; });
    const Text feature = featureValued(state, worth);
    return names.empty() ? feature : Text("{} with {}", feature, Text::list(names));
}

Text prompt(const State& state) {
    return state.isOver
               ? Text("The game is over")
               : Text("{}: {}", playerName(state.decider()), state.rules->steps[state.task.step].askedIn(state));
}

Text describe(const State& state, const Move& move) {
    const MoveRule& rule = state.rules->moves[move.kind];
    return rule.describe ? rule.describe(state, move) : rule.title;
}

Text describe(const State& state, const Event& event) {
    return state.rules->events[event.kind].describe(state, event);
}

Text reasonFor(const State& state, const Event& score) {
    const EventWording& reason = state.rules->sources[score.source].reason;
    return reason ? reason(state, score) : worthInWords(state, score.worth);
}

Text blank::part(const State& state, const Move& move) {
    return partName(state, targetOf(state, move));
}

Text blank::figure(const State& state, const Move& move) {
    const PlacedFigure& named = state.figure(move.figure);
    const Text where = named.node == noNode ? Text("the tile at {}", named.at) : partName(state, named.node);
    return Text("{}'s {} on {}", playerName(named.owner), state.rules->pieces[named.kind].name, where);
}

Text blank::tileInHand(const State& state, const Move&) {
    return Text("{}", *(*state.rules)[state.held].tile);
}

} // namespace tilewright::carcassonne
