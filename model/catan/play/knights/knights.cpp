#include "model/catan/play/knights/knights.h"

namespace tilewright::catan::play {
namespace {

constexpr int mightiest = 3;

int& knightsLeft(Player& player, int strength) {
    return player.knightStock[static_cast<std::size_t>(strength)];
}

void musterKnights(State& state) {
    state.robberWaits = true;

    for (Player& player : state.players) {
        for (int strength = 1; strength <= mightiest; ++strength) {
            knightsLeft(player, strength) = (player.stock[PieceKind::Knight] + mightiest - strength) / mightiest;
        }
    }
    // Starting knights are the weakest that the stock still holds.
    forStartingPieces(state, [&](PieceKind kind, Seat seat, Spot at) {
        const auto& stock = state.players[seat].knightStock;
        const auto weakest = std::ranges::find_if(stock, [](int left) { return left > 0; });
        if (kind == PieceKind::Knight && at.kind() == Spot::Kind::Corner && state.sites[at.corner()].owner == nobody &&
            weakest != stock.end()) {
            putKnight(state, seat, {.strength = static_cast<int>(weakest - stock.begin())}, at.corner());
        }
    });
}

/// Visits, once each, the other corners to which the seat's routes lead from `start`, as far as any rival's piece.
template <typename Visit>
void forCornersAlongRoutes(const State& state, Seat seat, CornerId start, const Visit& visit) {
    Scratch& scratch = state.scratch;
    const std::uint64_t stamp = scratch.corners[start].stamp = ++scratch.stamp;
    const auto follow = [&](const auto& self, Link link) -> void {
        if (std::exchange(scratch.edges[link.edge].stamp, stamp) == stamp) {
            return;
        }
        if (std::exchange(scratch.corners[link.to].stamp, stamp) != stamp) {
            visit(link.to);
        }
        for (const Link next : state.tables->corners[link.to].links) {
            if (chainsOn(state, seat, state.sites[link.to], state.lanes[link.edge], state.lanes[next.edge])) {
                self(self, next);
            }
        }
    };
    for (const Link link : state.tables->corners[start].links) {
        if (state.lanes[link.edge].serves(seat)) {
            follow(follow, link);
        }
    }
}

void listKnightBuilds(const State& state, Seat seat, Moves& moves) {
    const Player& player = state.players[seat];
    if (canPay(state, seat, prices::knight)) {
        if (player.knightStock[1] > 0) {
            listKnightSites(state, seat, moves);
        }
        listPromotions(state, seat, moves);
    }
    for (const CornerId corner : player.knights) {
        if (!state.sites[corner].knight.active && canPay(state, seat, prices::activation)) {
            moves.add(Action::Activate, corner);
        }
    }
}

void listKnightDeeds(const State& state, Seat seat, Moves& moves) {
    for (const CornerId from : state.players[seat].knights) {
        const Knight& knight = state.sites[from].knight;
        if (!knight.active || knight.activatedOn == state.turn) {
            continue;
        }
        forCornersAlongRoutes(state, seat, from, [&](CornerId to) {
            const Site& site = state.sites[to];
            if (site.owner == nobody ||
                (site.owner != seat && site.hasKnight() && site.knight.strength < knight.strength)) {
                moves.add({.action = Action::MoveKnight, .at = from, .to = to});
            }
        });
        for (const HexId hex : state.tables->corners[from].hexes) {
            if (!state.robberWaits && (hex == state.robber || hex == state.pirate)) {
                moves.add({.action = Action::Chase, .at = from, .to = hex});
            }
        }
    }
}

void recruitKnight(State& state, Seat seat, const Move& move) {
    payPrice(state, seat, prices::knight);
    state.tell({.what = Happening::Built, .seat = seat, .piece = PieceKind::Knight, .at = move.at});
    putKnight(state, seat, {}, move.at.corner());
}

void buyActivation(State& state, Seat seat, const Move& move) {
    payPrice(state, seat, prices::activation);
    activateKnight(state, move.at.corner());
}

void buyPromotion(State& state, Seat seat, const Move& move) {
    payPrice(state, seat, prices::knight);
    promoteKnight(state, move.at.corner());
}

void marchKnight(State& state, Seat seat, const Move& move) {
    Knight knight = state.sites[move.at.corner()].knight;
    knight.active = false;
    state.tell({.what = Happening::Moved, .seat = seat, .piece = PieceKind::Knight, .at = move.at, .to = move.to});
    liftKnight(state, move.at.corner());
    if (state.sites[move.to.corner()].owner != nobody) {
        displaceKnight(state, move.to.corner());
    }
    putKnight(state, seat, knight, move.to.corner());
}

void chaseVillain(State& state, Seat seat, const Move& move) {
    state.sites[move.at.corner()].knight.active = false;
    const Villains villains = move.to.hex() == state.robber ? Villains::Robber : Villains::Pirate;
    state.schedule({.step = Step::Robber, .seat = seat, .villains = villains});
}

void listRetreats(const State& state, const Task& task, Moves& moves) {
    forCornersAlongRoutes(state, task.seat, task.at.corner(), [&](CornerId to) {
        if (state.sites[to].owner == nobody) {
            moves.add(Action::Retreat, to);
        }
    });
}

void retreatKnight(State& state, const Task& task, const Move& move) {
    state.tell({.what = Happening::Moved, .seat = task.seat, .piece = PieceKind::Knight, .at = task.at, .to = move.at});
    putKnight(state, task.seat, state.lifted, move.at.corner());
}

// Barbarians spare exactly the cities that could not take a tower: metropolises and citadels.
void listCitiesToLose(const State& state, const Task& task, Moves& moves) {
    listTowerSites(state, task.seat, {.action = Action::LoseCity}, moves);
}

void loseCity(State& state, const Task& task, const Move& move) {
    const CornerId corner = move.at.corner();
    const bool toTown =
        state.sites[corner].kind == PieceKind::City && state.players[task.seat].stock[PieceKind::Town] > 0;
    state.tell({.what = Happening::CitySacked, .seat = task.seat, .at = corner});
    removeWall(state, corner);
    replaceBuilding(state, corner, toTown ? PieceKind::Town : PieceKind::Settlement);
    state.sites[corner].onItsSide = !toTown && state.players[task.seat].stock[PieceKind::Settlement] < 0;
}

void scheduleFor(State& state, SeatSet seats, Step step) {
    inTurnOrder(state, [&](Seat seat) {
        if (seats.contains(seat)) {
            state.schedule({.step = step, .seat = seat});
        }
    });
}

void landFleet(State& state) {
    const auto defence = [&](Seat seat) { return defenceOf(state, seat); };
    int defenders = 0;
    for (const Seat seat : state.seats()) {
        defenders += defence(seat);
    }
    const int attackers = fleetStrength(state);
    state.tell({.what = Happening::FleetLanded, .amount = attackers, .second = defenders});
    const SeatSet best = leadersAmong(state.seats(), defence);
    if (attackers > defenders) {
        const SeatSet exposed = seatsWhere(state.seats(), [&](Seat seat) { return hasTowerSite(state, seat); });
        scheduleFor(state, leadersAmong(exposed, [&](Seat seat) { return -defence(seat); }), Step::LoseCity);
    } else if (defenders > 0 && best.size() == 1) {
        addPoints(state, best.front(), Score::Defender, 1);
    } else if (defenders > 0) {
        scheduleFor(state, best, Step::ChoosePile);
    }
    for (const Player& player : state.players) {
        for (const CornerId corner : player.knights) {
            state.sites[corner].knight.active = false;
        }
    }
}

constexpr auto knightSteps = std::to_array<StepRule>({{Step::Retreat, StepKind::Choice, listRetreats, retreatKnight},
                                                      {Step::LoseCity, StepKind::Choice, listCitiesToLose, loseCity}});

constexpr auto knightActions = std::to_array<ActionRule>({{Action::Recruit, recruitKnight},
                                                          {Action::Activate, buyActivation},
                                                          {Action::Promote, buyPromotion},
                                                          {Action::MoveKnight, marchKnight},
                                                          {Action::Chase, chaseVillain}});

} // namespace

constinit const PlayModule knightsPlay{.steps = knightSteps,
                                       .actions = knightActions,
                                       .setUp = musterKnights,
                                       .listBuilds = listKnightBuilds,
                                       .listDeeds = listKnightDeeds};

void listKnightSites(const OpenState& position, Seat seat, Moves& moves) {
    for (const CornerId corner : position.players[seat].reach) {
        if (position.sites[corner].owner == nobody && position.tables->corners[corner].takesBuilding) {
            moves.add(Action::Recruit, corner);
        }
    }
}

bool mayPromote(const OpenState& position, CornerId corner) {
    const Player& player = position.players[position.sites[corner].owner];
    const Knight& knight = position.sites[corner].knight;
    const int strongest = player.levels[Good::Coin] >= abilityLevel ? mightiest : mightiest - 1;
    return knight.strength < strongest && knight.promotedOn != position.turn &&
           player.knightStock[static_cast<std::size_t>(knight.strength) + 1] > 0;
}

void listPromotions(const OpenState& position, Seat seat, Moves& moves) {
    for (const CornerId corner : position.players[seat].knights) {
        if (mayPromote(position, corner)) {
            moves.add(Action::Promote, corner);
        }
    }
}

void putKnight(State& state, Seat seat, Knight knight, CornerId corner) {
    Site& site = state.sites[corner];
    site.owner = seat;
    site.kind = PieceKind::Knight;
    site.knight = knight;
    Player& player = state.players[seat];
    player.knights.push_back(corner);
    --player.stock[PieceKind::Knight];
    --knightsLeft(player, knight.strength);
    remeasureRoutesAt(state, corner, seat);
}

void liftKnight(State& state, CornerId corner) {
    Site& site = state.sites[corner];
    const Seat seat = std::exchange(site.owner, nobody);
    site.kind = {};
    state.lifted = std::exchange(site.knight, {});
    Player& player = state.players[seat];
    player.knights.remove(corner);
    ++player.stock[PieceKind::Knight];
    ++knightsLeft(player, state.lifted.strength);
    remeasureRoutesAt(state, corner, seat);
}

void promoteKnight(State& state, CornerId corner) {
    Site& site = state.sites[corner];
    ++knightsLeft(state.players[site.owner], site.knight.strength++);
    --knightsLeft(state.players[site.owner], site.knight.strength);
    site.knight.promotedOn = state.turn;
    state.tell({.what = Happening::Promoted, .seat = site.owner, .at = corner, .amount = site.knight.strength});
}

void activateKnight(State& state, CornerId corner) {
    Site& site = state.sites[corner];
    site.knight.active = true;
    site.knight.activatedOn = state.turn;
    state.tell({.what = Happening::Activated, .seat = site.owner, .at = corner});
}

void displaceKnight(State& state, CornerId corner) {
    const Seat owner = state.sites[corner].owner;
    liftKnight(state, corner);
    bool hasRefuge = false;
    forCornersAlongRoutes(state, owner, corner, [&](CornerId to) { hasRefuge |= state.sites[to].owner == nobody; });
    if (hasRefuge) {
        state.schedule({.step = Step::Retreat, .seat = owner, .at = corner});
    } else {
        state.tell({.what = Happening::Removed, .seat = owner, .piece = PieceKind::Knight, .at = corner});
    }
}

int defenceOf(const OpenState& position, Seat seat) {
    int defence = 0;
    for (const CornerId corner : position.players[seat].knights) {
        const Knight& knight = position.sites[corner].knight;
        defence += knight.active ? knight.strength : 0;
    }
    return defence;
}

int fleetStrength(const OpenState& position) {
    int cities = 0;
    for (const Player& player : position.players) {
        for (const CornerId corner : player.buildings) {
            cities += position.sites[corner].hasCity() ? 1 : 0;
        }
    }
    return cities;
}

void advanceFleet(State& state) {
    if (++state.fleet < fleetSteps) {
        state.tell({.what = Happening::FleetNeared, .amount = fleetSteps - state.fleet});
        return;
    }
    state.fleet = 0;
    state.robberWaits = false;
    landFleet(state);
}

} // namespace tilewright::catan::play
