#include "model/catan/modules/cities_and_knights/progress.h"

#include "model/catan/modules/cities_and_knights/knights.h"
#include "model/catan/play/wording.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace tilewright::catan::cities_and_knights {

Progress::Progress(Rulebook& book)
    : improvements_(book.need<Improvements>()), points_(book.scores.at("progress_cards")),
      merchantPoint_(book.scores.at("merchant")), merchant_(book.cards.at("merchant")) {
    decks_[improvements_.science] = book.decks.at("science");
    decks_[improvements_.trade] = book.decks.at("trade");
    decks_[improvements_.politics] = book.decks.at("politics");
    for (const Good track : improvements_.tracks) {
        std::ranges::copy(book.decks[decks_[track]].cards, std::back_inserter(cards_));
    }
    for (const char* key : {"merchant", "alchemist", "irrigation", "mining", "resource-monopoly", "master-merchant",
                            "wedding", "medicine", "progress-road-building"}) {
        best_.push_back(book.cards.at(key));
    }
    tests_.values.resize(book.cards.size());
    addEventDie(book);
    addDraws(book);
}

void Progress::addEventDie(Rulebook& book) {
    const Action ship = book.moves.add({.key = "barbarian-ship", .name = "Barbarian ship"});
    const Action gate = book.moves.add(
        {.key = "gate", .name = "Gate", .form = withGood, .label = [this](const State&, const Move& move) {
             return Text("Gate of {}", improvements_.nameOf(move.good));
         }});
    gate_ =
        book.events.add({"gate-rolled", [this](const Phrases& words) {
                             return Text("The event die shows the gate of {}.", improvements_.nameOf(words.event.good));
                         }});
    const auto listFaces = [this, ship, gate](const State&, const Task&, Moves& moves) {
        moves.addWeighted({.action = ship}, 3);
        for (const Good track : improvements_.tracks) {
            moves.addWeighted({.action = gate, .good = track}, 1);
        }
    };
    const Step die = book.steps.add({"event-die", StepKind::Chance, "throw the event die", listFaces,
                                     [this, ship](State& state, const Task&, const Move& move) {
                                         move.action == ship ? onShip(state) : openGate(state, move.good);
                                     }});
    book.hooks.afterDice.add([die](State& state) { state.schedule({.step = die, .seat = state.current}); });
}

void Progress::addDraws(Rulebook& book) {
    draw_ = book.steps.add(
        {"draw-progress", StepKind::Chance, "draw a progress card",
         [this](const State& state, const Task& task, Moves& moves) { listDraws(state, decks_[task.good], moves); },
         method<&Progress::draw>(this),
         [this](const State&, const Task& task) { return improvements_.nameOf(task.good); }});
    const Action pile = book.moves.add(
        {.key = "pile",
         .name = "Pile",
         .form = withGood,
         .play = [this](State& state, Seat seat, const Move& move) { deal(state, seat, move.good); },
         .label = [this](const State&,
                         const Move& move) { return Text("Pile of {}", improvements_.nameOf(move.good)); },
         .rateChoice =
             [this](Plan& plan, const Move& move) {
                 return improvements_.levelOf(plan.seen.position, plan.seen.seat, move.good);
             }});
    const auto listPiles = [this, pile](const State& state, const Task&, Moves& moves) {
        for (const Good track : improvements_.tracks) {
            if (supplyOf(state, decks_[track]) > 0) {
                moves.add(pile, track);
            }
        }
    };
    book.freeCard =
        book.steps.add({"choose-pile", StepKind::Choice, "choose a pile of progress cards", listPiles, playFree});
    const Action putBack =
        book.moves.add({.key = "return-card",
                        .name = "Put back {}",
                        .form = withCard,
                        .play = [](State& state, Seat seat,
                                   const Move& move) { discardCard(state, seat, move.card, Happening::Returned); },
                        .rateChoice = [this](Plan&, const Move& move) { return -worthOf(move.card); }});
    trim_ = book.steps.add({"return-progress", StepKind::Choice, "put a progress card back",
                            [this, putBack](const State& state, const Task& task, Moves& moves) {
                                listHeld(state, task.seat, putBack, moves);
                            },
                            playFree});
    book.hooks.turnCloses.add([this](State& state) { trim(state, state.current); });
    book.hooks.listDeeds.add(method<&Progress::listPlays>(this));
}

void Progress::openGate(State& state, Good track) const {
    state.tell({.what = gate_, .good = track});
    inTurnOrder(state, [&](Seat seat) {
        if (const int level = improvements_.levelOf(state, seat, track); level > 0 && state.now.red <= level + 1) {
            deal(state, seat, track);
        }
    });
}

void Progress::draw(State& state, const Task& task, const Move& move) const {
    drawCard(state, task.seat, move.card);
    if (state.rules->cards[move.card].isShown) {
        addPoints(state, task.seat, points_, 1);
    } else if (task.seat != state.current || state.now.closed) {
        // The player whose turn it is has until its end to get down to the limit.
        trim(state, task.seat);
    }
}

void Progress::trim(State& state, Seat seat) const {
    state.schedule({.step = trim_, .seat = seat, .count = heldBy(state, seat) - progressHandLimit});
}

int Progress::heldBy(const State& state, Seat seat) const {
    return std::accumulate(cards_.begin(), cards_.end(), 0,
                           [&](int sum, Card card) { return sum + state.held(seat, card); });
}

int Progress::heldBy(const SeatView& view) const {
    return std::accumulate(cards_.begin(), cards_.end(), 0, [&](int sum, Card card) { return sum + view.held(card); });
}

void Progress::listHeld(const State& state, Seat holder, Action action, Moves& moves) const {
    for (const Good track : improvements_.tracks) {
        play::listHeld(state, holder, decks_[track], action, moves);
    }
}

void Progress::listPlays(const State& state, Seat seat, Moves& moves) const {
    for (const Card card : cards_) {
        if (state.held(seat, card) > 0 && tests_[card] && tests_[card](state, seat, moves)) {
            moves.add(Action::Play, card);
        }
    }
}

bool Progress::couldDrawPoint(const State& state, Seat seat, bool countsMerchant) const {
    const auto isWanted = [&](Card card) {
        const bool scores = state.rules->cards[card].isShown ||
                            (card == merchant_ && countsMerchant && state.score(seat, merchantPoint_) == 0);
        return scores && state.piles[card] + state.discards[card] > 0;
    };
    return std::ranges::any_of(improvements_.tracks, [&](Good track) {
        return improvements_.levelOf(state, seat, track) > 0 &&
               std::ranges::any_of(state.rules->decks[decks_[track]].cards, isWanted);
    });
}

CardRule& Progress::define(Rulebook& book, const char* key, Test hasEffect, decltype(CardRule::play) play) {
    const Card card = book.cards.at(key);
    tests_[card] = std::move(hasEffect);
    return book.cardRules[card] = {.play = std::move(play), .rate = [](Plan&) { return band::free; }};
}

CardRule& Progress::define(Rulebook& book, const char* key, Step step, int count) {
    return define(
        book, key,
        [step](const State& state, Seat seat, Moves& moves) {
            return hasMoves(state, {.step = step, .seat = seat}, moves);
        },
        [step, count](State& state, Seat seat) { state.schedule({.step = step, .seat = seat, .count = count}); });
}

CardRule& Progress::define(Rulebook& book, const char* key, const char* prompt, decltype(StepRule::list) list,
                           decltype(StepRule::play) play) {
    return define(book, key, book.steps.add({key, StepKind::Choice, prompt, std::move(list), std::move(play)}));
}

SeatSet rivalsAhead(const State& state, Seat seat, int lead) {
    return seatsWhere(withCards(state, state.rivalsOf(seat)),
                      [&](Seat rival) { return state.players[rival].points >= state.players[seat].points + lead; });
}

void install(Rulebook& book) {
    book.need<Improvements>();
    // A module that puts the knights elsewhere has its own rules for them, and no barbarian ship.
    if (book.pieces[book.pieces.at("knight")].place == SpotKind::Corner) {
        book.need<Knights>();
        installFleet(book);
        installKnightCards(book);
    }
    installScienceCards(book);
    installTradeCards(book);
    installPoliticsCards(book);
    installRefereeing(book);
}

} // namespace tilewright::catan::cities_and_knights
