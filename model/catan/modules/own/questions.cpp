/// The moves by which players and chance answer the designer's rules.

#include "model/catan/modules/own/island_run.h"
#include "model/catan/play/wares.h"
#include "model/common/per_thread.h"
#include "model/rules/payments.h"
#include "model/rules/wording.h"

namespace tilewright::catan::own {
namespace {

using rules::Answer;

std::vector<Answer>& listedAnswers() {
    return perThread([] { return std::vector<Answer>(); });
}

constexpr std::uint8_t none = 0xff;

/// A move holds its whole answer, so that it can be worded and recorded without its game. Beside its places and its
/// player, that lies in the bytes which the game's own moves use for dice, goods and cards.
struct Held {
    std::uint16_t question = 0;
    std::uint8_t kind = none;
    /// The index of a branch or of a face.
    std::uint8_t number = 0;

    explicit Held(const Move& move)
        : question(static_cast<std::uint16_t>(move.red << 8 | move.yellow)), kind(static_cast<std::uint8_t>(move.good)),
          number(static_cast<std::uint8_t>(move.card)) {}
    Held(std::uint16_t asked, KindId named, int index)
        : question(asked), kind(static_cast<std::uint8_t>(named)), number(static_cast<std::uint8_t>(index)) {}

    Move into(Move move) const {
        move.red = static_cast<std::uint8_t>(question >> 8);
        move.yellow = static_cast<std::uint8_t>(question);
        move.good = static_cast<Good>(kind);
        move.card = static_cast<Card>(number);
        return move;
    }
};

/// A question's index is kept as its node's value, which a word has no other use for.
std::uint16_t indexOfQuestion(const Node& question) {
    return static_cast<std::uint16_t>(question.value);
}

/// One for each of the listed answers.
void forEachMove(IslandRun& run, const Node& question, Action action, const auto& visit) {
    run.listAnswers(question, listedAnswers());
    const Node* effect = question.asks.opening;
    const bool isMove = effect != nullptr && effect->is("move") && !listedAnswers().empty();
    std::vector<Item> movers;
    if (isMove && !run.guarded([&] { return !(movers = thingsToMove(run, *effect)).empty(); })) {
        return;
    }
    for (const Answer& answer : listedAnswers()) {
        const Item& item = answer.item;
        Move move{.action = action,
                  .seat = item.type == Type::Player || item.type == Type::Thing ? item.owner : nobody,
                  .at = spotOf(item)};
        Held held(indexOfQuestion(question), answer.kind != rules::noKind ? answer.kind : item.kind,
                  item.type == Type::Thing ? item.face : answer.number);
        if (isMove) {
            const Item& mover = movers[static_cast<std::size_t>(answer.number)];
            held.number = mover.face;
            move.seat = move.seat == nobody ? mover.owner : move.seat;
            move.to = spotOf(mover) == Spot() ? Spot() : std::exchange(move.at, spotOf(mover));
        }
        visit(held.into(move), answer);
    }
}

[[gnu::flatten]] void addMoves(IslandRun& run, const Node& question, Action action, Moves& moves) {
    if (question.word->asksChance) {
        run.listAnswers(question, listedAnswers());
        for (const Answer& face : listedAnswers()) {
            moves.addWeighted(Held(indexOfQuestion(question), face.kind, face.number).into({.action = action}),
                              face.weight);
        }
        return;
    }
    const std::size_t first = moves.size();
    const bool mayRepeat = question.asks.opening != nullptr && question.asks.opening->is("move");
    forEachMove(run, question, action, [&](const Move& move, const Answer&) {
        if (!mayRepeat || move.to != Spot() || std::ranges::count(moves.all().subspan(first), move) == 0) {
            moves.add(move);
        }
    });
}

Answer answerIn(IslandRun& run, const Node& question, const Move& move) {
    const Held held(move);
    if (question.asks.opening == nullptr || question.word->asksChance || question.asks.opening->is("either")) {
        return {.kind = held.kind == none ? rules::noKind : static_cast<KindId>(held.kind), .number = held.number};
    }
    std::optional<Answer> meant;
    forEachMove(run, question, move.action,
                [&](const Move& listed, const Answer& answer) { meant = !meant && listed == move ? answer : meant; });
    return meant.value();
}

void offerMays(const Installed& own, Signal moment, const State& state, Seat seat, Moves& moves) {
    std::optional<RuleIndex> last;
    for (const auto& [rule, event] : own.program.listeners(moment)) {
        const Node& may = *own.program.rules[rule].root;
        if (own.isOpen(state, rule, seat) && std::exchange(last, rule) != rule &&
            (may[3].word != nullptr ||
             usesSoFar(own.program, may, &state[own.memory.numbers], seat, state.turn) < may[3].value)) {
            IslandRun run(own, state);
            addMoves(run, may, own.use, moves);
        }
    }
}

void useMay(const Installed& own, State& state, const Move& move) {
    IslandRun run(own, state);
    const Node& may = questionOf(own, move);
    run.use(may, answerIn(run, may, move));
    settle(run);
}

void offerWaiting(const Installed& own, Action action, const State& state, Moves& moves) {
    IslandRun run(own, state);
    if (run.memory.frames.empty()) {
        return;
    }
    // What the question was about may have changed since it came up. The step is then dropped, and the rules go on.
    const Node& question = run.takeUpQuestion();
    if (question.word->offer != nullptr && question.word->asksChance == (state.task().step == own.drawing)) {
        addMoves(run, question, action, moves);
        if (moves.size() > 0 && question.asks.mayDecline) {
            moves.add(Action::Done);
        }
    }
}

void answerWaiting(const Installed& own, State& state, const Move& move) {
    IslandRun run(own, state);
    if (move.action == Action::Done) {
        run.answerQuestion(nullptr);
    } else {
        const Answer answer = answerIn(run, run.takeUpQuestion(), move);
        run.answerQuestion(&answer);
    }
    settle(run);
}

/// A move with what it answers.
struct Answered {
    Answered(const Installed& installed, const Move& made)
        : own(installed), move(made), held(made), question(questionOf(own, made)), effect(question.asks.opening),
          kind(held.kind == none ? nullptr : &own.program.kinds[static_cast<KindId>(held.kind)]) {}

    const rules::PlayedRule& rule() const { return own.program.rules[question.rule]; }
    bool is(std::string_view word) const { return effect != nullptr && effect->is(word); }

    /// What a saved game calls an answer that is no place and no player.
    std::string spelling() const {
        if (is("either")) {
            return rules::spellingOfBranch(*effect, held.number);
        }
        if (question.word->asksChance) {
            return rules::spellingOfFace(*kind, held.number);
        }
        const bool showsFace = kind != nullptr && held.number != rules::faceDown &&
                               (kind->nature == Nature::Deck || held.number > 0) && !is("put");
        return kind == nullptr ? ""
               : !showsFace    ? kind->id
                               : kind->id + ' ' +
                                  (kind->nature == Nature::Deck ? rules::spellingOfFace(*kind, held.number)
                                                                : std::to_string(held.number));
    }

    Text label() const {
        Text detail;
        if (is("either")) {
            detail = Text::own((*effect->blanks[0][held.number])[0].text);
        } else if (question.word->asksChance) {
            detail = Text::own(spelling());
        } else if (kind == nullptr) {
            detail = when(move.seat != nobody, playerName(move.seat));
        } else if (move.at == Spot() || effect->kinds.size() != 1) {
            const bool isCard = kind->nature == Nature::Deck && held.number != rules::faceDown;
            detail = isCard ? rules::nameOfFace(*kind, held.number) : kind->name;
        }
        const Text name = rule().label;
        return detail.empty() ? name : effect == &question ? detail : Text("{}: {}", name, detail);
    }

    MoveLook look(const Rulebook& book) const {
        MoveLook look{.tip = rules::inWords(own.program, *rule().root), .seat = kind == nullptr ? move.seat : nobody};
        const auto id = static_cast<KindId>(held.kind);
        if (kind == nullptr || question.word->asksChance) {
            return look;
        }
        look.name = kind->name;
        if (const auto* good = own.design->meaningOf<Good>(id)) {
            look.good = *good;
        } else if (const auto* piece = own.design->meaningOf<PieceId>(id)) {
            look.look = book.pieces[*piece].look;
        } else if (const auto* figure = own.design->meaningOf<FigureId>(id)) {
            look.look = book.figures[*figure].look;
        } else {
            look.look = kind->thing ? kind->emblem : Emblem{Icon::Harbour};
        }
        return look;
    }

    const Installed& own;
    const Move& move;
    Held held;
    const Node& question;
    const Node* effect;
    const rules::Kind* kind;
};

Charge chargeFor(const Installed& own, const State& state, Seat seat, const rules::FixedPayment& payment) {
    const rules::Kind& kind = own.program.kinds[payment.kind];
    if (const auto* good = own.design->meaningOf<Good>(payment.kind)) {
        return {state.rules->goods[*good].name, payment.amount, state.hands[seat][*good], *good};
    }
    if (payment.kind == KindId::Points || (kind.nature == Nature::Counter && kind.thing)) {
        return {kind.name, payment.amount, IslandRun(own, state).counter(payment.kind, seat),
                kind.emblem.empty() ? Look() : Look(kind.emblem), kind.plural};
    }
    int held = 0;
    for (const KindId member : kind.members) {
        const auto* good = own.design->meaningOf<Good>(member);
        held += good != nullptr ? state.hands[seat][*good] : 0;
    }
    return {kind.name, payment.amount, kind.members.empty() ? payment.amount : held, {}, kind.plural};
}

void sellMays(const Installed& own, const State& state, Seat seat, Wares& wares) {
    for (const rules::PlayedRule& rule : own.program.rules) {
        std::vector<Charge> price;
        for (const rules::FixedPayment& payment : fixedPaymentsOf(own.program, rule)) {
            price.push_back(chargeFor(own, state, seat, payment));
        }
        if (!price.empty()) {
            wares.push_back({.name = rule.label,
                             .price = std::move(price),
                             .isBoughtBy =
                                 [&own, may = rule.root](const Move& move) {
                                     return move.action == own.use && &questionOf(own, move) == may;
                                 },
                             .remark = rules::inWords(own.program, *rule.root)});
        }
    }
}

Text questionIn(const Installed& own, const State& state) {
    IslandRun run(own, state);
    const Node& question = run.takeUpQuestion();
    const Text& name = own.program.rules[question.rule].label;
    const bool namesWhat = question.is("choose") || question.is("claim");
    return namesWhat ? Text("“{}”: {}", name, rules::clauseOf(own.program, question.blanks[0], true))
                     : Text("“{}”", name);
}

} // namespace

const Node& questionOf(const Installed& own, const Move& move) {
    return *own.questions[Held(move).question];
}

Move moveThatUses(const Installed& own, const Node& may) {
    return Held(indexOfQuestion(may), rules::noKind, 0).into({.action = own.use});
}

void installQuestions(Installed& own, Rulebook& book) {
    for (Node& node : own.design->program->nodes) {
        if (node.word != nullptr && node.word->offer != nullptr && own.program.rules[node.rule].isPlayed()) {
            node.value = static_cast<int>(own.questions.size());
            own.questions.push_back(&node);
        }
    }
    const auto addMove = [&](const char* key) {
        return book.moves.add({.key = key,
                               .heading = "This scenario's rules",
                               .play = [&own](State& state, Seat, const Move& move) { useMay(own, state, move); },
                               .label = [&own](const State&, const Move& move) { return Answered(own, move).label(); },
                               .record =
                                   [&own](const Move& move, RecordedMove& recorded) {
                                       const Answered answered(own, move);
                                       recorded.rule = answered.rule().id;
                                       recorded.answer = answered.spelling();
                                       recorded.player =
                                           move.seat == nobody ? std::nullopt : std::optional(move.seat + 1);
                                   },
                               .lookOf = [&own, &book](const Move& move) { return Answered(own, move).look(book); },
                               .entersFog = true});
    };
    own.use = addMove(moveKeys[0]);
    addSeller(book, std::bind_front(sellMays, std::cref(own)));
    own.resuming = book.steps.add({.key = "own-rules", .play = [&own](State& state, const Task&, const Move&) {
                                       IslandRun run(own, state);
                                       settle(run);
                                   }});
    const auto addStep = [&](const char* key, StepKind kind, const char* prompt, Action action) {
        return book.steps.add(
            {key, kind, prompt,
             [&own, action](const State& state, const Task&, Moves& moves) { offerWaiting(own, action, state, moves); },
             [&own](State& state, const Task&, const Move& move) { answerWaiting(own, state, move); },
             [&own](const State& state, const Task&) { return questionIn(own, state); }});
    };
    own.choosing = addStep("own-choice", StepKind::Choice, "choose", addMove(moveKeys[1]));
    own.drawing = addStep("own-chance", StepKind::Chance, "roll or draw", addMove(moveKeys[2]));
    book.moveRoom += own.questions.empty() ? 0 : book.edges.size();
    for (const auto& [moment, hooks] :
         {std::pair(signal::beforeRoll, &book.hooks.listBeforeRoll), {signal::inTurn, &book.hooks.listDeeds}}) {
        if (own.listens(moment)) {
            hooks->add(std::bind_front(offerMays, std::cref(own), moment));
        }
    }
}

} // namespace tilewright::catan::own
