/// The moments of a game at which the designer's rules fire.

#include "model/catan/modules/base/parts.h"
#include "model/catan/modules/own/island_run.h"
#include "model/catan/play/pieces.h"

namespace tilewright::catan::own {
namespace {

void fireNow(const Installed& own, State& state, Signal signal) {
    if (own.mayHear(state, signal, state.current)) {
        IslandRun run(own, state);
        run.fire(signal);
        // The game's own tasks come first, and may change what a rule would ask about.
        state.agenda->hasNewTasks() ? resumeLater(own, state) : settle(run);
    }
}

/// For what fires in the middle of one of the game's own moves, and is run after it.
void fireLater(const Installed& own, State& state, const auto& fire) {
    IslandRun run(own, state);
    fire(run);
    if (!run.memory.frames.empty()) {
        resumeLater(own, state);
    }
}

void after(MoveRule& rule, const auto& more) {
    rule.play = [usual = std::move(rule.play), more](State& state, Seat seat, const Move& move) {
        usual(state, seat, move);
        more(state, seat, move);
    };
}

void after(StepRule& rule, const auto& more) {
    rule.play = [usual = std::move(rule.play), more](State& state, const Task& task, const Move& move) {
        // The move may be one of a list that the usual play changes.
        const Move made = move;
        usual(state, task, made);
        more(state, task, made);
    };
}

void followSetUp(const Installed& own, Rulebook& book) {
    const Step starting = book.steps.add({.key = "own-start", .play = [&own](State& state, const Task&, const Move&) {
                                              IslandRun run(own, state);
                                              run.fire(Signal::GameStarts);
                                              settle(run);
                                          }});
    book.hooks.setUp.add([&own, starting](State& state) {
        IslandRun run(own, state);
        for (const Item& token : own.laidOut) {
            run.memory.tokens.push_back(token);
            run.tally(token, 1);
        }
        state[own.course].hearsMap = true;
        state.schedule({.step = starting, .seat = 0});
    });
    book.hooks.turnBegins.add([&own](State& state) {
        state[own.memory.lists].beginTurn();
        state[own.course].fixedRoll = 0;
        if (state.turn == 1) {
            IslandRun run(own, state);
            for (const Seat seat : state.seats()) {
                run.fire(signal::draftEnds, {}, seat);
            }
            run.fire(Signal::TurnStarts);
            resumeLater(own, state);
        } else {
            fireNow(own, state, Signal::TurnStarts);
        }
    });
}

void fixDice(const Installed& own, StepRule& dice) {
    dice.list = [&own, usual = std::move(dice.list)](const State& state, const Task& task, Moves& moves) {
        const int roll = state[own.course].fixedRoll;
        if (roll == 0) {
            return usual(state, task, moves);
        }
        for (int red = std::max(1, roll - 6); red <= std::min(6, roll - 1); ++red) {
            moves.add(base::allThrows()[static_cast<std::size_t>((red - 1) * 6 + roll - red - 1)]);
        }
    };
    dice.play = [&own, usual = std::move(dice.play)](State& state, const Task& task, const Move& move) {
        state[own.course].fixedRoll == 0 ? usual(state, task, move) : base::resolveThrow(state, task, move);
    };
}

bool mayHearHarvest(const Installed& own, const State& state) {
    const bool isSeven = state.now.roll() == 7;
    if ((!isSeven && own.listens(signal::pays)) || own.mayHear(state, signal::settled, state.current)) {
        return true;
    }
    const auto mayHear = [&](Seat seat) {
        return !state.now.paid.contains(seat) && own.mayHear(state, signal::unpaid, seat);
    };
    return !isSeven && own.listens(signal::unpaid) && !engine::seatsWhere(state.seats(), mayHear).empty();
}

void followDice(const Installed& own, Rulebook& book) {
    if (own.listens(signal::picksUpDice)) {
        after(book.moves[Action::Roll],
              [&own](State& state, Seat, const Move&) { fireNow(own, state, signal::picksUpDice); });
    }
    if (own.uses("fix-roll")) {
        fixDice(own, book.steps[Step::Dice]);
    }
    if (own.listens(signal::rolled)) {
        book.hooks.afterDice.add([&own](State& state) { fireNow(own, state, signal::rolled); });
    }
    if (!own.listens(signal::pays) && !own.listens(signal::settled) && !own.listens(signal::unpaid)) {
        return;
    }
    const auto harvest = [&own](State& state) {
        IslandRun run(own, state);
        fireForHarvest(run);
        settle(run);
    };
    const Step harvested = book.steps.add(
        {.key = "own-harvest", .play = [harvest](State& state, const Task&, const Move&) { harvest(state); }});
    const auto follow = [&own, harvested, harvest](State& state) {
        // A number that a rule has pay is no roll.
        if (state[own.course].hearsMap && mayHearHarvest(own, state)) {
            state.agenda->hasNewTasks() ? state.schedule({.step = harvested, .seat = state.current}) : harvest(state);
        }
    };
    book.hooks.onHarvest.add(follow);
    book.hooks.onSeven.add(follow);
}

void followBuildings(const Installed& own, State& state, const BuildingChange& change) {
    if (!state[own.course].hearsMap) {
        return;
    }
    fireLater(own, state, [&](IslandRun& run) {
        if (!change.after) {
            run.noteRemoved(run.pieceAt(change.corner, *change.before, change.seat));
        } else if (!change.before || state.rules->pieces[*change.after].building->growsFrom == change.before) {
            fireForPiece(run, run.pieceAt(change.corner, *change.after, change.seat), true);
        }
    });
}

void followMove(const Installed& own, Rulebook& book, Action action) {
    MoveRule& rule = book.moves[action];
    if (const std::optional<FigureId> figure = rule.figure; figure && own.figureKinds[*figure] != rules::noKind) {
        // The rules come before the theft that the move sets off.
        rule.play = [&own, kind = own.figureKinds[*figure], usual = std::move(rule.play)](State& state, Seat seat,
                                                                                          const Move& move) {
            if (move.at != Spot()) {
                fireLater(own, state, [&](IslandRun& run) {
                    fireForPiece(run, rules::lyingOn(itemOf(move.at), kind, seat), false);
                });
            }
            usual(state, seat, move);
        };
    }
    if (!rule.play || !rule.piece || own.pieceKinds[*rule.piece] == rules::noKind ||
        book.pieces[*rule.piece].building) {
        return;
    }
    const bool builds = book.builtBy[*rule.piece] == action;
    after(rule, [&own, piece = *rule.piece, builds](State& state, Seat seat, const Move& move) {
        fireLater(own, state, [&](IslandRun& run) {
            if (builds) {
                fireForPiece(run, run.pieceAt(move.at, piece, seat), true);
            } else if (move.to.kind() == move.at.kind()) {
                run.noteRemoved(run.pieceAt(move.at, piece, seat));
                fireForPiece(run, run.pieceAt(move.to, piece, seat), false);
            }
        });
    });
}

void followPieces(const Installed& own, Rulebook& book) {
    if (own.listens(signal::found)) {
        book.hooks.revealed.add([&own](State& state, Seat seat, HexId hex) {
            const Item found = itemOf(hex);
            fireLater(own, state, [&](IslandRun& run) { run.fire(signal::found, {&found, 1}, seat); });
        });
    }
    const auto hearsPieces = [&](Signal signal) {
        return std::ranges::any_of(own.program.listeners(signal), [&](const rules::Listener& listener) {
            return own.namesPieces(*listener.event) || listener.event->natures.contains(Nature::Figure);
        });
    };
    const bool asksWhatIsNew = std::ranges::any_of(own.program.nodes, [&](const Node& node) {
        return node.is("new") && (node.kinds.empty() || own.namesPieces(node));
    });
    if (own.listens(signal::built) || hearsPieces(Signal::Placed) || hearsPieces(Signal::Removed) || asksWhatIsNew) {
        book.hooks.buildingChanged.add(std::bind_front(followBuildings, std::cref(own)));
        for (const Action action : book.moves.ids()) {
            followMove(own, book, action);
        }
    }
}

void followDeeds(const Installed& own, Rulebook& book) {
    const auto fireFor = [&own](State& state, Signal signal, Seat seat, const auto& subjectOf) {
        fireLater(own, state, [&](IslandRun& run) {
            const Item subject = subjectOf(run);
            run.fire(signal, {&subject, 1}, seat);
        });
    };
    if (own.listens(signal::played)) {
        after(book.moves[Action::Play], [fireFor](State& state, Seat seat, const Move& move) {
            fireFor(state, signal::played, seat, [&](const IslandRun& run) { return run.cardItem(move.card, seat); });
        });
    }
    if (own.listens(signal::bought)) {
        after(book.moves[Action::BuyCard], [fireFor](State& state, Seat seat, const Move&) {
            fireFor(state, signal::bought, seat, [](const IslandRun&) { return Item(); });
        });
    }
    if (own.listens(signal::traded)) {
        after(book.moves[Action::BankTrade], [fireFor](State& state, Seat seat, const Move& move) {
            fireFor(state, signal::traded, seat, [&](const IslandRun& run) { return run.goodItem(move.good); });
        });
    }
    if (own.listens(signal::acted)) {
        after(book.steps[Step::Turn], [&own](State& state, const Task& task, const Move& move) {
            if (move.action != Action::EndTurn && move.action != Action::Offer &&
                own.mayHear(state, signal::acted, task.seat)) {
                fireLater(own, state, [&](IslandRun& run) { run.fire(signal::acted); });
            }
        });
    }
}

void declareLeader(const Installed& own, State& state) {
    IslandRun run(own, state);
    const SeatSet leaders = engine::leadersAmong(state.seats(), [&](Seat seat) { return state.pointsOf(seat); });
    const SeatSet best = engine::leadersAmong(
        leaders, [&](Seat seat) { return adjusted(run, signal::tieBreak, {}, seat, 0, leaders.size() > 1); });
    std::size_t places = 0;
    while (!best.contains(state.seatAfter(places))) {
        ++places;
    }
    state.declareWinner(state.seatAfter(places));
}

void followTurnsEnd(const Installed& own, Rulebook& book) {
    if (own.listens(Signal::TurnEnds)) {
        MoveRule& rule = book.moves[Action::EndTurn];
        rule.play = [&own, usual = std::move(rule.play)](State& state, Seat seat, const Move& move) {
            if (!own.mayHear(state, Signal::TurnEnds, seat)) {
                return usual(state, seat, move);
            }
            state.now.deeds = 0;
            state.agenda->tasks.back().step = Step::CloseTurn;
            fireNow(own, state, Signal::TurnEnds);
        };
    }
    if (own.uses("end-game")) {
        const Step counting = book.steps.add(
            {.key = "own-end", .play = [&own](State& state, const Task&, const Move&) { declareLeader(own, state); }});
        book.hooks.turnCloses.add([&own, counting](State& state) {
            if (state[own.course].isEnding) {
                fireNow(own, state, Signal::GameEnds);
                state.schedule({.step = counting, .seat = state.current});
            }
        });
    }
}

} // namespace

bool hasEndedByRule(const State& state) {
    const Installed* own = state.rules->parts.find<Installed>();
    return own != nullptr && state[own->course].isEnding;
}

void resumeLater(const Installed& own, State& state) {
    if (!isRunning(own, state)) {
        state.schedule({.step = own.resuming, .seat = state.current});
    }
}

bool isRunning(const Installed& own, const State& state) {
    // The module's three steps are numbered in a row.
    return std::ranges::any_of(state.agenda->tasks,
                               [&](const Task& task) { return task.step >= own.resuming && task.step <= own.drawing; });
}

void settle(IslandRun& run) {
    State& state = run.state;
    if (const Node* question = run.proceed()) {
        state.schedule(
            {.step = question->word->asksChance ? run.own.drawing : run.own.choosing, .seat = run.askedBy(*question)});
    } else if (run.isPaused()) {
        state.schedule({.step = run.own.resuming, .seat = state.current});
    } else if (run.own.takesStock) {
        takeStock(run);
    }
}

void fireForHexes(IslandRun& run, int number) {
    if (run.own.listens(signal::pays)) {
        const rules::Run::Found hexes(run);
        const std::size_t first = run.items.size();
        run.state.forHexesNumbered(static_cast<std::size_t>(number), [&](HexId hex) {
            const Ground& ground = run.state.grounds[hex];
            if (!ground.hidden && !ground.blocked && (hex != run.state.robber() || run.book.hexes[hex].defiesRobber)) {
                run.add(itemOf(hex));
            }
        });
        if (run.items.size() > first) {
            run.fire(signal::pays, std::span(run.items).subspan(first));
        }
    }
}

void fireForHarvest(IslandRun& run) {
    const State& state = run.state;
    if (state.now.roll() != 7) {
        fireForHexes(run, static_cast<int>(state.now.roll()));
        inTurnOrder(state, [&](Seat seat) {
            if (!state.now.paid.contains(seat) && run.own.mayHear(state, signal::unpaid, seat)) {
                run.fire(signal::unpaid, {}, seat);
            }
        });
    }
    run.fire(signal::settled);
}

void fireForPiece(IslandRun& run, const Item& piece, bool isBuilt) {
    if (piece.kind == rules::noKind) {
        return;
    }
    if (isBuilt) {
        run.fire(signal::built, {&piece, 1}, piece.owner);
    }
    run.notePlaced(piece);
}

void installCourse(Installed& own, Rulebook& book) {
    followSetUp(own, book);
    followDice(own, book);
    followPieces(own, book);
    followDeeds(own, book);
    followTurnsEnd(own, book);
}

} // namespace tilewright::catan::own
