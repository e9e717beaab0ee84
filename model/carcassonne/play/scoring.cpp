#include "model/carcassonne/play/scoring.h"

#include "model/carcassonne/play/figures.h"

#include <algorithm>

namespace tilewright::carcassonne {
namespace {

Source sourceOf(FeatureKind kind) {
    switch (kind) {
    case FeatureKind::Road:
        return Source::Road;
    case FeatureKind::City:
        return Source::City;
    case FeatureKind::Cloister:
        return Source::Cloister;
    case FeatureKind::Own:
        return Source::Own;
    default:
        return Source::Field;
    }
}

long long withinLimits(long long value) {
    return std::clamp<long long>(value, limits::number.lowest, limits::number.highest);
}

void addSymbolValues(const State& state, Worth& worth) {
    const bool isField = state.board.region(worth.node).kind == FeatureKind::Field;
    thread_local std::vector<int> multiplied;
    multiplied.clear();
    state.board.forEachNode(worth.node, [&](Node node) {
        for (const int index : state.board.partOf(node).symbols) {
            const Symbol& symbol = state.rules->symbols[static_cast<std::size_t>(index)];
            // A field is never finished, so whichever value its symbol has applies.
            const bool asFinished = isField ? !symbol.unfinished : worth.occasion == Occasion::Finished;
            const std::optional<SymbolScoring>& scoring = asFinished ? symbol.finished : symbol.unfinished;
            if (!scoring) {
                continue;
            }
            worth.factors.insert(Factor::Symbol);
            worth.extra += scoring->add;
            if (std::ranges::find(multiplied, index) == multiplied.end()) {
                multiplied.push_back(index);
                worth.times = withinLimits(worth.times * scoring->times);
            }
        }
    });
}

int unlimitedPointsOf(const Worth& worth) {
    return static_cast<int>(withinLimits(withinLimits(worth.units * worth.rate + worth.extra) * worth.times));
}

} // namespace

int Worth::points() const {
    return limit ? std::min(unlimitedPointsOf(*this), limit->points) : unlimitedPointsOf(*this);
}

Claims claimsOn(const State& state, Node node) {
    Claims claims;
    if (state.board.region(node).figures > 0) {
        for (const PlacedFigure& figure : state.figures) {
            if (standsOn(state, figure, node) && state.isFollower(figure.kind)) {
                claims.add(figure, state.rules->pieces[figure.kind].strength);
            }
        }
    }
    state.rules->hooks.claim(state, node, claims);
    return claims;
}

Worth worthOf(const State& state, Node node, Occasion occasion, Seat seat) {
    const Board& board = state.board;
    const Region& region = board.region(node);
    Worth worth{.node = node, .occasion = occasion, .seat = seat, .size = region.tiles, .pennants = region.pennants};
    if (region.kind == FeatureKind::City) {
        worth.rate = occasion == Occasion::Finished ? 2 : 1;
    } else if (region.kind == FeatureKind::Cloister) {
        worth.size = occasion == Occasion::Finished ? 9 : 9 - region.open;
    } else if (region.kind == FeatureKind::Field) {
        worth.size = static_cast<int>(
            std::ranges::count_if(board.citiesOf(node), [&](Node city) { return board.region(city).isFinished(); }));
        worth.rate = 3;
    } else if (region.kind == FeatureKind::Own) {
        const PointsPerTile points = (*board.partOf(node).feature.own)->points.value_or(PointsPerTile());
        worth.rate = occasion == Occasion::Finished ? points.finished : points.unfinished;
    }
    worth.units = worth.size + worth.pennants;
    state.rules->hooks.appraise(state, worth);
    if (region.hasSymbols) {
        addSymbolValues(state, worth);
    }
    if (worth.limit && unlimitedPointsOf(worth) > worth.limit->points) {
        worth.factors.insert(worth.limit->factor);
    }
    return worth;
}

void scoreFeature(State& state, Node node, Occasion occasion) {
    const Claims claims = claimsOn(state, node);
    for (const Seat seat : leadersAmong(claims.present, [&](Seat each) { return claims.strength[each]; })) {
        Worth worth = worthOf(state, node, occasion, seat);
        if (claims.strength[seat] == 0) {
            worth.times = 0;
            worth.factors = {};
            if (claims.weakness) {
                worth.factors.insert(*claims.weakness);
            }
        }
        const Source source = sourceOf(state.board.region(node).kind);
        state.award({.source = source, .seat = seat, .at = claims.at[seat], .points = worth.points(), .worth = worth});
    }
    state.rules->hooks.featureScored(state, node);
}

void clearFeature(State& state, Node node) {
    if (state.board.region(node).figures > 0) {
        sendHomeIf(state, [&](const PlacedFigure& figure) {
            return standsOn(state, figure, node) && state.rules->pieces[figure.kind].role != Role::Fixture;
        });
    }
}

} // namespace tilewright::carcassonne
