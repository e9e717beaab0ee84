#include "model/carcassonne/bots/outlook.h"
#include "model/carcassonne/modules/own/table_run.h"

/// What bots make of the designer's things. Nothing here is a hint of the designer's: all follows from the rules.
namespace tilewright::carcassonne::own {
namespace {

// In points.
constexpr double worthOfWinning = 1000;
/// Of a counter that pays for something other than points, or leads to a win.
constexpr double worthOfAPurchase = 2;
/// Of a piece on the table that claims nothing, but that a rule can cash in.
constexpr double promiseOfAMarker = 3.5;
constexpr double shareOfPriceKept = 0.7;

/// What one of a counter is worth while there is time to spend it.
double priceOf(const rules::Program& program, KindId counter) {
    double best = 0;
    for (const Clause& node : program.nodes) {
        const rules::PlayedRule& rule = program.rules[node.rule];
        if (!rule.isPlayed() || !node.names(counter)) {
            continue;
        }
        if (node.is("pay")) {
            double gain = worthOfAPurchase;
            for (const Clause* effect = node.next; effect != nullptr; effect = effect->next) {
                gain = effect->is("score") && (*effect)[0].word == nullptr ? (*effect)[0].value : gain;
            }
            best = std::max(best, shareOfPriceKept * gain / std::max(1, node[1].value));
        } else if (node.is("held") && (rule.is("wins") || rule.is("may") || rule.is("counts"))) {
            best = std::max(best, rule.is("wins") ? worthOfAPurchase : worthOfAPurchase / 4);
        }
    }
    return best;
}

/// Plays the rules of the game's end on a copy, with a middling answer to whatever they ask.
void addEndScoring(const Installed& own, Outlook& outlook) {
    thread_local std::optional<StateBlock> copy;
    thread_local std::vector<rules::Answer> answers;
    const State& state = outlook.state();
    if (!copy) {
        copy.emplace(*state.rules, state.players);
    }
    copy->assign(state);
    (*copy)->listener = nullptr;
    TableRun run(own, **copy);
    if (own.listens(Signal::GameEnds) && !state.isEnding) {
        beginEnding(run);
        while (const Clause* question = run.proceed()) {
            run.listAnswers(*question, answers);
            run.answerQuestion(answers.empty() ? nullptr
                                               : &answers[question->word->asksChance ? answers.size() / 2 : 0]);
        }
    }
    run.scoreHoldings();
    for (const Seat seat : state.seats()) {
        const auto wins = [&](const rules::Listener& listener) { return run.applies(listener, {}, seat, [] {}); };
        outlook.add(seat, (*copy)->scores[seat] - state.scores[seat] +
                              (std::ranges::any_of(own.program.listeners(Signal::Wins), wins) ? worthOfWinning : 0));
    }
}

} // namespace

void installForesight(const Installed& own, Rulebook& book) {
    const rules::Program& program = own.program;
    if (own.listens(Signal::GameEnds) || own.listens(Signal::Wins) ||
        std::ranges::any_of(program.rules, [&](const rules::PlayedRule& rule) {
            return rule.thing != rules::noKind && !rules::findable.contains(program.kinds[rule.thing].nature);
        })) {
        book.hooks.foresee.add([&own](Outlook& outlook) { addEndScoring(own, outlook); });
    }
    for (const KindId id : program.kinds.of({Nature::Counter})) {
        const std::optional<Shared<rules::Thing>>& thing = program.kinds[id].thing;
        if (const double price = thing && (*thing)->keeper == rules::Keeper::Player ? priceOf(program, id) : 0;
            price > 0) {
            book.hooks.foresee.add([&own, id, price](Outlook& outlook) {
                TableRun run(own, outlook.state());
                for (const Seat seat : outlook.state().seats()) {
                    outlook.add(seat, outlook.leisure() * price * run.counter(id, seat));
                }
            });
        }
    }
    if (std::ranges::any_of(program.kinds.of({Nature::Piece}),
                            [&](KindId id) { return program.kinds[id].isToken(); })) {
        book.hooks.foresee.add([&own](Outlook& outlook) {
            for (const Item& token : outlook.state()[own.memory.lists].tokens) {
                if (own.program.kinds[token.kind].nature == Nature::Piece) {
                    outlook.add(token.owner, outlook.leisure() * promiseOfAMarker);
                }
            }
        });
    }
}

} // namespace tilewright::carcassonne::own
