#include "model/catan/play/districts/districts.h"

namespace tilewright::catan::play {
namespace {

bool barsBuilding(const OpenState& position, HexId hex) {
    const Ground& ground = position.grounds[hex];
    return districts::barsBuilding({.camp = ground.camp, .barbarians = ground.barbarians},
                                   position.tables->scenario.options);
}

bool barbariansStopYield(const OpenState& position, Seat seat, HexId hex) {
    const District* district = districtAt(position, seat, hex);
    const bool walled = district != nullptr && district->wall && district->active;
    const Ground& ground = position.grounds[hex];
    return ground.camp || ground.barbarians >= position.option(walled ? districts::blockWalled : districts::blockYield);
}

/// Closes a hex's corners and edges to builders, or with -1 opens them again.
void barHex(State& state, HexId hex, int sign) {
    const HexFacts& facts = state.tables->hexes[hex];
    for (const CornerId corner : facts.corners) {
        state.sites[corner].barred = static_cast<std::uint8_t>(state.sites[corner].barred + sign);
    }
    for (const EdgeId edge : facts.edges) {
        Lane& lane = state.lanes[edge];
        lane.barred = static_cast<std::uint8_t>(lane.barred + sign);
        if (sign > 0 && lane.owner != nobody && !lane.pillaged) {
            setPillaged(state, edge, true);
        }
    }
}

void overrunDistricts(State& state, HexId hex) {
    for (const Seat seat : state.seats()) {
        District* district = districtAt(state, seat, hex);
        if (district != nullptr && district->active && isOverrun(state, seat, hex)) {
            district->active = false;
            state.tell({.what = Happening::Pillaged, .seat = seat, .piece = PieceKind::District, .at = hex});
            refreshDistricts(state, seat);
        }
    }
}

void keepListed(List<HexId>& hexes, HexId hex, bool listed) {
    if (!listed) {
        hexes.remove(hex);
    } else if (!hexes.contains(hex)) {
        hexes.push_back(hex);
    }
}

void placeStartingBarbarians(State& state) {
    state.camps.reserve(state.grounds.size());
    state.raided.reserve(state.grounds.size());
    state.treason.reserve(4);
    for (const HexId id : state.grounds.ids()) {
        if (const Hex& hex = state.tables->hexes[id].hex; hex.camp || hex.barbarians > 0) {
            setBarbarians(state, id, std::max(hex.barbarians, 0), hex.camp);
        }
    }
}

bool hasRoomForBarbarian(const OpenState& position, HexId hex) {
    const Ground& ground = position.grounds[hex];
    return !ground.camp && ground.barbarians < position.option(districts::barbarianLimit);
}

void sendRaiders(State& state) {
    for (const HexId camp : state.camps) {
        state.schedule({.step = Step::Raid,
                        .seat = state.current,
                        .at = camp,
                        .count = state.option(districts::barbariansPerCamp)});
    }
    if (std::ssize(state.camps) < state.option(districts::campLimit)) {
        state.schedule({.step = Step::CampDie, .seat = state.current});
    }
}

void listRaids(const State& state, const Task& task, Moves& moves) {
    Scratch& scratch = state.scratch;
    const std::uint64_t stamp = scratch.hexes[task.at.hex()].stamp = ++scratch.stamp;
    scratch.queue.assign(1, task.at);
    for (std::size_t done = 0; done < scratch.queue.size(); ++done) {
        for (const HexId hex : state.tables->hexes[scratch.queue[done].hex()].neighbours) {
            if (std::exchange(scratch.hexes[hex].stamp, stamp) == stamp) {
                continue;
            }
            if (hasRoomForBarbarian(state, hex)) {
                moves.add(Action::Barbarian, hex);
            }
            if (state.grounds[hex].barbarians > 0) {
                scratch.queue.push_back(hex);
            }
        }
    }
}

void addBarbarian(State& state, const Task& task, const Move& move) {
    state.tell({.what = Happening::Raided, .seat = task.seat, .at = move.at});
    setBarbarians(state, move.at.hex(), state.grounds[move.at.hex()].barbarians + 1, false);
}

void removeBarbarian(State& state, Seat seat, HexId hex) {
    state.tell({.what = Happening::BarbarianRemoved, .seat = seat, .at = hex});
    setBarbarians(state, hex, state.grounds[hex].barbarians - 1, false);
}

void throwCampDie(State& state, const Task& task, const Move& move) {
    state.tell({.what = Happening::DieRolled, .seat = task.seat, .amount = move.red});
    if (move.red >= state.option(districts::campRoll)) {
        state.schedule({.step = Step::Camp, .seat = task.seat});
    }
}

void listCampSites(const State& state, const Task&, Moves& moves) {
    const std::uint64_t stamp = ++state.scratch.stamp;
    for (const Player& player : state.players) {
        for (const District& district : player.districts) {
            state.scratch.hexes[district.at].stamp = stamp;
        }
    }
    for (const HexId hex : state.tables->land) {
        const Ground& ground = state.grounds[hex];
        if (districts::mayHoldCamp(state.tables->hexes[hex].hex.terrain) && !ground.camp && ground.settlers.empty() &&
            state.scratch.hexes[hex].stamp != stamp) {
            moves.add(Action::Camp, hex);
        }
    }
}

void foundCamp(State& state, const Task& task, const Move& move) {
    const int guard = std::min(state.option(districts::campBarbarians), state.option(districts::barbarianLimit));
    state.tell({.what = Happening::CampFounded, .seat = task.seat, .at = move.at});
    setBarbarians(state, move.at.hex(), std::max(guard, state.grounds[move.at.hex()].barbarians), true);
}

void listRepairs(const State& state, Seat seat, Moves& moves) {
    const int cost = state.option(districts::repairCost);
    for (const EdgeId edge : state.players[seat].routes) {
        const Lane& lane = state.lanes[edge];
        if (!lane.pillaged || std::ranges::any_of(state.tables->edges[edge].hexes,
                                                  [&](HexId hex) { return state.grounds[hex].sacked; })) {
            continue;
        }
        for (const Good good : {Good::Lumber, lane.isShip() ? Good::Wool : Good::Brick, Good::Gold}) {
            if (state.hands[seat].goods[good] >= cost) {
                moves.add({.action = Action::Repair, .good = good, .at = edge});
            }
        }
    }
}

void repairRoute(State& state, Seat seat, const Move& move) {
    payBank(state, seat, move.good, state.option(districts::repairCost));
    setPillaged(state, move.at.edge(), false);
}

void listBribes(const State& state, Seat seat, Moves& moves) {
    if (fishIn(state.hands[seat].cards) < state.option(districts::bribeFish)) {
        return;
    }
    for (const HexId hex : state.raided) {
        if (hasRoomForBarbarian(state, hex)) {
            moves.add(Action::Bribe, hex);
        }
    }
}

void bribeBarbarian(State& state, Seat seat, const Move& move) {
    chargeFish(state, seat, state.option(districts::bribeFish));
    removeBarbarian(state, seat, move.at.hex());
}

void listStragglers(const State& state, const Task& task, Moves& moves) {
    for (const HexId hex : state.raided) {
        if (task.step == Step::Capture || !state.treason.contains(hex)) {
            moves.add(Action::RemoveBarbarian, hex);
        }
    }
}

void takeStraggler(State& state, const Task& task, const Move& move) {
    removeBarbarian(state, task.seat, move.at.hex());
    if (task.step == Step::TreasonFrom) {
        state.treason.push_back(move.at.hex());
        state.schedule({.step = Step::TreasonTo, .seat = task.seat});
    }
}

void listTreasonTargets(const State& state, const Task&, Moves& moves) {
    for (const HexId hex : state.grounds.ids()) {
        if (hasRoomForBarbarian(state, hex) && !state.treason.contains(hex)) {
            moves.add(Action::Barbarian, hex);
        }
    }
}

void plantTraitor(State& state, const Task& task, const Move& move) {
    state.treason.push_back(move.at.hex());
    addBarbarian(state, task, move);
}

constexpr auto barbarianSteps =
    std::to_array<StepRule>({{Step::Raid, StepKind::Choice, listRaids, addBarbarian},
                             {Step::CampDie, StepKind::Chance, listDieFaces, throwCampDie},
                             {Step::Camp, StepKind::Choice, listCampSites, foundCamp},
                             {Step::Capture, StepKind::Choice, listStragglers, takeStraggler},
                             {Step::TreasonFrom, StepKind::Choice, listStragglers, takeStraggler},
                             {Step::TreasonTo, StepKind::Choice, listTreasonTargets, plantTraitor}});

constexpr auto barbarianActions =
    std::to_array<ActionRule>({{Action::Repair, repairRoute}, {Action::Bribe, bribeBarbarian}});

} // namespace

constinit const PlayModule barbariansPlay{.steps = barbarianSteps,
                                          .actions = barbarianActions,
                                          .setUp = placeStartingBarbarians,
                                          .listBuilds = listRepairs,
                                          .listDeeds = listBribes,
                                          .onSeven = sendRaiders,
                                          .stopsYield = barbariansStopYield};

void setBarbarians(State& state, HexId hex, int barbarians, bool camp) {
    Ground& ground = state.grounds[hex];
    const bool wasBarred = barsBuilding(state, hex);
    ground.barbarians = barbarians;
    ground.camp = camp;
    keepListed(state.camps, hex, camp);
    keepListed(state.raided, hex, !camp && barbarians > 0);
    const bool barred = barsBuilding(state, hex);
    ground.sacked = barred || (ground.sacked && barbarians > 0);
    if (barred != wasBarred) {
        barHex(state, hex, barred ? 1 : -1);
    }
    overrunDistricts(state, hex);
}

} // namespace tilewright::catan::play
