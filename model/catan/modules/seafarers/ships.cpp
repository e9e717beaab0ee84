#include "model/catan/modules/base/parts.h"
#include "model/catan/modules/seafarers/seafarers.h"
#include "model/catan/play/scratch.h"

#include <algorithm>
#include <utility>

namespace tilewright::catan::seafarers {
namespace {

using namespace play;

bool isShipOf(const Lane& lane, Seat seat) {
    return lane.serves(seat) && lane.way == Way::Water;
}

/// Whether other ships of the seat lead from one end of this ship to the other, past none of its buildings.
bool isOnLoop(const State& state, Seat seat, EdgeId ship) {
    Scratch& scratch = scratchFor(state);
    const auto [start, goal] = state.rules->edges[ship].ends;
    scratch.corners[start].stamp = ++scratch.stamp;
    scratch.queue.assign(1, start);
    while (!scratch.queue.empty()) {
        const CornerId corner = scratch.queue.back().corner();
        scratch.queue.pop_back();
        for (const Link link : state.rules->corners[corner].links) {
            if (link.edge == ship || !isShipOf(state.lanes[link.edge], seat)) {
                continue;
            }
            if (link.to == goal) {
                return true;
            }
            const Site& site = state.sites[link.to];
            if (!(site.owner == seat && site.hasBuilding) &&
                std::exchange(scratch.corners[link.to].stamp, scratch.stamp) != scratch.stamp) {
                scratch.queue.push_back(link.to);
            }
        }
    }
    return false;
}

/// Whether other ships of the seat's come to both ends of an edge, so that a ship on it may close a loop.
bool liesBetweenShips(const State& state, Seat seat, EdgeId edge) {
    return std::ranges::all_of(state.rules->edges[edge].ends, [&](CornerId end) {
        return std::ranges::any_of(state.rules->corners[end].links, [&](Link link) {
            return link.edge != edge && isShipOf(state.lanes[link.edge], seat);
        });
    });
}

/// Finds the pieces that lie on a way between two of a seat's buildings or pawns. If all of those were tied to one
/// point, these would be the pieces on a cycle through it, so this is the search for biconnected components.
class ClosedRoutes {
public:
    ClosedRoutes(const State& state, Seat seat) : state_(state), scratch_(scratchFor(state)), seat_(seat) {
        ++scratch_.stamp;
        scratch_.queue.clear();
        for (const List<CornerId>* pieces : {&state.players[seat].buildings, &state.players[seat].pawns}) {
            for (const CornerId corner : *pieces) {
                if (scratch_.corners[corner].stamp != scratch_.stamp) {
                    visit(corner, noEdge);
                }
            }
        }
    }

    bool contains(EdgeId edge) const { return std::ranges::count(scratch_.queue, Spot(edge)) > 0; }

private:
    /// Gives the earliest corner that the search comes back to from here, where 0 is that common point.
    int visit(CornerId corner, EdgeId from) {
        const int order = ++visited_;
        scratch_.corners[corner] = {.stamp = scratch_.stamp, .value = order};
        int earliest = state_.sites[corner].owner == seat_ ? 0 : order;
        for (const Link link : state_.rules->corners[corner].links) {
            const Lane& lane = state_.lanes[link.edge];
            const Scratch::Mark next = scratch_.corners[link.to];
            const bool isNew = next.stamp != scratch_.stamp;
            if (link.edge == from || lane.owner != seat_ ||
                !(lane.way == Way::Water || state_.players[seat_].joinsRoutes) || (!isNew && next.value > order)) {
                continue;
            }
            const std::size_t kept = scratch_.queue.size();
            scratch_.queue.push_back(link.edge);
            const int reached = isNew ? visit(link.to, link.edge) : next.value;
            if (reached >= order) {
                scratch_.queue.resize(kept);
            }
            earliest = std::min(earliest, reached);
        }
        return earliest;
    }

    const State& state_;
    Scratch& scratch_;
    Seat seat_;
    int visited_ = 0;
};

/// Whether a ship could start at this corner once the one on `lifted` is gone.
bool leadsOnWithout(const State& state, Seat seat, CornerId corner, EdgeId lifted) {
    if (!leadsOn(state, seat, corner, Way::Water)) {
        return false;
    }
    const auto [first, second] = state.rules->edges[lifted].ends;
    if ((corner != first && corner != second) || state.sites[corner].hasBuilding) {
        return true;
    }
    return std::ranges::any_of(state.rules->corners[corner].links, [&](Link link) {
        return link.edge != lifted &&
               chainsOn(state, seat, state.sites[corner], state.lanes[lifted], state.lanes[link.edge]);
    });
}

Reason voyageFault(const State& state, Seat seat, const Move& move) {
    const Lane& lane = state.lanes[move.at.edge()];
    if (lane.owner != seat || lane.way != Way::Water || !ClosedRoutes(state, seat).contains(move.at.edge())) {
        return {};
    }
    return Text("its route is closed, since it joins two of the player's buildings or knights");
}

/// A ship that leads nowhere is worth more at the head of the way to the next site.
double rateVoyage(Plan& plan, const Move& move) {
    const Expansion& way = plan.expansion();
    const auto ends = plan.seen.rules.edges[move.at.edge()].ends;
    const bool isIdle = std::ranges::count(ends, way.from) == 0 && plan.seen.position.longestRoute != plan.seen.seat;
    return onlyIf(way.route.way == Way::Water && way.first == move.to.edge() && isIdle, band::goal + 20);
}

class Ships {
public:
    explicit Ships(Rulebook& book)
        : berths_(book.plan.row<EdgeId, Berth>(book.edges.size())), sailedOn_(book.plan.slot<int>()) {
        const PieceId piece = book.pieces.at("ship");
        book.builtBy[piece] = book.moves.add(base::moveThatBuilds(book, piece, "Ship"));
        ship_ = book.routeOf(piece);
        book.routes.insert(book.routes.begin() + 1, ship_);
        sail_ = book.moves.add({.key = "move-ship",
                                .name = "Move a ship",
                                .form = onEdge,
                                .piece = piece,
                                .play = method<&Ships::sail>(this),
                                .fault = voyageFault,
                                .rateDeed = rateVoyage});
        for (EdgeFacts& facts : book.edges.values) {
            facts.pieces.set(indexOf(piece), mayHoldShip(book.scenario.hexes, facts.edge));
        }
        // Each ship may go to any edge that its owner's pieces touch.
        const std::size_t reach =
            book.roomFor(piece) + book.roomFor(PieceId::Road) + 3 * book.roomFor(PieceId::Settlement);
        book.moveRoom += book.roomFor(piece) * std::min(book.edges.size(), 4 * reach);
        book.hooks.listBuilds.add(method<&Ships::listNew>(this));
        book.hooks.listDeeds.add(method<&Ships::listVoyages>(this));
        book.hooks.routeLaid.add([this](State& state, EdgeId edge) { state[berths_][edge] = {state.turn}; });
        book.hooks.routeChanged.add([this](State& state, Seat seat, EdgeId edge, Way way) {
            if (way == Way::Water && liesBetweenShips(state, seat, edge)) {
                markLoops(state, seat);
            }
        });
        book.hooks.buildingChanged.add([this](State& state, const BuildingChange& change) {
            if (state.sites[change.corner].reached[Way::Water].contains(change.seat)) {
                markLoops(state, change.seat);
            }
        });
    }

private:
    struct Berth {
        int laidOn = 0;
        /// A ship on a loop that passes none of its owner's buildings, unless at one of its own ends.
        bool onLoop = false;

        bool operator==(const Berth&) const = default;
    };

    void markLoops(State& state, Seat seat) const {
        const List<EdgeId>& routes = state.players[seat].routes;
        const auto isShip = [&](EdgeId edge) { return isShipOf(state.lanes[edge], seat); };
        const bool enoughForLoop = std::ranges::count_if(routes, isShip) >= 6;
        for (const EdgeId edge : routes) {
            state[berths_][edge].onLoop =
                enoughForLoop && isShip(edge) && !isOpenEnded(state, edge) && isOnLoop(state, seat, edge);
        }
    }

    void listNew(const State& state, Seat seat, Moves& moves) const {
        if (canBuy(state, seat, ship_.piece)) {
            listRoutes(state, seat, ship_, moves);
        }
    }

    bool maySail(const State& state, Seat seat, EdgeId edge) const {
        const Lane& lane = state.lanes[edge];
        return isShipOf(lane, seat) && state[berths_][edge].laidOn != state.turn && !lane.laden &&
               lane.barred[Way::Water] == 0 &&
               (isOpenEnded(state, edge) || (state[berths_][edge].onLoop && !ClosedRoutes(state, seat).contains(edge)));
    }

    void listVoyages(const State& state, Seat seat, Moves& moves) const {
        if (state[sailedOn_] == state.turn) {
            return;
        }
        for (const EdgeId from : state.players[seat].routes) {
            if (maySail(state, seat, from)) {
                forOpenEdges(
                    state, seat, ship_, [&](CornerId corner) { return leadsOnWithout(state, seat, corner, from); },
                    [&](EdgeId to) { moves.add({.action = sail_, .at = from, .to = to}); });
            }
        }
    }

    void sail(State& state, Seat seat, const Move& move) const {
        state[sailedOn_] = state.turn;
        state.tell({.what = Happening::Moved, .seat = seat, .piece = ship_.piece, .at = move.at, .to = move.to});
        moveRoute(state, move.at.edge(), move.to.edge());
    }

    Row<EdgeId, Berth> berths_;
    /// The last turn in which a ship moved.
    Slot<int> sailedOn_;
    RouteKind ship_;
    Action sail_{};
};

} // namespace

void installShips(Rulebook& book) {
    book.need<Ships>();
}

} // namespace tilewright::catan::seafarers
