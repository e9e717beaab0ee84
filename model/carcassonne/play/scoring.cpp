#include "model/carcassonne/play/scoring.h"

#include "model/carcassonne/play/figures.h"
#include "model/rules/arithmetic.h"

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
    case FeatureKind::River:
    case FeatureKind::Own:
        return Source::Own;
    default:
        return Source::Field;
    }
}

using rules::withinLimits;

int unlimitedPointsOf(const Worth& worth) {
    const long long whole = worth.times * withinLimits(worth.units * worth.rate + worth.extra);
    return withinLimits(worth.parts == 1 ? whole : rules::divided(whole, worth.parts, worth.roundsUp));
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
    } else if (region.kind != FeatureKind::Road) {
        const PointsPerTile points = (*board.partOf(node).feature.own)->points.value_or(PointsPerTile());
        worth.rate = occasion == Occasion::Finished ? points.finished : points.unfinished;
    }
    worth.units = worth.size + worth.pennants;
    state.rules->hooks.appraise(state, worth);
    if (worth.limit && unlimitedPointsOf(worth) > worth.limit->points) {
        worth.factors.insert(worth.limit->factor);
    }
    return worth;
}

void scoreFeature(State& state, Node node, Occasion occasion) {
    const Claims claims = claimsOn(state, node);
    // A site without points is only somewhere to stand.
    const bool scores = !state.board.region(node).isSite || (*state.board.partOf(node).feature.own)->points;
    for (const Seat seat : scores ? claims.leaders() : SeatSet()) {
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
