#include "model/carcassonne/bots/judge.h"
#include "model/carcassonne/modules/own/telling.h"
#include "model/carcassonne/play/narration.h"
#include "model/carcassonne/play/scene.h"
#include "model/carcassonne/play/wares.h"
#include "model/common/per_thread.h"
#include "model/rules/payments.h"
#include "model/rules/wording.h"

/// The moves by which players and chance answer the designer's rules. A move's `item` is the index of its answer, or
/// the answer's number if the move holds the rest of it. Its `amount` is the rule, or for chance the answer's weight.
namespace tilewright::carcassonne::own {
namespace {

using rules::Answer;

std::vector<Answer>& listedAnswers() {
    return perThread([] { return std::vector<Answer>(); });
}

struct MoveKinds {
    MoveKind plain{};
    MoveKind onTile{};
    MoveKind onPlace{};
    MoveKind chance{};
};

/// There may be many places to list, so the move says which one it is.
bool holdsWholeAnswer(const Clause* effect) {
    return effect != nullptr && (effect->is("put") || effect->is("move"));
}

/// A move with what it answers, and the run that stands at that question.
struct Answered {
    Answered(const Installed& own, const State& state, const Move& move)
        : run(own, state), isInstead(state.task.step == Step::Act),
          question(isInstead ? *own.program.rules[static_cast<std::size_t>(move.amount)].root : run.takeUpQuestion()),
          effect(question.asks.opening) {
        if (isInstead) {
            run.scope.referents[rules::Slot::Subject] = tileItem(run.newest());
        }
        if (holdsWholeAnswer(effect)) {
            const int tile = run.tileAt(move.at);
            answer.item = move.part != noPart ? featureItem(run.tile(tile).node(move.part)) : tileItem(tile);
            answer.item.type = move.part == noPart && state.rules->moves[move.kind].target == Target::Place
                                   ? Type::Corner
                                   : answer.item.type;
            answer.kind = own.kindOf[indexOf(move.piece)];
            answer.number = move.item;
        } else {
            run.listAnswers(question, listedAnswers());
            answer = listedAnswers()[static_cast<std::size_t>(move.item)];
        }
    }

    const rules::PlayedRule& rule() const { return run.program.rules[question.rule]; }
    bool is(std::string_view word) const { return effect != nullptr && effect->is(word); }

    TableRun run;
    bool isInstead;
    const Clause& question;
    const Clause* effect;
    Answer answer;
};

[[gnu::flatten]] void addMoves(TableRun& run, const MoveKinds& kinds, const Clause& question, Moves& moves) {
    run.listAnswers(question, listedAnswers());
    listedAnswers().resize(std::min<std::size_t>(listedAnswers().size(), std::numeric_limits<std::int16_t>::max()));
    const bool isWhole = !listedAnswers().empty() && holdsWholeAnswer(question.asks.opening);
    for (int index = 0; const Answer& answer : listedAnswers()) {
        const auto item = static_cast<std::int16_t>(isWhole ? answer.number : index++);
        Move move{.kind = kinds.plain, .item = item, .amount = question.rule};
        const Item spot = answer.item.spot();
        if (question.word->asksChance) {
            move.kind = kinds.chance;
            move.amount = answer.weight;
        } else if (rules::places.contains(spot.type)) {
            const bool isPart = spot.type == Type::Feature;
            move.kind = answer.item.type == Type::Tile ? kinds.onTile : kinds.onPlace;
            move.at = run.tile(isPart ? run.tileOf(spot.place) : spot.place).at;
            move.part = isPart ? run.board.indexOfPart(spot.place) : noPart;
            move.piece = answer.kind == rules::noKind ? noPiece : run.own.pieceOf[indexOf(answer.kind)];
        }
        moves.add(move);
    }
}

void offerWaiting(const Installed& own, const MoveKinds& kinds, const State& state, Moves& moves) {
    TableRun run(own, state);
    if (run.memory.frames.empty()) {
        return;
    }
    const Clause& question = run.takeUpQuestion();
    if (question.word->offer != nullptr && question.word->asksChance == (state.task.step == own.drawing) &&
        run.askedBy(question) == state.decider()) {
        addMoves(run, kinds, question, moves);
        if (!moves.empty() && question.asks.mayDecline) {
            moves.add(Move());
        }
    }
}

void offerInstead(const Installed& own, const MoveKinds& kinds, const State& state, Moves& moves) {
    TableRun run(own, state);
    const Item tile = run.scope.referents[rules::Slot::Subject] = tileItem(run.newest());
    std::optional<rules::RuleIndex> last;
    for (const auto& [rule, moment] : own.program.listeners(signal::insteadOfFollower)) {
        if (rule != last && run.matches(tile, *moment)) {
            addMoves(run, kinds, *own.program.rules[*(last = rule)].root, moves);
        }
    }
}

void answer(const Installed& own, State& state, const Move& move) {
    Answered answered(own, state, move);
    if (answered.isInstead) {
        answered.run.use(answered.question, answered.answer);
    } else {
        answered.run.answerQuestion(&answered.answer);
    }
    settle(answered.run);
}

const Clause& branchOf(const Answered& answered) {
    return *answered.effect->blanks[0][static_cast<std::size_t>(answered.answer.number)];
}

/// What a saved game calls an answer that is no place.
std::string spellingOf(const Answered& answered) {
    const Answer& answer = answered.answer;
    const rules::Kinds& kinds = answered.run.program.kinds;
    if (answered.is("either")) {
        return spellingOfBranch(*answered.effect, static_cast<std::size_t>(answer.number));
    }
    if (answered.question.word->asksChance) {
        return spellingOfFace(kinds[answer.kind], static_cast<std::size_t>(answer.number));
    }
    if (answer.item.type == Type::Thing) {
        const bool isCard = kinds[answer.item.kind].nature == Nature::Deck;
        return kinds[answer.item.kind].id + (isCard ? ' ' + std::to_string(answer.item.face + 1) : "") +
               (answer.item.ground == Type::Corner ? " at the corner" : "");
    }
    return answer.item.type == Type::Player   ? std::to_string(answer.item.place + 1)
           : answered.is("move")              ? std::to_string(answer.number + 1)
           : answer.item.type == Type::Corner ? "corner"
                                              : "";
}

void record(const Installed& own, const State& state, const Move& move, RecordedChoice& choice) {
    const Answered answered(own, state, move);
    choice.rule = answered.rule().id;
    choice.answer = spellingOf(answered);
    if (const Item& item = answered.answer.item; item.type == Type::Thing && item.owner != nobody) {
        choice.owner = item.owner + 1;
    }
}

Text labelOf(const Answered& answered) {
    const Answer& answer = answered.answer;
    const rules::Kinds& kinds = answered.run.program.kinds;
    if (answered.question.word->asksChance) {
        return Text::own(spellingOf(answered));
    }
    if (answered.is("either")) {
        return Text::own(branchOf(answered)[0].text);
    }
    if (answer.item.type == Type::Player) {
        return answered.effect == &answered.question
                   ? playerName(answer.item.seat())
                   : Text("{}: {}", answered.rule().label, playerName(answer.item.seat()));
    }
    const bool isOneOfSeveral = answered.is("put") && answered.effect->kinds.size() > 1;
    return isOneOfSeveral ? Text("{}: {}", answered.rule().label, kinds[answer.kind].name) : answered.rule().label;
}

Text describeAnswer(const Answered& answered) {
    const Answer& answer = answered.answer;
    const TableRun& run = answered.run;
    const rules::Kinds& kinds = run.program.kinds;
    const Text what = answered.effect == nullptr ? Text("use it")
                      : answered.is("roll")      ? Text("roll {}", labelOf(answered))
                      : answered.is("draw")      ? Text("draw {}", labelOf(answered))
                      : answered.is("either")    ? Text("decide on “{}”", labelOf(answered))
                      : answered.is("choose")    ? Text("choose {}", inWords(run, answer.item))
                      : answered.is("move")
                          ? Text("move {} to {}", withArticle(kinds[answer.kind]), inWords(run, answer.item))
                          : Text("put {} on {}", withArticle(kinds[answer.kind]), inWords(run, answer.item));
    return Text("“{}”: {}", answered.rule().label, what);
}

MoveLook lookOfAnswer(const Answered& answered, const Move& move) {
    const State& state = answered.run.state;
    const Anchor anchor = anchorOf(answered.run, answered.answer.item);
    const Look look = move.piece == noPiece ? Look() : state.rules->pieces[move.piece].look;
    return {anchor, {.look = look, .anchor = anchor, .owner = state.decider()}};
}

void sellMays(const Installed& own, const MoveKinds& kinds, const State& state, Seat seat, Wares& wares) {
    for (const rules::RuleIndex index : own.program.ruleIndices()) {
        const rules::PlayedRule& rule = own.program.rules[index];
        Ware ware{.name = rule.label, .isBoughtBy = [kinds, index](const Move& move) {
                      return (move.kind == kinds.plain || move.kind == kinds.onTile || move.kind == kinds.onPlace) &&
                             move.amount == index;
                  }};
        for (const auto& [id, amount] : fixedPaymentsOf(own.program, rule)) {
            const rules::Kind& kind = own.program.kinds[id];
            const PieceKind piece = own.pieceOf[indexOf(id)];
            ware.price.push_back({kind.name, amount, TableRun(own, state).counter(id, seat),
                                  piece == noPiece ? Look() : state.rules->pieces[piece].look, kind.plural});
        }
        if (!ware.price.empty()) {
            ware.remark = rules::inWords(own.program, *rule.root);
            wares.push_back(std::move(ware));
        }
    }
}

Text questionIn(const Installed& own, const State& state) {
    TableRun run(own, state);
    const Clause* question = &run.takeUpQuestion();
    const Text& name = own.program.rules[question->rule].label;
    if (question->type == Type::Sentence) {
        return Text("use “{}”, or pass", name);
    }
    if (question->is("either")) {
        return Text("decide for “{}”", name);
    }
    const Text what = question->is("choose") ? Text("choose")
                      : question->is("put")  ? Text("put {} down", namesIn(own.program, *question))
                      : question->is("move") ? Text("move a piece")
                      : question->is("roll") ? Text("roll")
                                             : Text("draw\vtake");
    return Text(question->asks.mayDecline ? "{} for “{}”, or pass" : "{} for “{}”", what, name);
}

} // namespace

void installQuestions(Installed& own, Rulebook& book) {
    const auto asks = [](const Clause& node) { return node.word != nullptr && node.word->offer != nullptr; };
    own.resuming = book.addAutomaticStep("own-rules", [&own](State& state) {
        TableRun run(own, state);
        settle(run);
    });
    if (std::ranges::none_of(own.program.nodes, asks)) {
        return;
    }
    const auto rate = [&own](Judge& judge, const Move& move) {
        return judge.leadAfterTasks(move, std::array{own.resuming, own.choosing, own.drawing});
    };
    MoveKinds kinds;
    for (const auto& [kind, rule] : {std::pair(&kinds.plain, answerRules[0]),
                                     {&kinds.onTile, answerRules[1]},
                                     {&kinds.onPlace, answerRules[2]},
                                     {&kinds.chance, answerRules[3]}}) {
        *kind = book.moves.add(
            {.key = rule.key,
             .title = Text(rule.title),
             .target = rule.target,
             .describe = [&own](const State& state,
                                const Move& move) { return describeAnswer(Answered(own, state, move)); },
             .play = [&own](State& state, const Move& move) { answer(own, state, move); },
             .rate = rate,
             .record = std::bind_front(record, std::cref(own)),
             .look = [&own](const State& state,
                            const Move& move) { return lookOfAnswer(Answered(own, state, move), move); },
             .label = [&own](const State& state, const Move& move) { return labelOf(Answered(own, state, move)); }});
    }
    own.answers = {kinds.plain, kinds.onTile, kinds.onPlace};
    addSeller(book, std::bind_front(sellMays, std::cref(own), kinds));
    StepRule step{.key = "own-choice",
                  .playsOnlyMove = true,
                  .ratePass = [rate](Judge& judge) { return rate(judge, Move()); },
                  .question = std::bind_front(questionIn, std::cref(own)),
                  .recordPass =
                      [&own](const State& state, RecordedChoice& choice) {
                          choice.rule = own.program.rules[TableRun(own, state).takeUpQuestion().rule].id;
                      }};
    step.run = book.steps[own.resuming].run;
    const auto offer = [&own, kinds](const State& state, Moves& moves) { offerWaiting(own, kinds, state, moves); };
    own.choosing = book.addStep(step, offer);
    step.key = "own-chance";
    step.kind = StepKind::Chance;
    step.playsOnlyMove = false;
    own.drawing = book.addStep(step, offer);
    book.moves[MoveKind::Pass].play = [&own, usual = book.moves[MoveKind::Pass].play](State& state, const Move& move) {
        if (state.task.step == own.choosing) {
            TableRun run(own, state);
            run.answerQuestion(nullptr);
            settle(run);
        } else if (usual) {
            usual(state, move);
        }
    };
    if (own.listens(signal::insteadOfFollower)) {
        book.steps[Step::Act].offer.add(
            [&own, kinds, sieve = own.sieveFor(signal::insteadOfFollower)](const State& state, Moves& moves) {
                if ((state.newTile().table->sieve & sieve) != 0) {
                    offerInstead(own, kinds, state, moves);
                }
            });
    }
}

} // namespace tilewright::carcassonne::own
