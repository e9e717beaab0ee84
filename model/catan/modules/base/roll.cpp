#include "model/catan/modules/base/parts.h"
#include "model/catan/play/game.h"

#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <numeric>
#include <optional>

namespace tilewright::catan::base {
namespace {

constexpr auto everyThrow = [] {
    std::array<Move, throws> all;
    for (std::size_t index = 0; index < all.size(); ++index) {
        all[index] = {.action = Action::Dice,
                      .red = static_cast<std::uint8_t>(index / 6 + 1),
                      .yellow = static_cast<std::uint8_t>(index % 6 + 1)};
    }
    return all;
}();

bool counts(const State& state, const Move& dice) {
    return dice.red + dice.yellow != 7 || state.turn > state.rules->turnsWithoutSevens;
}

/// Cards in place of the dice.
class DiceCards {
public:
    explicit DiceCards(Rulebook& book)
        : decks_(book[diceDecks]), removed_(book[diceCardsRemoved]), left_(book.plan.slot<Left>()) {
        book.plan[left_].fill(decks_);
        book.steps[Step::Dice].list = method<&DiceCards::list>(this);
        book.steps[Step::Dice].play = method<&DiceCards::draw>(this);
    }

private:
    /// How many there are of each throw.
    using Left = std::array<int, throws>;

    void list(const State& state, const Task& task, Moves& moves) const {
        for (std::size_t index = 0; index < everyThrow.size(); ++index) {
            moves.addWeighted(everyThrow[index], counts(state, everyThrow[index]) ? state[left_][index] : 0);
        }
        if (moves.size() == 0) {
            listThrows(state, task, moves);
        }
    }

    void draw(State& state, const Task& task, const Move& move) const {
        Left& cards = state[left_];
        int& drawn = cards[static_cast<std::size_t>(move.red - 1) * 6 + move.yellow - 1];
        // A card that was not there came from a new deck, the old one having only sevens that do not count.
        if (drawn == 0) {
            cards.fill(decks_);
        }
        --drawn;
        if (std::accumulate(cards.begin(), cards.end(), 0) <= removed_) {
            cards.fill(decks_);
        }
        resolveThrow(state, task, move);
    }

    int decks_;
    int removed_;
    Slot<Left> left_;
};

/// What one roll owes, gathered first because a short bank pays all or none.
class Claims {
public:
    void add(Seat seat, Good good, int amount) {
        Claim& claim = claims_[indexOf(good)];
        if (const unsigned bit = 1U << indexOf(good); (goods_ & bit) == 0) {
            goods_ |= bit;
            claim = {};
        }
        claim.amounts[seat] += amount;
        claim.total += amount;
        claim.seats |= 1U << seat;
    }

    void pay(State& state) const {
        for (unsigned goods = goods_; goods != 0; goods &= goods - 1) {
            const auto good = static_cast<Good>(std::countr_zero(goods));
            const Claim& claim = claims_[indexOf(good)];
            const bool isCard = good != state.rules->currency;
            const bool isShort = isCard && claim.total > state.bank[good];
            if (isShort) {
                state.tell({.what = Happening::BankShort, .good = good});
            }
            for (unsigned rest = isShort && !std::has_single_bit(claim.seats) ? 0 : claim.seats; rest != 0;
                 rest &= rest - 1) {
                const auto seat = static_cast<Seat>(std::countr_zero(rest));
                if (const int amount = isShort ? state.bank[good] : claim.amounts[seat]; amount > 0) {
                    payBank(state, seat, good, -amount);
                    state.tell({.what = Happening::Produced, .seat = seat, .good = good, .amount = amount});
                    state.now.paid.set(seat, isCard || state.now.paid.contains(seat));
                }
            }
        }
    }

    BySeat<int> choices{};
    bool hasChoices = false;

private:
    /// Left uninitialised until its good is claimed.
    struct Claim {
        BySeat<int> amounts;
        int total;
        unsigned seats;
    };

    unsigned goods_ = 0;
    std::array<Claim, mostGoods> claims_;
};

template <bool isAdjusted>
void claimHex(State& state, HexId hex, Claims& claims) {
    const std::array<CornerId, 6>& corners = state.rules->hexes[hex].corners;
    const HexFacts& facts = isAdjusted ? state.terrainOf(hex) : state.rules->hexes[hex];
    if (facts.yield == Yield::Nothing) {
        return;
    }
    const bool mayWithhold =
        hex == state.robber() || state.grounds[hex].blocked || !state.rules->hooks.stopsYield.empty();
    for (unsigned built = state.grounds[hex].built; built != 0; built &= built - 1) {
        const CornerId corner = corners[static_cast<std::size_t>(std::countr_zero(built))];
        const Site& site = state.sites[corner];
        int cards = site.yield;
        if constexpr (isAdjusted) {
            state.rules->hooks.adjustYield(state, corner, hex, cards);
        }
        if (const std::optional<Happening> why = mayWithhold ? withholdingOf(state, site.owner, hex) : std::nullopt) {
            state.tell({.what = *why, .seat = site.owner, .at = hex, .amount = cards});
        } else if (facts.yield == Yield::Choice) {
            claims.choices[site.owner] += cards;
            claims.hasChoices = true;
        } else if (facts.yield == Yield::Coins) {
            claims.add(site.owner, *state.rules->currency, cards);
        } else if (cards > 1 && facts.second != facts.resource) {
            claims.add(site.owner, facts.resource, cards - 1);
            claims.add(site.owner, facts.second, 1);
        } else if (cards > 0) {
            claims.add(site.owner, facts.resource, cards);
        }
    }
}

template <bool isAdjusted>
void payHexes(State& state) {
    Claims claims;
    for (const HexId token : state.rules->tokens[state.now.roll()]) {
        const HexId hex = state.grounds[token].tokenAt;
        if (state.grounds[hex].built != 0 && (!isAdjusted || state.grounds[hex].number == state.now.roll())) {
            claimHex<isAdjusted>(state, hex, claims);
        }
    }
    claims.pay(state);
    if (claims.hasChoices) {
        inTurnOrder(state, [&](Seat seat) {
            state.now.paid.set(seat, claims.choices[seat] > 0 || state.now.paid.contains(seat));
            state.schedule({.step = Step::TakeResource, .seat = seat, .count = claims.choices[seat]});
        });
    }
    state.rules->hooks.onHarvest(state);
}

[[gnu::noinline]] void payAdjusted(State& state) {
    payHexes<true>(state);
}

void produce(State& state) {
    const Rulebook& book = *state.rules;
    book.adjustsHarvests ? payAdjusted(state) : payHexes<false>(state);
    if (!book.hooks.afterHarvest.empty()) {
        state.schedule({.step = Step::AfterHarvest, .seat = state.current});
    }
}

void rollSeven(State& state) {
    const Rulebook& book = *state.rules;
    inTurnOrder(state, [&](Seat seat) {
        if (const int held = state.cardsOf(seat); held > book.lowestHandLimit && held > handLimitOf(state, seat)) {
            state.schedule({.step = Step::Discard,
                            .seat = seat,
                            .count = (held - book.hooks.shelteredCards.sum(state, seat)) / 2});
        }
    });
    if (!state.robberWaits) {
        state.schedule({.step = Step::Robber, .seat = state.current});
    }
    book.hooks.onSeven(state);
}

void harvest(State& state, const Task&, const Move&) {
    state.now.roll() == 7 ? rollSeven(state) : produce(state);
}

/// What a roll pays the bot, less a share of what it pays the others.
double rateRoll(Plan& plan, const Move& move) {
    const Appraisal& seen = plan.seen;
    double rating = -0.01 * move.red;
    seen.position.forHexesNumbered(move.red + move.yellow, [&](HexId hex) {
        const double each = plan.gainOf(seen.rules.hexes[hex].resource) / seen.pipsOf(hex);
        for (const Seat owner : seen.position.grounds[hex].settlers) {
            rating +=
                hex == seen.position.robber() ? 0 : seen.stakeOf(owner, hex) * each * (owner == seen.seat ? 1 : -0.2);
        }
    });
    return rating;
}

} // namespace

void listThrows(const State& state, const Task&, Moves& moves) {
    if (state.turn > state.rules->turnsWithoutSevens) {
        moves.borrow(everyThrow);
        return;
    }
    for (const Move& dice : everyThrow) {
        if (counts(state, dice)) {
            moves.add(dice);
        }
    }
}

[[gnu::flatten]] void resolveThrow(State& state, const Task& task, const Move& move) {
    state.now.red = move.red;
    state.now.yellow = move.yellow;
    state.tell({.what = Happening::Rolled, .seat = task.seat, .amount = move.red, .second = move.yellow});
    state.rules->hooks.afterDice(state);
    // Most games have nothing between the dice and the harvest.
    if (state.agenda->hasNewTasks()) {
        state.schedule({.step = Step::Harvest, .seat = task.seat});
    } else {
        harvest(state, task, move);
    }
}

void payNumber(State& state, int number) {
    const TurnFacts rolled = state.now;
    state.now.red = static_cast<std::uint8_t>(number / 2);
    state.now.yellow = static_cast<std::uint8_t>(number - number / 2);
    payAdjusted(state);
    state.now.red = rolled.red;
    state.now.yellow = rolled.yellow;
}

std::span<const Move> allThrows() {
    return everyThrow;
}

void installRoll(Rulebook& book) {
    book.turnsWithoutSevens = book[sevens] == Sevens::Never        ? std::numeric_limits<int>::max()
                              : book[sevens] == Sevens::NotAtFirst ? 2 * book.seating.players
                                                                   : 0;
    book.moves[Action::Dice] = {
        .key = "dice",
        .name = "Dice",
        .label = [](const State&, const Move& move) { return Text("{} and {}", move.red, move.yellow); },
        .rateChoice = rateRoll};
    book.moves[Action::Die] = {
        .key = "die", .name = "Die", .label = [](const State&, const Move& move) { return Text("{}", move.red); }};
    book.moves[Action::Lot] = {.key = "lot", .name = "{}"};
    book.steps[Step::Dice] = {"dice", StepKind::Chance, "throw the dice", direct<listThrows>, direct<resolveThrow>};
    book.steps[Step::Harvest] = {.key = "harvest", .play = harvest};
    book.steps[Step::AfterHarvest] = {.key = "after-harvest", .play = [](State& state, const Task&, const Move&) {
                                          state.rules->hooks.afterHarvest(state);
                                      }};
    if (book[diceDeck] && book[diceDecks] > 0) {
        book.need<DiceCards>();
    }
}

} // namespace tilewright::catan::base
