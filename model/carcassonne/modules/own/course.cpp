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

/// Adds a hook only if some rule listens, and settles what it fires.
void at(engine::Hooks<void(State&)>& moment, const Installed& own, bool isNeeded, auto fire) {
    if (isNeeded) {
        moment.add([&own, fire](State& state) {
            TableRun run(own, state);
            fire(run);
            if (!run.memory.frames.empty()) {
                settle(run);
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

void beginTurn(TableRun& run) {
    if (run.state.turn.extraTiles > 0) {
        return;
    }
    run.beginTurn();
    if (run.state.turns == 0) {
        run.fire(Signal::GameStarts);
    }
    run.fire(Signal::TurnStarts);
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

void followFigures(const Installed& own, Rulebook& book) {
    if (own.listens(Signal::Placed) || usesWord(own.program, "new")) {
        book.hooks.figurePlaced.add([&own](State& state) {
            TableRun run(own, state);
            run.notePlaced(run.itemOf(state.figures.back()));
            resumeLater(run);
        });
    }
    if (own.listens(Signal::Removed)) {
        book.hooks.figureLeaves.add([&own](State& state, FigureIndex figure) {
            TableRun run(own, state);
            run.noteRemoved(run.itemOf(state.figure(figure)));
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
        }
    }
    installTelling(*this, book);
    installQuestions(*this, book);
    installSites(*this, book);
    installCourse(*this, book);
    installStandingRules(*this, book);
    installForesight(*this, book);
}

void settle(TableRun& run) {
    if (const Clause* question = run.proceed()) {
        run.state.schedule({question->word->asksChance ? run.own.drawing : run.own.choosing, run.askedBy(*question)});
    } else {
        run.awardTitles();
    }
}

void beginEnding(TableRun& run) {
    run.memory.frames.clear();
    run.beginTurn();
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
            if (std::exchange(state[own.drawsAgain], false) && state.pack.tilesToDraw() > 0) {
                grantExtraTile(state);
            }
        });
    }
    at(steps[Step::BeforeDraw].run, own, fires, beginTurn);
    at(book.hooks.tilePlayed, own,
       mayHold || own.listens(signal::tileLaid) || own.listens(signal::extended) || own.listens(signal::pairCompleted),
       [mayHold](TableRun& run) {
           if (mayHold) {
               reviewFinished(run);
           }
           fireForNewTile(run, signal::tileLaid);
           fireForPair(run);
           fireForFeatures(run, signal::extended, run.state.newTile().nodes(),
                           [](const Region& region) { return region.nodes > 1; });
       });
    at(steps[Step::BeforeScoring].run, own, own.listens(signal::afterFollower),
       [](TableRun& run) { fireForNewTile(run, signal::afterFollower); });
    at(steps[Step::FeaturesFinish].run, own,
       mayHold || own.listens(signal::beforeScoring) || own.listens(signal::finished), [mayHold](TableRun& run) {
           if (mayHold) {
               reviewFinished(run);
           }
           fireForNewTile(run, signal::beforeScoring);
           fireForFinished(run, signal::finished);
       });
    at(steps[Step::AfterScoring].run, own, own.listens(signal::scored) || own.listens(signal::afterScoring),
       [](TableRun& run) {
           fireForFinished(run, signal::scored);
           fireForNewTile(run, signal::afterScoring);
       });
    at(steps[Step::TurnCloses].run, own, own.listens(Signal::TurnEnds),
       [](TableRun& run) { run.fire(Signal::TurnEnds); });
    at(steps[Step::AfterTurn].run, own, own.listens(Signal::Wins) || !program.titles.empty(), findVictors);
    at(steps[Step::Ending].run, own, fires, beginEnding);
    steps[Step::End].run.add([&own](State& state) { TableRun(own, state).scoreHoldings(); });
    followFigures(own, book);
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
