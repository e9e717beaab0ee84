#include "model/catan/modules/base.h"
#include "model/catan/play/base/base.h"
#include "model/catan/play/game.h"

#include <numeric>

namespace tilewright::catan::play {
namespace {

constexpr auto everyThrow = [] {
    std::array<Move, 36> throws;
    for (std::size_t index = 0; index < throws.size(); ++index) {
        throws[index] = {.action = Action::Dice,
                         .red = static_cast<std::uint8_t>(index / 6 + 1),
                         .yellow = static_cast<std::uint8_t>(index % 6 + 1)};
    }
    return throws;
}();

bool counts(const OpenState& position, const Move& dice) {
    return dice.red + dice.yellow != 7 || position.turn > position.tables->turnsWithoutSevens;
}

void listDice(const State& state, const Task& task, Moves& moves) {
    for (std::size_t index = 0; state.tables->diceCards && index < everyThrow.size(); ++index) {
        moves.addWeighted(everyThrow[index], counts(state, everyThrow[index]) ? state.diceCards[index] : 0);
    }
    if (moves.size() == 0) {
        listThrows(state, task, moves);
    }
}

void drawDiceCard(State& state, const Move& move) {
    std::array<int, 36>& cards = state.diceCards;
    int& drawn = cards[static_cast<std::size_t>(move.red - 1) * 6 + move.yellow - 1];
    // A card that was not there came from a new deck, the old one having only sevens that do not count.
    if (drawn == 0) {
        cards.fill(state.option(base::diceDecks));
    }
    --drawn;
    if (std::accumulate(cards.begin(), cards.end(), 0) <= state.option(base::diceCardsRemoved)) {
        cards.fill(state.option(base::diceDecks));
    }
}

void throwDice(State& state, const Task& task, const Move& move) {
    if (state.tables->diceCards) {
        drawDiceCard(state, move);
    }
    resolveThrow(state, task, move);
}

/// What one roll owes, gathered first because a short bank pays all or none.
class Claims {
public:
    void add(Seat seat, Good good, int amount) {
        if (!goods_.contains(good)) {
            goods_.insert(good);
            claims_[indexOf(good)] = {};
        }
        Claim& claim = claims_[indexOf(good)];
        claim.amounts[seat] += amount;
        claim.total += amount;
        claim.seats |= 1U << seat;
    }

    void pay(State& state) const {
        for (const Good good : goods_) {
            const Claim& claim = claims_[indexOf(good)];
            if (good != Good::Gold && claim.total > state.bank[good]) {
                state.tell({.what = Happening::BankShort, .good = good});
                if (!std::has_single_bit(claim.seats)) {
                    continue;
                }
            }
            for (unsigned rest = claim.seats; rest != 0; rest &= rest - 1) {
                const auto seat = static_cast<Seat>(std::countr_zero(rest));
                const int taken = takeFromBank(state, seat, good, claim.amounts[seat], Happening::Produced);
                state.players[seat].paid |= taken > 0 && good != Good::Gold;
            }
        }
    }

    std::array<int, mostSeats> choices{};

private:
    /// Left uninitialised until its good is claimed.
    struct Claim {
        std::array<int, mostSeats> amounts;
        int total;
        unsigned seats;
    };

    EnumSet<Good> goods_;
    std::array<Claim, countOf<Good>> claims_;
};

void claimHex(State& state, HexId hex, Claims& claims) {
    const HexFacts& facts = state.tables->hexes[hex];
    const bool blocked = hex == (facts.hex.terrain == Terrain::Volcano ? state.storm : state.robber);
    for (const CornerId corner : facts.corners) {
        const Site& site = state.sites[corner];
        if (!site.hasBuilding()) {
            continue;
        }
        const int cards = state.tables->cardsFor[site.kind];
        if (blocked || isOverrun(state, site.owner, hex)) {
            const Happening what = blocked ? Happening::Blocked : Happening::Overrun;
            state.tell({.what = what, .seat = site.owner, .at = hex, .amount = cards});
        } else if (facts.yield == Yield::Choice) {
            claims.choices[site.owner] += cards;
        } else if (facts.yield == Yield::Coins) {
            claims.add(site.owner, Good::Gold, cards);
        } else if (cards > 1 && facts.second != facts.resource) {
            claims.add(site.owner, facts.resource, cards - 1);
            claims.add(site.owner, facts.second, 1);
        } else if (cards > 0) {
            claims.add(site.owner, facts.resource, cards);
        }
    }
}

void produce(State& state) {
    const Tables& tables = *state.tables;
    for (Player& player : state.players) {
        player.paid = false;
    }
    Claims claims;
    for (const HexId token : tables.tokens[static_cast<std::size_t>(state.now.roll())]) {
        const HexId hex = state.grounds[token].tokenAt;
        if (!state.grounds[hex].settlers.empty() && tables.hexes[hex].yield != Yield::Nothing) {
            claimHex(state, hex, claims);
        }
    }
    claims.pay(state);
    if (claims.choices != decltype(claims.choices){}) {
        inTurnOrder(state, [&](Seat seat) {
            state.players[seat].paid |= claims.choices[seat] > 0;
            state.schedule({.step = Step::TakeResource, .seat = seat, .count = claims.choices[seat]});
        });
    }
    if (!tables.expansions.empty()) {
        runHooks(tables, &PlayModule::onHarvest, state);
        state.schedule({.step = Step::AfterHarvest, .seat = state.current});
    }
}

void rollSeven(State& state) {
    inTurnOrder(state, [&](Seat seat) {
        const int held = cardsIn(state.hands[seat].goods);
        if (held > state.tables->handLimit && held > handLimitOf(state, seat)) {
            const int sheltered = sumOfHooks(*state.tables, &PlayModule::shelteredCards, state, seat);
            state.schedule({.step = Step::Discard, .seat = seat, .count = (held - sheltered) / 2});
        }
    });
    if (!state.robberWaits) {
        state.schedule({.step = Step::Robber, .seat = state.current});
    }
    runHooks(*state.tables, &PlayModule::onSeven, state);
}

void harvest(State& state, const Task&, const Move&) {
    state.now.roll() == 7 ? rollSeven(state) : produce(state);
}

void finishHarvest(State& state, const Task&, const Move&) {
    runHooks(*state.tables, &PlayModule::afterHarvest, state);
}

void listDiscards(const State& state, const Task& task, Moves& moves) {
    listGoods(Action::Discard, state.tables->cardGoods(), state.hands[task.seat].goods, moves);
}

void discardGood(State& state, const Task& task, const Move& move) {
    payBank(state, task.seat, move.good, 1);
    state.tell({.what = Happening::Discarded, .seat = task.seat, .good = move.good});
}

void listVillainMoves(const State& state, const Task& task, Moves& moves) {
    const Tables& tables = *state.tables;
    if (task.villains != Villains::Pirate && tables.hasRobber) {
        const std::span<const Move> all = tables.robberMoves;
        const auto own = std::ranges::lower_bound(tables.land, state.robber) - tables.land.begin();
        moves.add(all.first(static_cast<std::size_t>(own)));
        moves.add(all.subspan(std::min(static_cast<std::size_t>(own) + 1, all.size())));
    }
    runHooks(tables, &PlayModule::listVillains, state, task.villains, moves);
    if (!tables.hasRobber) {
        const SeatSet victims = withCards(state, state.rivalsOf(task.seat));
        moves.add(Action::Choose, victims);
        if (victims.empty() && moves.size() > 0) {
            moves.add(Action::Done);
        }
    }
}

void sendRobber(State& state, Seat seat, const Move& move) {
    moveRobber(state, seat, move.at.hex());
    scheduleTheft(state, seat, state.grounds[move.at.hex()].settlers);
}

void chooseVictim(State& state, Seat seat, const Move& move) {
    state.schedule({.step = Step::Steal, .seat = seat, .other = move.seat});
}

void playVillain(State& state, const Task& task, const Move& move) {
    if (move.action != Action::Done) {
        playAction(state, task, move);
    }
}

void listVictims(const State&, const Task& task, Moves& moves) {
    moves.add(Action::Choose, task.among);
}

void listLoot(const State& state, const Task& task, Moves& moves) {
    for (const Good good : state.tables->cardGoods()) {
        moves.addWeighted({.action = Action::Stolen, .good = good}, state.hands[task.other].goods[good]);
    }
}

void stealCard(State& state, const Task& task, const Move& move) {
    handOver(state, task.other, task.seat, move.good, 1, Happening::Stole);
}

constexpr auto rollSteps = std::to_array<StepRule>({{Step::Dice, StepKind::Chance, listDice, throwDice},
                                                    {Step::Harvest, StepKind::Automatic, nullptr, harvest},
                                                    {Step::AfterHarvest, StepKind::Automatic, nullptr, finishHarvest},
                                                    {Step::Discard, StepKind::Choice, listDiscards, discardGood},
                                                    {Step::Robber, StepKind::Choice, listVillainMoves, playVillain},
                                                    {Step::Victim, StepKind::Choice, listVictims, playAction},
                                                    {Step::Steal, StepKind::Chance, listLoot, stealCard}});

constexpr auto rollActions = std::to_array<ActionRule>({{Action::Robber, sendRobber}, {Action::Choose, chooseVictim}});

} // namespace

constinit const PlayModule rollPlay{.steps = rollSteps, .actions = rollActions};

void listThrows(const State& state, const Task&, Moves& moves) {
    if (state.turn > state.tables->turnsWithoutSevens) {
        moves.add(everyThrow);
        return;
    }
    for (const Move& dice : everyThrow) {
        if (counts(state, dice)) {
            moves.add(dice);
        }
    }
}

void resolveThrow(State& state, const Task& task, const Move& move) {
    state.now.red = move.red;
    state.now.yellow = move.yellow;
    state.tell({.what = Happening::Rolled, .seat = task.seat, .amount = move.red, .second = move.yellow});
    runHooks(*state.tables, &PlayModule::afterDice, state);
    // Most games have nothing between the dice and the harvest.
    if (state.agenda.size() == state.agendaMark) {
        harvest(state, task, move);
    } else {
        state.schedule({.step = Step::Harvest, .seat = task.seat});
    }
}

bool isOverrun(const OpenState& position, Seat seat, HexId hex) {
    const Ground& ground = position.grounds[hex];
    return (ground.barbarians > 0 || ground.camp) &&
           sumOfHooks(*position.tables, &PlayModule::stopsYield, position, seat, hex) > 0;
}

void moveRobber(State& state, Seat seat, HexId to) {
    state.robber = to;
    state.tell({.what = Happening::RobberMoved, .seat = seat, .at = to});
}

} // namespace tilewright::catan::play
