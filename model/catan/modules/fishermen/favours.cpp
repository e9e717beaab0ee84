#include "model/catan/modules/fishermen/fish.h"

#include <algorithm>
#include <string>
#include <utility>

namespace tilewright::catan::fishermen {
namespace {

/// A move that costs fish. `list` is given its action, and is asked only of a player who has enough.
/// `title` stands in the price list for a name that has a blank.
void addFavour(Rulebook& book, const Option<int>& option, MoveRule rule, auto list, const Text& title = {}) {
    const Fish& fish = book.need<Fish>();
    const int price = book[option];
    rule.heading = "Fish";
    rule.play = [&fish, price, grant = std::move(rule.play)](State& state, Seat seat, const Move& move) {
        fish.charge(state, seat, price);
        grant(state, seat, move);
    };
    const Text name = title.empty() ? Text(rule.name.c_str()) : title;
    const Action action = book.moves.add(std::move(rule));
    addSeller(book, [&fish, price, action, name](const State& state, Seat seat, Wares& wares) {
        wares.push_back({name, {fish.chargeOf(state, seat, price)}, movesOf(action)});
    });
    book.hooks.listDeeds.add([&fish, price, action, list](const State& state, Seat seat, Moves& moves) {
        if (fish.fishOf(state, seat) >= price) {
            list(state, seat, action, moves);
        }
    });
}

void addBanishment(Rulebook& book, const Villain& villain) {
    const FigureId figure = villain.figure;
    const std::string& key = book.figures[figure].key;
    addFavour(book, robberPrice,
              {.key = "fish-" + key,
               .name = figure == FigureId::Robber ? "Fish: robber away" : "Fish: pirate away",
               .play = [send = villain.send](State& state, Seat seat, const Move&) { send(state, seat, noHex); },
               .rateDeed =
                   [figure](Plan& plan, const Move&) {
                       return onlyIf(figure == FigureId::Robber && plan.seen.isRobbed(), band::shopping + 20);
                   }},
              [figure](const State& state, Seat, Action action, Moves& moves) {
                  if (!state.robberWaits && state.figures[figure] != noHex) {
                      moves.add(action);
                  }
              });
}

/// A favour that sets its player a task, and is offered if that would come to anything.
void addTask(Rulebook& book, const Option<int>& price, MoveRule rule, Step step) {
    rule.play = [step](State& state, Seat seat, const Move&) { state.schedule({.step = step, .seat = seat}); };
    addFavour(book, price, std::move(rule), [step](const State& state, Seat seat, Action action, Moves& moves) {
        if (hasMoves(state, {.step = step, .seat = seat}, moves)) {
            moves.add(action);
        }
    });
}

double rateRoad(Plan& plan, const Move&) {
    const Action next = plan.goal().move.action;
    return onlyIf(next != Action::Bridge && std::ranges::count(plan.seen.rules.routes, next, &RouteKind::action) > 0,
                  band::goal + 10);
}

double rateResource(Plan& plan, const Move& move) {
    return onlyIf(plan.lacking(move.good) > 0, band::shopping + plan.gainOf(move.good) - 1);
}

} // namespace

void installFavours(Rulebook& book) {
    const Fish& fish = book.need<Fish>();
    for (const Villain& villain : book.villains) {
        addBanishment(book, villain);
    }
    addFavour(
        book, stealPrice,
        {.key = "fish-steal",
         .name = "Fish: steal from {}",
         .play = book.moves[Action::Choose].play,
         .rateDeed =
             [&fish](Plan& plan, const Move& move) {
                 return onlyIf(plan.seen.view.heldOf(fish.deck) + 2 >= fish.limit,
                               band::spare + plan.seen.threatOf(move.seat));
             }},
        [](const State& state, Seat seat, Action action, Moves& moves) {
            moves.add(action, withCards(state, state.rivalsOf(seat)));
        },
        Text("Fish: steal a card"));
    addFavour(
        book, resourcePrice,
        {.key = "fish-resource",
         .name = "Fish: 1 {}",
         .form = withGood,
         .play = book.moves[Action::Take].play,
         .rateDeed = rateResource},
        [](const State& state, Seat, Action action, Moves& moves) { listGoods(action, resources, state.bank, moves); },
        Text("Fish: a resource"));
    addTask(book, roadPrice, {.key = "fish-road", .name = "Fish: road", .rateDeed = rateRoad}, Step::FreeRoute);
    addTask(book, cardPrice,
            {.key = "fish-card", .name = "Fish: card", .rateDeed = [](Plan&, const Move&) { return band::spare + 20; }},
            book.freeCard);
}

} // namespace tilewright::catan::fishermen
