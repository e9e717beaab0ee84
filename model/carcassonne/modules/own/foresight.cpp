#include "model/carcassonne/bots/outlook.h"
#include "model/carcassonne/modules/own/table_run.h"
#include "model/common/per_thread.h"

#include <ranges>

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

/// Gives a middling answer to whatever is asked, and passes where a player may.
void runOut(TableRun& run) {
    auto& answers = perThread([] { return std::vector<rules::Answer>(); });
    while (const Clause* question = run.proceed()) {
        answers.clear();
        if (!question->asks.mayDecline) {
            run.listAnswers(*question, answers);
        }
        run.answerQuestion(answers.empty() ? nullptr : &answers[question->word->asksChance ? answers.size() / 2 : 0]);
    }
}

/// Plays a copy through the rules that are still to fire in this turn, and then through those of the game's end.
class Forecast {
public:
    explicit Forecast(const Installed& own) : own_(own) {
        const rules::Program& program = own.program;
        for (const KindId id : program.kinds.of({Nature::Counter})) {
            const std::optional<Shared<rules::Thing>>& thing = program.kinds[id].thing;
            if (const double price = thing && (*thing)->keeper == rules::Keeper::Player ? priceOf(program, id) : 0;
                price > 0) {
                prices_.emplace_back(id, price);
            }
        }
    }

    void operator()(Outlook& outlook) const {
        auto& copy = perThread([] { return std::optional<StateBlock>(); });
        const State& state = outlook.state();
        if (!copy) {
            copy.emplace(*state.rules, state.players);
        }
        copy->assign(state);
        (*copy)->listener = nullptr;
        TableRun run(own_, **copy);
        runOut(run);
        for (const Task& task : std::views::reverse(state.agenda.tasks)) {
            if (task.step == Step::Draw) {
                break;
            }
            fireAt(run, task.step);
            runOut(run);
        }
        addPromises(run, outlook);
        if (own_.listens(Signal::GameEnds) && !state.isEnding) {
            beginEnding(run);
            runOut(run);
        }
        run.scoreHoldings();
        for (const Seat seat : state.seats()) {
            outlook.add(seat, run.state.scores[seat] - state.scores[seat]);
        }
    }

private:
    void addPromises(TableRun& run, Outlook& outlook) const {
        for (const Seat seat : run.state.seats()) {
            for (const auto& [counter, price] : prices_) {
                outlook.add(seat, outlook.leisure() * price * run.counter(counter, seat));
            }
            const auto wins = [&](const rules::Listener& listener) { return run.applies(listener, {}, seat, [] {}); };
            outlook.add(seat, std::ranges::any_of(own_.program.listeners(Signal::Wins), wins) ? worthOfWinning : 0);
        }
        for (const Item& token : run.memory.tokens) {
            if (own_.program.kinds[token.kind].nature == Nature::Piece) {
                outlook.add(token.owner, outlook.leisure() * promiseOfAMarker);
            }
        }
    }

    const Installed& own_;
    std::vector<std::pair<KindId, double>> prices_;
};

} // namespace

void installForesight(const Installed& own, Rulebook& book) {
    const auto isForeseen = [](const rules::PlayedRule& rule) { return !rule.is("counts") && !rule.is("never"); };
    if (std::ranges::any_of(own.program.rules, isForeseen)) {
        book.hooks.foresee.add(Forecast(own));
    }
}

} // namespace tilewright::carcassonne::own
