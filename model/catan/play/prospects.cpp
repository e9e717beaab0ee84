#include "model/catan/play/prospects.h"

#include "model/catan/play/routes.h"
#include "model/catan/play/scratch.h"

#include <algorithm>
#include <cstdint>
#include <optional>

namespace tilewright::catan::play {
namespace {

bool reachesFreeCornerBy(const State& state, Seat seat, RouteKind kind) {
    Scratch& scratch = scratchFor(state);
    const std::uint64_t stamp = ++scratch.stamp;
    const auto visit = [&](CornerId corner, int pieces) {
        scratch.corners[corner] = {.stamp = stamp, .value = pieces};
        scratch.queue.push_back(corner);
    };
    scratch.queue.clear();
    for (const CornerId corner : state.players[seat].reach) {
        if (leadsOn(state, seat, corner, kind.way)) {
            visit(corner, state.stock(seat, kind.piece));
        }
    }
    for (std::size_t done = 0; done < scratch.queue.size(); ++done) {
        const CornerId corner = scratch.queue[done].corner();
        if (hasRoomForBuilding(state, corner)) {
            return true;
        }
        const int pieces = scratch.corners[corner].value;
        for (const Link link : state.rules->corners[corner].links) {
            if (pieces > 0 && scratch.corners[link.to].stamp != stamp && hasRoomForRoute(state, link.edge, kind) &&
                !state.sites[link.to].isRivalTo(seat)) {
                visit(link.to, pieces - 1);
            }
        }
    }
    return false;
}

bool canEnlarge(const State& state, Seat seat) {
    return std::ranges::any_of(state.players[seat].buildings, [&](CornerId corner) {
        const Building& building = *state.rules->pieces[state.sites[corner].piece].building;
        const std::optional<PieceId> next = building.growsInto;
        return next && state.rules->pieces[*next].building->points > building.points && state.stock(seat, *next) > 0 &&
               mayGrow(state, corner, *next);
    });
}

} // namespace

bool canBuildForPoint(const State& state, Seat seat) {
    const auto reachesFreeCorner = [&](RouteKind kind) { return reachesFreeCornerBy(state, seat, kind); };
    return canEnlarge(state, seat) || state.rules->hooks.couldBuildForPoint.first(state, seat) ||
           (state.stock(seat, PieceId::Settlement) > 0 && std::ranges::any_of(state.rules->routes, reachesFreeCorner));
}

} // namespace tilewright::catan::play
