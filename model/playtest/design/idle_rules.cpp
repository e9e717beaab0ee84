#include "model/playtest/design/idle_rules.h"

#include "model/playtest/run.h"

namespace tilewright::playtest {
namespace {

constexpr int mostGamesTried = 100;
/// How many games in which a rule fires are enough to call it idle, and how many are too few.
constexpr Range gamesOfProof{10, 40};

struct Outcome {
    std::vector<long long> figures;
    std::vector<std::string> fired;
};

Outcome outcomeOf(Trial& trial, GameNumber game, const std::stop_token& stop) {
    using enum Quantity;
    Tally tally;
    trial.play(game, tally, stop);
    Outcome outcome;
    for (std::size_t index = 0; index < tally.gauges.size(); ++index) {
        const Measure& measure = trial.measures()[index];
        const long long amount = tally.gauges[index].amount();
        if (EnumSet<Quantity>{Turns, Margin, Wins, WinningScore, Produced}.contains(measure.quantity)) {
            outcome.figures.push_back(amount);
        } else if (measure.quantity == RuleFired && amount > 0) {
            outcome.fired.push_back(measure.item);
        }
    }
    return outcome;
}

rules::OwnRules& ownRulesIn(Subject::Scenario& scenario) {
    return std::visit([](auto& value) -> rules::OwnRules& { return value.own; }, scenario);
}

} // namespace

std::vector<IdleRule> idleRulesOf(const Subject& subject, Settings settings, const std::stop_token& stop) {
    std::ranges::replace(settings.bots, Bot::Search, Bot::Greedy);
    Subject::Scenario scenario = subject.scenario;
    const std::vector<Shared<rules::Sentence>> sentences = ownRulesIn(scenario).sentences;
    const Prepared whole = sentences.empty() ? tl::unexpected(Obstacles()) : subject.trial(settings);
    std::vector<Outcome> outcomes;
    std::vector<IdleRule> idle;
    for (std::size_t index = 0; whole && index < sentences.size() && !stop.stop_requested(); ++index) {
        std::vector<Shared<rules::Sentence>>& left = ownRulesIn(scenario).sentences = sentences;
        left.erase(left.begin() + static_cast<std::ptrdiff_t>(index));
        const Prepared without = subject.trialOfVersion(scenario, settings);
        IdleRule rule{idOf(*sentences[index])};
        bool matters = !without;
        for (GameNumber game = 0; game < std::min(settings.games, mostGamesTried) && !matters &&
                                  rule.games < gamesOfProof.highest && !stop.stop_requested();
             ++game) {
            if (game == std::ssize(outcomes)) {
                outcomes.push_back(outcomeOf(**whole, game, stop));
            }
            if (const Outcome& outcome = outcomes[static_cast<std::size_t>(game)];
                std::ranges::count(outcome.fired, rule.id) > 0) {
                matters = outcomeOf(**without, game, stop).figures != outcome.figures;
                ++rule.games;
            }
        }
        if (!matters && rule.games >= gamesOfProof.lowest) {
            idle.push_back(rule);
        }
    }
    return idle;
}

} // namespace tilewright::playtest
