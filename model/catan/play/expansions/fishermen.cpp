#include "model/catan/modules/fishermen.h"

#include "model/catan/play/base/base.h"

namespace tilewright::catan::play {
namespace {

void addFishery(Tables& tables, Number number, const Fishery& fishery) {
    if (number.isValid()) {
        tables.fisheries[static_cast<std::size_t>(number.value)].push_back(fishery);
    }
}

void addFishingGround(Tables& tables, const FishingGround& ground) {
    Fishery fishery{.at = tables.spotOf(ground.corner)};
    if (!fishermen::mayHoldGround(tables.scenario.hexes, ground.corner)) {
        return;
    }
    for (const HexId hex : tables.corners[fishery.at.corner()].hexes) {
        if (!isLand(tables.hexes[hex].hex.terrain)) {
            fishery.waters.add(hex);
        }
    }
    for (const Corner corner : fishermen::cornersPaidBy(tables.scenario.hexes, ground)) {
        fishery.corners.add(tables.spotOf(corner).corner());
    }
    addFishery(tables, ground.number, fishery);
}

void findFisheries(Tables& tables) {
    for (const HexId id : tables.hexes.ids()) {
        const Hex& hex = tables.hexes[id].hex;
        Fishery fishery{.at = id};
        fishery.waters.add(id);
        for (const CornerId corner : tables.hexes[id].corners) {
            fishery.corners.add(corner);
        }
        if (hex.terrain == Terrain::Lake) {
            for (const Number number : fishermen::numbersOf(hex.lake)) {
                addFishery(tables, number, fishery);
            }
        } else if (hex.fish && fishermen::mayHoldFish(hex)) {
            addFishery(tables, *hex.fish, fishery);
        }
    }
    for (const FishingGround& ground : tables.scenario.fishingGrounds) {
        addFishingGround(tables, ground);
    }
}

void stockFish(State& state) {
    state.piles[Card::OneFish] = state.option(fishermen::oneFishTokens);
    state.piles[Card::TwoFish] = state.option(fishermen::twoFishTokens);
    state.piles[Card::ThreeFish] = state.option(fishermen::threeFishTokens);
    state.piles[Card::OldBoot] = state.option(fishermen::oldBoot) ? 1 : 0;
}

// A lake is listed under each of its numbers, and pays once.
void payStartFish(State& state, Seat seat, CornerId corner) {
    const Tables& tables = *state.tables;
    for (std::size_t number = 0; number < tables.fisheries.size(); ++number) {
        for (const Fishery& fishery : tables.fisheries[number]) {
            const Hex* hex = fishery.at.kind() == Spot::Kind::Hex ? &tables.hexes[fishery.at.hex()].hex : nullptr;
            const bool isRepeat = hex != nullptr && hex->terrain == Terrain::Lake &&
                                  static_cast<int>(number) != fishermen::numbersOf(hex->lake).front().value;
            if (std::ranges::count(fishery.corners, corner) > 0 && !isRepeat) {
                state.schedule({.step = Step::DrawFish, .seat = seat});
            }
        }
    }
}

/// The tokens that a fishery pays one building.
int catchOf(const State& state, const Fishery& fishery, const Site& site) {
    const int tokens = state.tables->cardsFor[site.kind];
    for (const HexId hex : fishery.waters) {
        if (hex == state.robber || isOverrun(state, site.owner, hex)) {
            const Happening what = hex == state.robber ? Happening::Blocked : Happening::Overrun;
            state.tell({.what = what, .seat = site.owner, .at = hex, .amount = tokens});
            return 0;
        }
    }
    return tokens;
}

int roomForFish(const State& state, Seat seat) {
    return std::max(state.option(fishermen::tokenLimit) - countIn(state.hands[seat].cards, fishTokens), 0);
}

void landFish(State& state) {
    std::array<int, mostSeats> caught{};
    for (const Fishery& fishery : state.tables->fisheries[static_cast<std::size_t>(state.now.roll())]) {
        for (const CornerId corner : fishery.corners) {
            if (const Site& site = state.sites[corner]; site.hasBuilding()) {
                caught[site.owner] += catchOf(state, fishery, site);
            }
        }
    }
    int needed = 0;
    for (const Seat seat : state.seats()) {
        needed += std::min(caught[seat], roomForFish(state, seat));
    }
    if (needed > supplyOf(state, fishAndBoot)) {
        return;
    }
    inTurnOrder(state, [&](Seat seat) {
        const int room = roomForFish(state, seat);
        state.schedule({.step = Step::DrawFish, .seat = seat, .count = std::min(caught[seat], room)});
        if (caught[seat] > room) {
            state.schedule({.step = Step::SwapFish, .seat = seat});
        }
    });
}

void listFishDraws(const State& state, const Task& task, Moves& moves) {
    if (roomForFish(state, task.seat) > 0) {
        listDraws(state, fishAndBoot, moves);
    }
}

void takeBoot(State& state, Seat seat) {
    state.boot = seat;
    state.tell({.what = Happening::BootTaken, .seat = seat});
}

void drawFish(State& state, const Task& task, const Move& move) {
    drawFromPile(state, task.seat, fishAndBoot, move.card);
    if (move.card == Card::OldBoot) {
        takeBoot(state, task.seat);
    } else {
        ++state.hands[task.seat].cards[move.card];
    }
}

void listOwnTokens(const State& state, const Task& task, Moves& moves) {
    listCards(Action::Spend, fishTokens, state.hands[task.seat].cards, moves);
    if (task.step == Step::SwapFish && moves.size() > 0) {
        moves.add(Action::Done);
    }
}

void swapFish(State& state, const Task& task, const Move& move) {
    if (move.action == Action::Spend) {
        discardCard(state, task.seat, move.card, Happening::Returned);
        state.schedule({.step = Step::DrawFish, .seat = task.seat});
    }
}

void spendFish(State& state, const Task& task, const Move& move) {
    discardCard(state, task.seat, move.card, Happening::Returned);
    chargeFish(state, task.seat, task.amount - fishOn(move.card));
}

Task cardForFish(const State& state, Seat seat) {
    const bool progress = state.tables->scenario.uses(Module::CitiesAndKnights);
    return {.step = progress ? Step::ChoosePile : Step::DrawCard, .seat = seat};
}

void listFavours(const State& state, Seat seat, Moves& moves) {
    if (state.boot == seat) {
        moves.add(Action::PassBoot, seatsWhere(state.rivalsOf(seat), [&](Seat rival) {
                      return state.players[rival].points >= state.players[seat].points;
                  }));
    }
    const int fish = fishIn(state.hands[seat].cards);
    if (fish >= state.option(fishermen::robberPrice) && !state.robberWaits) {
        if (state.robber != noHex) {
            moves.add(Action::FishRobber);
        }
        if (state.pirate != noHex) {
            moves.add(Action::FishPirate);
        }
    }
    if (fish >= state.option(fishermen::stealPrice)) {
        moves.add(Action::FishSteal, withCards(state, state.rivalsOf(seat)));
    }
    if (fish >= state.option(fishermen::resourcePrice)) {
        listGoods(Action::FishResource, resources, state.bank, moves);
    }
    if (fish >= state.option(fishermen::roadPrice) && hasMoves(state, {.step = Step::FreeRoute, .seat = seat}, moves)) {
        moves.add(Action::FishRoad);
    }
    if (fish >= state.option(fishermen::cardPrice) && hasMoves(state, cardForFish(state, seat), moves)) {
        moves.add(Action::FishCard);
    }
}

void fishRobberAway(State& state, Seat seat, const Move&) {
    chargeFish(state, seat, state.option(fishermen::robberPrice));
    moveRobber(state, seat, noHex);
}

void fishPirateAway(State& state, Seat seat, const Move&) {
    chargeFish(state, seat, state.option(fishermen::robberPrice));
    state.pirate = noHex;

    state.tell({.what = Happening::PirateMoved, .seat = seat});
}

void fishForTheft(State& state, Seat seat, const Move& move) {
    chargeFish(state, seat, state.option(fishermen::stealPrice));
    state.schedule({.step = Step::Steal, .seat = seat, .other = move.seat});
}

void fishForResource(State& state, Seat seat, const Move& move) {
    chargeFish(state, seat, state.option(fishermen::resourcePrice));
    takeFromBank(state, seat, move.good, 1);
}

void fishForRoad(State& state, Seat seat, const Move&) {
    chargeFish(state, seat, state.option(fishermen::roadPrice));
    state.schedule({.step = Step::FreeRoute, .seat = seat});
}

void fishForCard(State& state, Seat seat, const Move&) {
    chargeFish(state, seat, state.option(fishermen::cardPrice));
    state.schedule(cardForFish(state, seat));
}

void passBoot(State& state, Seat, const Move& move) {
    takeBoot(state, move.seat);
}

int bootPenalty(const OpenState& position, Seat seat) {
    return position.boot == seat ? 1 : 0;
}

constexpr auto fishSteps = std::to_array<StepRule>({{Step::DrawFish, StepKind::Chance, listFishDraws, drawFish},
                                                    {Step::SwapFish, StepKind::Choice, listOwnTokens, swapFish},
                                                    {Step::SpendFish, StepKind::Choice, listOwnTokens, spendFish}});

constexpr auto fishActions = std::to_array<ActionRule>({{Action::FishRobber, fishRobberAway},
                                                        {Action::FishPirate, fishPirateAway},
                                                        {Action::FishSteal, fishForTheft},
                                                        {Action::FishResource, fishForResource},
                                                        {Action::FishRoad, fishForRoad},
                                                        {Action::FishCard, fishForCard},
                                                        {Action::PassBoot, passBoot}});

} // namespace

constinit const PlayModule fishermenPlay{.steps = fishSteps,
                                         .actions = fishActions,
                                         .prepare = findFisheries,
                                         .setUp = stockFish,
                                         .payStart = payStartFish,
                                         .listDeeds = listFavours,
                                         .onHarvest = landFish,
                                         .extraTarget = bootPenalty};

} // namespace tilewright::catan::play
