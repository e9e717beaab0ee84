#include "model/catan/modules/fishermen/fish.h"

#include "model/catan/play/wording.h"

#include <algorithm>
#include <vector>

namespace tilewright::catan::fishermen {
namespace {

int fishOn(const Rulebook& book, Card token) {
    return book.cards[token].worth;
}

/// The smallest token that settles the bill, or else the largest.
double rateSpending(Plan& plan, const Move& move) {
    const int fish = fishOn(plan.seen.rules, move.card);
    return fish >= plan.seen.view.task().amount ? 10 - fish : fish;
}

double rateSwap(Plan& plan, const Move& move) {
    return move.action == Action::Done ? 0 : fishOn(plan.seen.rules, move.card) == 1 ? 1 : -1;
}

} // namespace

Fish::Fish(Rulebook& book)
    : deck(book.decks.at("fish")), limit(book[tokenLimit]), small_(book.cards.at("one-fish")),
      boot_(book.plan.slot<Seat>()) {
    const auto tokens = forSeat(method<&Fish::listTokens>(this));
    spend_ = book.moves.add({.key = "spend", .name = "Spend {}", .form = withCard, .rateChoice = rateSpending});
    draw_ = book.steps.add({.key = "draw-fish",
                            .kind = StepKind::Chance,
                            .prompt = "draw a fish token",
                            .list = method<&Fish::listDraws>(this),
                            .play = method<&Fish::draw>(this),
                            .isBlind = true});
    swap_ = book.steps.add({.key = "swap-fish",
                            .kind = StepKind::Choice,
                            .prompt = "swap a fish token, or keep them all",
                            .list = optionally(tokens),
                            .play = method<&Fish::swap>(this),
                            .done = "Keep them all",
                            .rate = rateSwap});
    pay_ = book.steps.add({"spend-fish", StepKind::Choice, "spend a fish token", tokens, method<&Fish::spend>(this),
                           [](const State&, const Task& task) { return Text("{} fish to go", task.amount); }});
    addBoot(book);
}

void Fish::addBoot(Rulebook& book) {
    book.plan[boot_] = nobody;
    bootTaken_ = book.events.add({"boot-taken", says::sentence("{} now has the old boot.", says::who)});
    const Action pass = book.moves.add(
        {.key = "pass-boot",
         .name = "Pass the boot to {}",
         .heading = "Fish",
         .play = [this](State& state, Seat, const Move& move) { takeBoot(state, move.seat); },
         .rateDeed = [](Plan& plan, const Move& move) { return band::free + plan.seen.threatOf(move.seat); }});
    book.hooks.listDeeds.add([this, pass](const State& state, Seat seat, Moves& moves) {
        if (state[boot_] == seat) {
            moves.add(pass, seatsWhere(state.rivalsOf(seat), [&](Seat rival) {
                          return state.players[rival].points >= state.players[seat].points;
                      }));
        }
    });
    book.hooks.extraTarget.add(
        [this](const OpenState& position, Seat seat) { return position[boot_] == seat ? 1 : 0; });
    book.hooks.tellOfSeat.add([this](const OpenState& position, Seat seat, std::vector<Text>& facts) {
        if (position[boot_] == seat) {
            facts.emplace_back("the old boot");
        }
    });
    if (const Card boot = book.cards.at("old-boot"); book.cards[boot].copies > 0) {
        book.referee.addHolding({.key = book.cards[boot].key,
                                 .name = Text("old boot"),
                                 .look = book.cards[boot].look,
                                 .heading = book.decks[deck].name,
                                 .held = [this](const State& state, Seat seat) { return state[boot_] == seat ? 1 : 0; },
                                 .left = [boot](const State& state, Seat) { return state.piles[boot]; },
                                 .change =
                                     [this, boot](State& state, Seat seat, int count) {
                                         state.piles[boot] -= count;
                                         state[boot_] = count > 0 ? seat : nobody;
                                     }});
    }
}

void Fish::takeBoot(State& state, Seat seat) const {
    state[boot_] = seat;
    state.tell({.what = bootTaken_, .seat = seat});
}

int Fish::fishOf(const State& state, Seat seat) const {
    int fish = 0;
    for (const Card token : state.rules->decks[deck].cards) {
        fish += state.held(seat, token) * fishOn(*state.rules, token);
    }
    return fish;
}

Charge Fish::chargeOf(const State& state, Seat seat, int fish) const {
    return {state.rules->decks[deck].unit, fish, fishOf(state, seat), state.rules->decks[deck].look};
}

void Fish::pay(State& state, Seat seat, int tokens) const {
    const int room = roomOf(state, seat);
    state.schedule({.step = draw_, .seat = seat, .count = std::min(tokens, room)});
    if (tokens > room) {
        state.schedule({.step = swap_, .seat = seat});
    }
}

void Fish::paySmall(State& state, Seat seat) const {
    int& supply = state.piles[small_] > 0 ? state.piles[small_] : state.discards[small_];
    if (supply > 0 && roomOf(state, seat) > 0) {
        --supply;
        ++state.held(seat, small_);
        state.tell({.what = Happening::Drew, .seat = seat, .card = small_});
    }
}

void Fish::charge(State& state, Seat seat, int fish) const {
    if (fish > 0) {
        state.schedule({.step = pay_, .seat = seat, .amount = fish});
    }
}

void Fish::listDraws(const State& state, const Task& task, Moves& moves) const {
    if (roomOf(state, task.seat) > 0) {
        play::listDraws(state, deck, moves);
    }
}

void Fish::draw(State& state, const Task& task, const Move& move) const {
    drawCard(state, task.seat, move.card);
    if (state.rules->cards[move.card].isShown) {
        takeBoot(state, task.seat);
    }
}

void Fish::swap(State& state, const Task& task, const Move& move) const {
    if (move.action == spend_) {
        discardCard(state, task.seat, move.card, Happening::Returned);
        payOne(state, task.seat);
    }
}

void Fish::spend(State& state, const Task& task, const Move& move) const {
    discardCard(state, task.seat, move.card, Happening::Returned);
    charge(state, task.seat, task.amount - fishOn(*state.rules, move.card));
}

} // namespace tilewright::catan::fishermen
