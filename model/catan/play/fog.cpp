#include "model/catan/play/fog.h"

#include "model/catan/play/hands.h"

namespace tilewright::catan::play {
namespace {

void reveal(State& state, Seat seat, HexId hex) {
    const HexFacts& facts = state.rules->hexes[hex];
    state.grounds[hex].hidden = false;
    --state.fog;
    state.tell({.what = Happening::Revealed, .seat = seat, .at = hex});
    if (facts.fog == FogReward::Choice || (facts.fog == FogReward::Yield && facts.yield == Yield::Choice)) {
        state.schedule({.step = Step::TakeResource, .seat = seat});
    } else if (facts.fog == FogReward::Yield && facts.yield != Yield::Nothing) {
        takeFromBank(state, seat, facts.yield == Yield::Coins ? *state.rules->currency : facts.resource, 1);
    }
    state.rules->hooks.revealed(state, seat, hex);
}

} // namespace

bool isInFog(const OpenState& position, Spot spot) {
    const auto isHidden = [&](HexId hex) { return position.grounds[hex].hidden; };
    switch (spot.kind()) {
    case SpotKind::Hex:
        return isHidden(spot.hex());
    case SpotKind::Edge:
        return std::ranges::any_of(position.rules->edges[spot.edge()].hexes, isHidden);
    case SpotKind::Corner:
        return touchesFog(position, spot.corner());
    default:
        return false;
    }
}

void explore(State& state, Seat seat, EdgeId edge) {
    for (const CornerId end : state.rules->edges[edge].ends) {
        for (const HexId hex : state.rules->corners[end].hexes) {
            if (state.grounds[hex].hidden && !state.keepsFog) {
                reveal(state, seat, hex);
            }
        }
    }
}

void keepOutOfFog(const OpenState& position, Moves& moves) {
    moves.strikeOut([&](const Move& move) {
        return !position.rules->moves[move.action].entersFog &&
               (isInFog(position, move.at) || isInFog(position, move.to));
    });
}

} // namespace tilewright::catan::play
