#include "model/catan/modules/cities_and_knights/knights.h"
#include "model/catan/modules/cities_and_knights/progress.h"

namespace tilewright::catan::cities_and_knights {
namespace {

void addSmith(Rulebook& book, Progress& progress, const Knights& knights) {
    const auto work = [](State& state, const Task& task, const Move& move) {
        playFree(state, task, move);
        if (move.action == Action::Done && task.count > 1) {
            state.finishStep();
        }
    };
    progress.define(book, "smith",
                    book.steps.add({.key = "smith",
                                    .kind = StepKind::Choice,
                                    .prompt = "promote a knight for free",
                                    .list = optionally(forSeat(method<&Knights::listPromotions>(&knights))),
                                    .play = work,
                                    .done = "Done"}),
                    2);
}

// The newcomer is as strong as the deserter, or the next weaker knight that the stock holds.
bool loseDeserter(State& state, const Knights& knights, const Task& task, CornerId corner) {
    state.tell({.what = Happening::Removed, .seat = task.seat, .piece = knights.piece, .at = corner});
    knights.lift(state, corner);
    int& strength = state[knights.lifted].strength;
    while (strength > 0 && state[knights.stock][task.other][static_cast<std::size_t>(strength)] == 0) {
        --strength;
    }
    return strength > 0;
}

void addDeserter(Rulebook& book, Progress& progress, const Knights& knights, Action remove) {
    const auto listSites = [&knights](const State& state, const Task& task, Moves& moves) {
        if (knights.hasLifted(state, task.seat)) {
            knights.listSites(state, task.seat, moves);
        }
    };
    const Step defect = book.steps.add(
        {"defect", StepKind::Choice, "place the deserter", optionally(listSites),
         [&knights](State& state, const Task& task, const Move& move) {
             if (move.action != Action::Done) {
                 state.tell({.what = Happening::Placed, .seat = task.seat, .piece = knights.piece, .at = move.at});
                 knights.put(state, task.seat, state[knights.lifted], move.at.corner());
             }
         }});
    const Step desert =
        book.steps.add({"desert", StepKind::Choice, "choose the knight who deserts",
                        [&knights, remove](const State& state, const Task& task, Moves& moves) {
                            knights.forEach(state, task.seat, [&](CornerId corner) { moves.add(remove, corner); });
                        },
                        [&knights, defect](State& state, const Task& task, const Move& move) {
                            if (loseDeserter(state, knights, task, move.at.corner())) {
                                state.schedule({.step = defect, .seat = task.other});
                            }
                        }});
    progress.define(
        book, "deserter", "choose who loses a knight",
        [&knights](const State& state, const Task& task, Moves& moves) {
            moves.add(Action::Choose, seatsWhere(state.rivalsOf(task.seat),
                                                 [&](Seat rival) { return knights.countOf(state, rival) > 0; }));
        },
        [desert](State& state, const Task& task, const Move& move) {
            state.schedule({.step = desert, .seat = move.seat, .other = task.seat});
        });
}

void addIntrigue(Rulebook& book, Progress& progress, const Knights& knights, Action remove) {
    progress.define(
        book, "intrigue", "displace a knight",
        [&knights, remove](const State& state, const Task& task, Moves& moves) {
            for (const CornerId corner : state.players[task.seat].reach) {
                if (knights.standsOn(state, corner) && state.sites[corner].owner != task.seat) {
                    moves.add(remove, corner);
                }
            }
        },
        [&knights](State& state, const Task&, const Move& move) { knights.displace(state, move.at.corner()); });
}

void addWarlord(Rulebook& book, Progress& progress, const Knights& knights) {
    const auto anyRests = [&knights](const State& state, Seat seat, Moves&) {
        bool rests = false;
        knights.forEach(state, seat, [&](CornerId corner) { rests |= !state[knights.on][corner].active; });
        return rests;
    };
    progress.define(book, "warlord", anyRests, [&knights](State& state, Seat seat) {
        knights.forEach(state, seat, [&](CornerId corner) {
            if (!state[knights.on][corner].active) {
                knights.activate(state, corner);
            }
        });
    });
}

} // namespace

void installKnightCards(Rulebook& book) {
    Progress& progress = book.need<Progress>();
    const Knights& knights = book.need<Knights>();
    const auto rateRemoval = [&knights](Plan& plan, const Move& move) {
        const Knight& knight = plan.seen.position[knights.on][move.at.corner()];
        return (knight.strength + (knight.active ? 0.5 : 0)) *
               (plan.seen.position.sites[move.at.corner()].owner == plan.seen.seat ? -1 : 1);
    };
    const Action remove = book.moves.add(
        {.key = "remove-knight", .name = "Remove a knight", .form = onCorner, .rateChoice = rateRemoval});
    addSmith(book, progress, knights);
    addDeserter(book, progress, knights, remove);
    addIntrigue(book, progress, knights, remove);
    addWarlord(book, progress, knights);
}

} // namespace tilewright::catan::cities_and_knights
