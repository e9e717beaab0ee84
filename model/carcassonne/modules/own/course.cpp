#include "model/carcassonne/modules/own/table_run.h"
#include "model/carcassonne/play/turn.h"

/// The moments of a game at which the designer's rules fire.
namespace tilewright::carcassonne::own {
namespace {

void fireForNewTile(TableRun& run, Signal signal) {
    const Item tile = tileItem(run.newest());
    run.fire(signal, {&tile, 1});
}

void fireForFeatures(TableRun& run, Signal signal, const auto& nodes, const auto& counts) {
    if (!run.own.listens(signal)) {
        return;
    }
    rules::Run::Found features(run);
    const std::size_t first = run.items.size();
    run.startSifting();
    for (const Node node : nodes) {
        if (counts(run.board.region(node))) {
            run.addFeature(node, first);
        }
    }
    if (run.items.size() > first) {
        run.fire(signal, std::span(run.items).subspan(first));
    }
}

void fireForFinished(TableRun& run, Signal signal) {
    fireForFeatures(run, signal, run.board.justFinished(), [](const Region& region) { return !region.isConverted; });
}

void fireAndSettle(const Installed& own, State& state, const auto& fire) {
    TableRun run(own, state);
    fire(run);
    if (!run.memory.frames.empty()) {
        settle(run);
    }
}

/// What calls for rules at some moment: any turn, a new tile that passes a sieve, or a finished feature.
struct Cue {
    bool isAlways = false;
    std::uint64_t sieve = 0;
    bool isFinishing = false;
    /// So does a feature that is held back from being finished.
    bool reviews = false;
};

void at(engine::Hooks<void(State&)>& moment, const Installed& own, Cue cue, auto fire) {
    if (cue.isAlways || cue.sieve != 0 || cue.isFinishing || cue.reviews) {
        moment.add([&own, cue, fire](State& state) {
            if (cue.isAlways || (state.newTile().table->sieve & cue.sieve) != 0 ||
                ((cue.isFinishing || cue.reviews) && !state.board.justFinished().empty()) ||
                (cue.reviews && !state[own.held].empty())) {
                fireAndSettle(own, state, fire);
            }
        });
    }
}

/// What fires in the middle of one of the game's own steps is run after it.
void resumeLater(TableRun& run) {
    const auto& tasks = run.state.agenda.tasks;
    if (!run.memory.frames.empty() && std::ranges::find(tasks, run.own.resuming, &Task::step) == tasks.end()) {
        run.state.schedule({run.own.resuming});
    }
}

void beginTurn(const Installed& own, State& state) {
    if (state.turn.extraTiles > 0) {
        return;
    }
    state[own.memory.lists].beginTurn();
    if (state.turns == 0 || own.listens(Signal::TurnStarts)) {
        fireAndSettle(own, state, [](TableRun& run) {
            if (run.state.turns == 0) {
                run.fire(Signal::GameStarts);
            }
            run.fire(Signal::TurnStarts);
        });
    }
}

void findVictors(TableRun& run) {
    run.awardTitles();
    for (const rules::Listener& listener : run.program.listeners(Signal::Wins)) {
        for (const Seat seat : run.state.seats()) {
            if (run.applies(listener, {}, seat, [] {})) {
                run.tell(rules::Deed::What::Fired, rules::playerItem(seat));
                run.tell(rules::Deed::What::Won, rules::playerItem(seat));
                run.state.victors.insert(seat);
                run.endGame();
            }
        }
    }
}

bool usesWord(const rules::Program& program, std::string_view key) {
    return std::ranges::any_of(program.nodes, [&](const Clause& node) { return node.is(key); });
}

void followPlay(const Installed& own, Rulebook& book) {
    if (own.listens(Signal::Placed) || usesWord(own.program, "new")) {
        book.hooks.figurePlaced.add([&own](State& state) {
            TableRun run(own, state);
            run.notePlaced(run.itemOf(state.figures.back()));
            resumeLater(run);
        });
    }
    if (own.listens(Signal::Gains)) {
        book.hooks.pointsGiven.add([&own](State& state, const Event& score) {
            if (score.points > 0 && !state.isOver && !state[own.isRefereed]) {
                TableRun run(own, state);
                run.noteGain(KindId::Points, score.seat, state.scores[score.seat] - score.points);
                resumeLater(run);
            }
        });
    }
    if (own.listens(Signal::Removed) || own.listens(signal::returns)) {
        book.hooks.figureLeaves.add([&own](State& state, FigureIndex index) {
            if (state[own.isRefereed]) {
                return;
            }
            TableRun run(own, state);
            const Item figure = run.itemOf(state.figure(index));
            if (state.task.step == Step::Score) {
                run.fire(signal::returns, {&figure, 1}, figure.owner);
            }
            run.noteRemoved(figure);
            resumeLater(run);
        });
    }
}

} // namespace

Installed::Installed(const Design& played, Rulebook& book)
    : design(played), program(*played.program), memory(rules::Memory::reserve(book.plan, program)),
      pieceOf(program.kinds.size(), noPiece), kindOf(book.pieces.size(), rules::noKind) {
    for (const auto& [id, key] : design.pieces) {
        if (const std::optional<PieceKind> piece = book.pieces.find(key)) {
            pieceOf[indexOf(id)] = *piece;
            kindOf[indexOf(*piece)] = id;
            (program.kinds[id].isToken ? tokenBits : figureBits) |= Clause::bitOf(id);
        }
    }
    installTelling(*this, book);
    installQuestions(*this, book);
    installNotableTiles(*this, book);
    installSites(*this, book);
    installCourse(*this, book);
    installAdjustments(*this, book);
    installBans(*this, book);
    installForesight(*this, book);
    installRefereeing(*this, book);
}

std::uint64_t Installed::sieveFor(Signal signal) const {
    std::uint64_t sieve = 0;
    for (const rules::Listener& listener : program.listeners(signal)) {
        sieve |= listener.event->hint;
    }
    return sieve;
}

void settle(TableRun& run) {
    if (const Clause* question = run.proceed()) {
        run.state.schedule({question->word->asksChance ? run.own.drawing : run.own.choosing, run.askedBy(*question)});
    } else if (!run.program.titles.empty()) {
        run.awardTitles();
    }
}

void fireAt(TableRun& run, Step step) {
    if (step == Step::BeforeScoring) {
        fireForNewTile(run, signal::afterFollower);
    } else if (step == Step::FeaturesFinish) {
        fireForNewTile(run, signal::beforeScoring);
        fireForFinished(run, signal::finished);
    } else if (step == Step::AfterScoring) {
        fireForFinished(run, signal::scored);
        fireForNewTile(run, signal::afterScoring);
    } else if (step == Step::TurnCloses) {
        run.fire(Signal::TurnEnds);
    }
}

void beginEnding(TableRun& run) {
    run.memory.frames.clear();
    run.memory.beginTurn();
    run.fire(Signal::GameEnds);
}

void installCourse(Installed& own, Rulebook& book) {
    auto& steps = book.steps;
    const rules::Program& program = own.program;
    const bool mayHold = own.listens(signal::neverFinished) || hasJoiningTokens(program);
    const bool fires =
        std::ranges::any_of(program.rules, [](const auto& rule) { return rule.is("when") || rule.is("may"); });
    own.held = book.plan.list<Node>(mayHold ? TileTable::mostParts * book.most.tiles : 0);
    book.most.finishedFromAfar = mayHold || !own.design.sites.empty() ? TileTable::mostParts * book.most.tiles : 0;
    if (mayHold) {
        own.hasScored = book.slotForTile<bool>();
        steps[Step::Score].run.add([&own](State& state) { state[own.hasScored] = true; });
    }
    if (usesWord(program, "extra-tile")) {
        own.drawsAgain = book.slotForTurn<bool>();
        steps[Step::TileDone].run.add([&own](State& state) {
            // If the builder has just earned a tile, this one waits until that is played.
            if (!state.isBetweenTiles && std::exchange(state[own.drawsAgain], false) && state.pack.tilesToDraw() > 0) {
                grantExtraTile(state);
            }
        });
    }
    if (own.listens(Signal::GameStarts) || own.listens(Signal::TurnStarts)) {
        steps[Step::BeforeDraw].run.add([&own](State& state) { beginTurn(own, state); });
    } else if (fires) {
        // That spares every turn a step.
        book.hooks.tileLaid.add([&own](State& state) {
            if (state.turn.extraTiles == 0) {
                state[own.memory.lists].beginTurn();
            }
        });
    }
    at(book.hooks.tilePlayed, own,
       {own.listens(signal::pairCompleted), own.sieveFor(signal::tileLaid) | own.sieveFor(signal::extended), false,
        mayHold},
       [mayHold](TableRun& run) {
           if (mayHold) {
               reviewFinished(run);
           }
           fireForNewTile(run, signal::tileLaid);
           fireForPair(run);
           fireForFeatures(run, signal::extended, run.state.newTile().nodes(),
                           [](const Region& region) { return region.nodes > 1; });
       });
    const auto atStep = [&](Step step, Cue cue) {
        at(steps[step].run, own, cue, [step, reviews = cue.reviews](TableRun& run) {
            if (reviews) {
                reviewFinished(run);
            }
            fireAt(run, step);
        });
    };
    atStep(Step::BeforeScoring, {.sieve = own.sieveFor(signal::afterFollower)});
    atStep(Step::FeaturesFinish, {false, own.sieveFor(signal::beforeScoring), own.listens(signal::finished), mayHold});
    atStep(Step::AfterScoring, {false, own.sieveFor(signal::afterScoring), own.listens(signal::scored)});
    atStep(Step::TurnCloses, {own.listens(Signal::TurnEnds)});
    at(steps[Step::AfterTurn].run, own, {own.listens(Signal::Wins) || !program.titles.empty()}, findVictors);
    at(steps[Step::Ending].run, own, {fires}, beginEnding);
    steps[Step::End].run.add([&own](State& state) { TableRun(own, state).scoreHoldings(); });
    followPlay(own, book);
}

const RuleModule& module() {
    static const RuleModule rules{.facts = {.word = {"own", "Own rules"}},
                                  .prepare = prepareTiles,
                                  .addPieces = addPieces,
                                  .amendTile = amendTile,
                                  .install = [](const Scenario&, Rulebook& book) {
                                      if (book.design) {
                                          book.parts.need<Installed>(*book.design, book);
                                      }
                                  }};
    return rules;
}

} // namespace tilewright::carcassonne::own
