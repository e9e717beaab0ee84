/// The designer's counters and tokens in a referee's hands. Goods, cards and built pieces are the base game's to enter.

#include "model/rules/refereeing.h"

#include "model/catan/modules/own/island_run.h"
#include "model/catan/play/referee.h"

#include <algorithm>

namespace tilewright::catan::own {
namespace {

/// Where the thing says, and where the map has one. One that says nothing and that rules put down may lie anywhere.
EnumSet<rules::Footing> footingsOf(const Installed& own, KindId id) {
    using rules::Footing;
    const Footing usual = (*own.program.kinds[id].thing)->footing;
    const bool isPut = std::ranges::any_of(own.program.nodes, [&](const Node& node) {
        return (node.is("put") || node.is("draw")) && node.names(id) &&
               !own.program.sources[own.program.rules[node.rule].source].isDerived;
    });
    EnumSet<Footing> footings{usual};
    for (const Item& token : own.laidOut) {
        if (token.kind == id) {
            footings.insert(static_cast<Footing>(spotOf(token).kind()));
        }
    }
    return isPut && usual == Footing::Corner ? EnumSet{Footing::Hex, Footing::Edge, Footing::Corner} : footings;
}

std::vector<Spot> spotsFor(EnumSet<rules::Footing> footings, const State& state, Seat) {
    std::vector<Spot> spots;
    const auto add = [&](rules::Footing footing, auto ids) {
        std::ranges::copy(spotsWhere(state, ids, [&](auto) { return footings.contains(footing); }),
                          std::back_inserter(spots));
    };
    add(rules::Footing::Hex, state.grounds.ids());
    add(rules::Footing::Edge, state.lanes.ids());
    add(rules::Footing::Corner, state.sites.ids());
    return spots;
}

/// Those that lie in front of a player.
void enterHeldToken(const Installed& own, Rulebook& book, const rules::TokenSort& sort) {
    const rules::Thing& thing = **own.program.kinds[sort.kind].thing;
    const auto heldBy = [sort](Seat seat) {
        return [sort, seat](const Item& token) { return sort.has(token) && token.spot() == rules::playerItem(seat); };
    };
    book.referee.addHolding({.key = keyFor(thing) + sort.suffix,
                             .name = sort.name,
                             .plural = sort.plural,
                             .look = thing.emblem,
                             .heading = Text("This scenario's things"),
                             .held =
                                 [&own, heldBy](const State& state, Seat seat) {
                                     return static_cast<int>(
                                         std::ranges::count_if(state[own.memory.lists].tokens, heldBy(seat)));
                                 },
                             .left =
                                 [&own, sort](const State& state, Seat seat) {
                                     IslandRun run(own, state);
                                     return tokensLeft(run, sort, seat);
                                 },
                             .change =
                                 [&own, sort, heldBy](State& state, Seat seat, int count) {
                                     IslandRun run(own, state);
                                     for (; count > 0; --count) {
                                         setTokenDown(run, tokenOn(rules::playerItem(seat), sort, seat));
                                     }
                                     for (; count < 0; ++count) {
                                         pickTokenUp(run, Item(*std::ranges::find_if(run.memory.tokens, heldBy(seat))));
                                     }
                                 }});
}

/// No When hears of the step, but titles, standing points and wins are looked into again.
void keepRulesInStep(const Installed& own, Rulebook& book) {
    book.referee.before.add([&own](State& state) { state[own.course].hearsMap = false; });
    book.referee.after.add([&own](State& state) {
        state[own.course].hearsMap = true;
        // A question that waits is put anew, since it may have no answer left.
        for (Task& task : state.agenda->tasks) {
            task.step = task.step == own.choosing || task.step == own.drawing ? own.resuming : task.step;
        }
        resumeLater(own, state);
    });
}

} // namespace

void installRefereeing(const Installed& own, Rulebook& book) {
    const auto runOn = [&own](const State& state) { return IslandRun(own, state); };
    for (const KindId id : own.program.kinds.of({Nature::Counter})) {
        if (const rules::Kind& kind = own.program.kinds[id]; kind.thing) {
            enterCounter(book.referee, kind, {.key = keyFor(**kind.thing), .look = (*kind.thing)->emblem}, runOn);
        }
    }
    for (const rules::TokenSort& sort : tokenSortsOf(own.program)) {
        const rules::Thing& thing = **own.program.kinds[sort.kind].thing;
        enterToken(
            book.referee, sort,
            {.key = keyFor(thing),
             .look = thing.emblem,
             .places = std::bind_front(spotsFor, footingsOf(own, sort.kind))},
            runOn, [](const IslandRun&, Spot spot) { return itemOf(spot); },
            [](const IslandRun&, const Item& spot) {
                return spotOf(spot) == Spot() ? std::nullopt : std::optional(spotOf(spot));
            });
        if (thing.nature == Nature::Token || thing.nature == Nature::Deck) {
            enterHeldToken(own, book, sort);
        }
    }
    keepRulesInStep(own, book);
}

} // namespace tilewright::catan::own
