#include "model/catan/modules/volcano.h"

#include "model/catan/play/base/base.h"
#include "model/catan/play/knights/knights.h"

namespace tilewright::catan::play {
namespace {

void prepareVolcanoes(Tables& tables) {
    const bool fieldsPayCoins = tables[volcano::goldFields] == volcano::GoldPay::Coins;
    for (HexFacts& facts : tables.hexes.values) {
        if (facts.hex.terrain == Terrain::Volcano || (facts.hex.terrain == Terrain::Gold && fieldsPayCoins)) {
            facts.yield = Yield::Coins;
        }
    }
    tables.goldPrices.values.fill(tables[volcano::coinsPerCard]);
    tables.purchases = tables[volcano::cardsPerTurn];
    if (tables[volcano::capitals]) {
        tables.titleLevel = tables[volcano::capitalLevel];
    }
    if (!tables[volcano::towns]) {
        return;
    }
    tables.firstUpgrade = PieceKind::Town;
    if (tables.secondBuilding == PieceKind::City) {
        tables.secondBuilding = PieceKind::Town;
    }
    tables.cityPrice = {0, 0, 0, tables[volcano::cityGrain], tables[volcano::cityOre]};
    for (const PieceKind kind : {PieceKind::City, PieceKind::Citadel}) {
        tables.cardsFor[kind] = tables[volcano::cityCards];
        tables.pointsFor[kind] = tables[volcano::cityPoints];
    }
}

bool mayBuyTower(const State& state, Seat seat, Good track) {
    const Title& title = state.titles[track];
    const bool entitled = state.option(volcano::capitals)
                              ? state.players[seat].levels[track] >= state.tables->titleLevel
                              : title.holder == seat && title.at == noCorner;
    return entitled && state.hands[seat].goods[track] >= state.option(volcano::towerPrice);
}

void listGreatBuildings(const State& state, Seat seat, Moves& moves) {
    const bool hasTowns = state.tables->firstUpgrade == PieceKind::Town;
    if (canPay(state, seat, state.tables->cityPrice)) {
        if (hasTowns) {
            listUpgrades(state, seat, PieceKind::Town, PieceKind::City, moves);
        }
        if (state.option(volcano::citadels)) {
            listUpgrades(state, seat, hasTowns ? PieceKind::Town : PieceKind::Settlement, PieceKind::Citadel, moves);
        }
    }
    for (const Good track : commodities) {
        if (state.players[seat].levels[track] > 0 && mayBuyTower(state, seat, track)) {
            listTowerSites(state, seat, {.action = Action::Tower, .good = track}, moves);
        }
    }
}

// A lost metropolis comes back with its tower, and so does a capital that nobody holds.
void buyTower(State& state, Seat seat, const Move& move) {
    payBank(state, seat, move.good, state.option(volcano::towerPrice));
    state.now.built = true;
    if (state.titles[move.good].at == noCorner) {
        crownCity(state, seat, move.good, move.at.corner());
    } else {
        raiseTower(state, move.good, move.at.corner());
    }
}

void toppleTower(State& state, HexId source, CornerId corner) {
    const Seat owner = state.sites[corner].owner;
    state.tell({.what = Happening::LavaTookTower, .seat = owner, .at = corner});
    removeTower(state, corner);
    for (const Good track : commodities) {
        Title& title = state.titles[track];
        if (title.at != corner) {
            continue;
        }
        title.at = noCorner;
        if (state.option(volcano::capitals)) {
            title.holder = nobody;
            state.schedule(
                {.step = Step::Succession, .seat = owner, .among = state.rivalsOf(owner), .good = track, .at = source});
        }
    }
}

void knockDown(State& state, CornerId corner) {
    const Site site = state.sites[corner];
    const Player& player = state.players[site.owner];
    std::optional<PieceKind> next;
    for (const PieceKind kind : {PieceKind::Settlement, PieceKind::Town}) {
        if (kind < site.kind && player.stock[kind] > 0) {
            next = kind;
        }
    }
    const auto& points = state.tables->pointsFor;
    state.tell({.what = Happening::LavaStruck,
                .seat = site.owner,
                .piece = site.kind,
                .at = corner,
                .amount = points[site.kind] - (next ? points[*next] : 0)});
    next ? replaceBuilding(state, corner, *next) : removeBuilding(state, corner);
}

void pourLava(State& state, HexId source, int face) {
    const HexFacts& facts = state.tables->hexes[source];
    const CornerId corner = facts.corners[indexOf(stepped(facts.hex.cornerOne, face - 1))];
    state.tell({.what = Happening::Erupted, .at = source, .to = corner});
    const Site& site = state.sites[corner];
    if (site.wall) {
        state.tell({.what = Happening::LavaTookWall, .seat = site.owner, .at = corner});
        removeWall(state, corner);
    } else if (site.tower) {
        toppleTower(state, source, corner);
    } else if (site.hasBuilding()) {
        knockDown(state, corner);
    }
}

// No card moves a volcano's token, so it lies where it started.
void wakeVolcanoes(State& state) {
    for (const HexId hex : state.tables->tokens[static_cast<std::size_t>(state.now.roll())]) {
        if (state.tables->hexes[hex].hex.terrain == Terrain::Volcano && hex != state.storm) {
            const bool rerolls = state.option(volcano::lavaDie) == volcano::LavaDie::Reroll;
            state.schedule({.step = rerolls ? Step::LavaDie : Step::Eruption, .seat = state.current, .at = hex});
        }
    }
}

void erupt(State& state, const Task& task, const Move&) {
    pourLava(state, task.at.hex(), state.now.red);
}

void eruptByDie(State& state, const Task& task, const Move& move) {
    state.tell({.what = Happening::DieRolled, .seat = task.seat, .amount = move.red});
    pourLava(state, task.at.hex(), move.red);
}

/// Those with the best claim to a fallen capital, among the players who have not turned it down.
SeatSet heirsOf(const State& state, const Task& task) {
    const auto levelOf = [&](Seat seat) { return state.players[seat].levels[task.good]; };
    const SeatSet qualified = seatsWhere(
        task.among, [&](Seat seat) { return levelOf(seat) >= state.tables->titleLevel && hasTowerSite(state, seat); });
    return leadersAmong(qualified, [&](Seat seat) {
        const Player& player = state.players[seat];
        // The knights of the districts are always ready.
        const auto active =
            std::ranges::count_if(player.knights, [&](CornerId corner) { return state.sites[corner].knight.active; }) +
            std::ssize(player.riders);
        return std::pair(levelOf(seat), active);
    });
}

/// The task's own seat lost the capital, and is the offer's other party.
void offerCapital(State& state, Task task, Seat heir) {
    task.step = Step::Capital;
    task.other = std::exchange(task.seat, heir);
    task.among = task.among.without(heir);
    state.schedule(task);
}

void findHeir(State& state, const Task& task, const Move&) {
    const SeatSet heirs = heirsOf(state, task);
    if (heirs.size() > 1) {
        Task lot = task;
        lot.step = Step::SuccessionLot;
        state.schedule(lot);
    } else {
        offerCapital(state, task, heirs.empty() ? task.seat : heirs.front());
    }
}

void listHeirs(const State& state, const Task& task, Moves& moves) {
    moves.add(Action::Lot, heirsOf(state, task));
}

void drawHeir(State& state, const Task& task, const Move& move) {
    offerCapital(state, task, move.seat);
}

void listCapitalSites(const State& state, const Task& task, Moves& moves) {
    for (const CornerId corner : state.players[task.seat].buildings) {
        const bool besideVolcano = std::ranges::count(state.tables->corners[corner].hexes, task.at.hex()) > 0;
        if (takesTower(state.sites[corner]) && !(task.seat == task.other && besideVolcano)) {
            moves.add(Action::Metropolis, corner);
        }
    }
    if (moves.size() > 0) {
        moves.add(Action::Done);
    }
}

void placeCapital(State& state, const Task& task, const Move& move) {
    if (move.action == Action::Metropolis) {
        crownCity(state, task.seat, task.good, move.at.corner());
    } else if (task.seat != task.other) {
        state.schedule(
            {.step = Step::Succession, .seat = task.other, .among = task.among, .good = task.good, .at = task.at});
    }
}

void listStormMoves(const State& state, Villains villains, Moves& moves) {
    if (villains == Villains::Pirate || !state.option(volcano::storm)) {
        return;
    }
    for (const HexId hex : state.grounds.ids()) {
        if (hex != state.storm) {
            moves.add(Action::Storm, hex);
        }
    }
}

void sendStorm(State& state, Seat seat, const Move& move) {
    state.storm = move.at.hex();
    state.tell({.what = Happening::StormMoved, .seat = seat, .at = move.at});
    const HexFacts& facts = state.tables->hexes[state.storm];
    for (const EdgeId edge : facts.edges) {
        if (facts.hex.terrain != Terrain::Volcano && state.lanes[edge].owner != nobody) {
            removeRoute(state, edge);
        }
    }
}

int robberPenalty(const OpenState& position, Seat seat) {
    const HexId hex = position.robber;
    const bool looms = hex != noHex && position.tables->hexes[hex].hex.terrain == Terrain::Volcano &&
                       position.grounds[hex].settlers.contains(seat);
    return looms ? position.option(volcano::robberPenalty) : 0;
}

constexpr auto volcanoSteps =
    std::to_array<StepRule>({{Step::Eruption, StepKind::Automatic, nullptr, erupt},
                             {Step::LavaDie, StepKind::Chance, listDieFaces, eruptByDie},
                             {Step::Succession, StepKind::Automatic, nullptr, findHeir},
                             {Step::SuccessionLot, StepKind::Chance, listHeirs, drawHeir},
                             {Step::Capital, StepKind::Choice, listCapitalSites, placeCapital}});

constexpr auto volcanoActions = std::to_array<ActionRule>({{Action::Tower, buyTower}, {Action::Storm, sendStorm}});

} // namespace

constinit const PlayModule volcanoPlay{.steps = volcanoSteps,
                                       .actions = volcanoActions,
                                       .prepare = prepareVolcanoes,
                                       .listBuilds = listGreatBuildings,
                                       .listVillains = listStormMoves,
                                       .afterHarvest = wakeVolcanoes,
                                       .extraTarget = robberPenalty};

} // namespace tilewright::catan::play
