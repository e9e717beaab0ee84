#include "model/catan/modules/cities_and_knights.h"
#include "model/catan/play/knights/knights.h"

namespace tilewright::catan::play {
namespace {

void prepareCommodities(Tables& tables) {
    tables.secondBuilding = PieceKind::City;
    for (HexFacts& facts : tables.hexes.values) {
        facts.second = commodityOf(facts.resource);
    }
}

void dealProgressCards(State& state) {
    for (const Card card : developmentCards) {
        state.piles[card] = 0;
    }
    for (std::size_t index = 0; index < progressCards.size(); ++index) {
        state.piles[progressCards[index]] = progressCopies[index];
    }
    for (const Good good : commodities) {
        state.bank[good] = state.option(cities_and_knights::commodities);
    }
}

void listPaidImprovements(const State& state, Seat seat, Moves& moves) {
    listImprovements(state, seat, 0, moves);
}

void buyImprovement(State& state, Seat seat, const Move& move) {
    improveCity(state, seat, move.good, 0);
}

void listMetropolisSites(const State& state, const Task& task, Moves& moves) {
    listTowerSites(state, task.seat, {.action = Action::Metropolis}, moves);
}

void placeMetropolis(State& state, const Task& task, const Move& move) {
    crownCity(state, task.seat, task.good, move.at.corner());
}

void pickUpEventDie(State& state) {
    state.schedule({.step = Step::EventDie, .seat = state.current});
}

void listEventFaces(const State&, const Task&, Moves& moves) {
    moves.addWeighted({.action = Action::BarbarianShip}, 3);
    for (const Good track : commodities) {
        moves.addWeighted({.action = Action::Gate, .good = track}, 1);
    }
}

void resolveEventDie(State& state, const Task&, const Move& move) {
    if (move.action == Action::BarbarianShip) {
        if (!state.tables->scenario.uses(Module::Districts)) {
            advanceFleet(state);
        }
        return;
    }
    state.tell({.what = Happening::GateRolled, .good = move.good});
    inTurnOrder(state, [&](Seat seat) {
        if (const int level = state.players[seat].levels[move.good]; level > 0 && state.now.red <= level + 1) {
            state.schedule({.step = Step::DrawProgress, .seat = seat, .good = move.good});
        }
    });
}

void listProgressDraws(const State& state, const Task& task, Moves& moves) {
    listDraws(state, progressPile(task.good), moves);
}

void drawProgressCard(State& state, const Task& task, const Move& move) {
    drawFromPile(state, task.seat, progressPile(task.good), move.card);
    if (move.card == Card::Printer || move.card == Card::Constitution) {
        addPoints(state, task.seat, Score::ProgressCards, 1);
        return;
    }
    ++state.hands[task.seat].cards[move.card];
    // The player whose turn it is has until its end to get down to the limit.
    if (task.seat != state.current || state.now.closed) {
        trimProgressCards(state, task.seat);
    }
}

void listPiles(const State& state, const Task&, Moves& moves) {
    for (const Good track : commodities) {
        if (supplyOf(state, progressPile(track)) > 0) {
            moves.add(Action::Pile, track);
        }
    }
}

void choosePile(State& state, const Task& task, const Move& move) {
    state.schedule({.step = Step::DrawProgress, .seat = task.seat, .good = move.good});
}

void listReturns(const State& state, const Task& task, Moves& moves) {
    listCards(Action::ReturnCard, progressCards, state.hands[task.seat].cards, moves);
}

void returnProgressCard(State& state, const Task& task, const Move& move) {
    discardCard(state, task.seat, move.card, Happening::Returned);
}

void runAqueducts(State& state) {
    inTurnOrder(state, [&](Seat seat) {
        if (const Player& player = state.players[seat]; !player.paid && player.levels[Good::Paper] >= abilityLevel) {
            state.schedule({.step = Step::TakeResource, .seat = seat});
        }
    });
}

void tidyProgress(State& state) {
    if (!std::exchange(state.now.fleets, {}).empty()) {
        refreshRates(state, state.current);
    }
    trimProgressCards(state, state.current);
}

void lowerMerchantRates(const OpenState& position, Seat seat, Goods& rates) {
    EnumSet<Good> cheap = seat == position.current ? position.now.fleets : EnumSet<Good>();
    if (position.players[seat].levels[Good::Cloth] >= abilityLevel) {
        cheap = cheap | EnumSet<Good>{Good::Paper, Good::Cloth, Good::Coin};
    }
    if (position.merchantOwner == seat) {
        cheap.insert(position.tables->hexes[position.merchant].resource);
    }
    for (const Good good : cheap) {
        rates[good] = std::min(rates[good], 2);
    }
}

constexpr auto improvementSteps =
    std::to_array<StepRule>({{Step::EventDie, StepKind::Chance, listEventFaces, resolveEventDie},
                             {Step::DrawProgress, StepKind::Chance, listProgressDraws, drawProgressCard},
                             {Step::ChoosePile, StepKind::Choice, listPiles, choosePile},
                             {Step::ReturnProgress, StepKind::Choice, listReturns, returnProgressCard},
                             {Step::Metropolis, StepKind::Choice, listMetropolisSites, placeMetropolis}});

constexpr auto improvementActions = std::to_array<ActionRule>({{Action::Improve, buyImprovement}});

} // namespace

constinit const PlayModule improvementsPlay{.steps = improvementSteps,
                                            .actions = improvementActions,
                                            .prepare = prepareCommodities,
                                            .setUp = dealProgressCards,
                                            .listBuilds = listPaidImprovements,
                                            .afterDice = pickUpEventDie,
                                            .afterHarvest = runAqueducts,
                                            .closeTurn = tidyProgress,
                                            .lowerRates = lowerMerchantRates};

bool mayImprove(const OpenState& position, Seat seat, Good track) {
    const Player& player = position.players[seat];
    const int level = player.levels[track] + 1;
    // The levels that could earn a metropolis need a city to put it on.
    const bool needsSite = level >= position.tables->titleLevel && position.titles[track].holder != seat;
    return level <= highestLevel && std::ranges::any_of(player.buildings, [&](CornerId corner) {
               return needsSite ? takesTower(position.sites[corner]) : position.sites[corner].hasCity();
           });
}

void listImprovements(const State& state, Seat seat, int discount, Moves& moves) {
    for (const Good track : commodities) {
        if (state.hands[seat].goods[track] + discount > state.players[seat].levels[track] &&
            mayImprove(state, seat, track)) {
            moves.add(Action::Improve, track);
        }
    }
}

void improveCity(State& state, Seat seat, Good track, int discount) {
    const int level = ++state.players[seat].levels[track];
    payBank(state, seat, track, level - discount);
    state.now.built = true;
    state.tell({.what = Happening::Improved, .seat = seat, .good = track, .amount = level});
    refreshRates(state, seat);
    const Seat holder = state.titles[track].holder;
    if (level >= state.tables->titleLevel && (holder == nobody || level > state.players[holder].levels[track])) {
        state.schedule({.step = Step::Metropolis, .seat = seat, .good = track});
    }
    runHooks(*state.tables, &PlayModule::afterImprovement, state, seat);
}

bool hasTowerSite(const OpenState& position, Seat seat) {
    return std::ranges::any_of(position.players[seat].buildings,
                               [&](CornerId corner) { return takesTower(position.sites[corner]); });
}

void listTowerSites(const OpenState& position, Seat seat, Move move, Moves& moves) {
    for (const CornerId corner : position.players[seat].buildings) {
        if (takesTower(position.sites[corner])) {
            move.at = corner;
            moves.add(move);
        }
    }
}

void raiseTower(State& state, Good track, CornerId corner) {
    Site& site = state.sites[corner];
    site.tower = true;
    state.tell({.what = Happening::Crowned, .seat = site.owner, .good = track, .at = corner});
    addPoints(state, site.owner, Score::Metropolises, towerPoints);
}

void removeTower(State& state, CornerId corner) {
    state.sites[corner].tower = false;
    addPoints(state, state.sites[corner].owner, Score::Metropolises, -towerPoints);
}

void crownCity(State& state, Seat seat, Good track, CornerId corner) {
    if (const Title before = std::exchange(state.titles[track], {seat, corner}); before.at != noCorner) {
        removeTower(state, before.at);
    }
    raiseTower(state, track, corner);
}

void trimProgressCards(State& state, Seat seat) {
    const int excess = countIn(state.hands[seat].cards, progressCards) - progressHandLimit;
    state.schedule({.step = Step::ReturnProgress, .seat = seat, .count = excess});
}

} // namespace tilewright::catan::play
