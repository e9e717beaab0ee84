#include "model/catan/checks/endings.h"

#include "model/catan/bots/trial_games.h"
#include "model/catan/checks/check.h"
#include "model/catan/modules/districts/districts.h"

namespace tilewright::catan {
namespace {

using Shortfalls = std::vector<play::TrialGames::Shortfall>;

constexpr Rule gameCanStall{"game-can-stall", Severity::Warning,
                            "One player could reach the target, but among rivals the game can stop short of it."};

/// The first game with the commonest reason.
const play::TrialGames::Shortfall& typicalOf(const Shortfalls& games) {
    return *std::ranges::max_element(games, {}, [&](const auto& game) {
        return std::ranges::count(games, game.stall, &play::TrialGames::Shortfall::stall);
    });
}

Text accountOf(const play::TrialGames::Shortfall& game) {
    std::vector<Text> points;
    std::ranges::transform(game.points, std::back_inserter(points), [](int each) { return Text("{}", each); });
    if (game.stall == play::Stall::StillGoing) {
        return Text("Points came too slowly: after {} turns the players had {}", game.peakTurn, Text::list(points));
    }
    return Text("Most often {}; one game stopped at {} points", game.stall, Text::list(points));
}

void offerCure(Problem<Scenario>& problem, const Scenario& scenario, const Shortfalls& games, int target) {
    const play::Stall stall = typicalOf(games).stall;
    if (stall == play::Stall::EmptyBank && scenario.options[base::bank] < base::bank.fallback) {
        problem.on(ItemPath("options") / keyOf(Module::Base) / base::bank.key)
            .fixedBy(Text("Give the bank {} of each resource", base::bank.fallback),
                     [](Scenario& fixed) { fixed.options.set(base::bank, base::bank.fallback); });
        return;
    }
    problem.on(ItemPath("victory_points"));
    if (scenario.uses(Module::Districts) && !scenario.options[districts::endWhenIdle]) {
        problem.fixedBy(Text("End the game when nobody can gain a point"),
                        [](Scenario& fixed) { fixed.options.set(districts::endWhenIdle, true); });
    } else if (2 * target > scenario.victoryPoints && target < scenario.victoryPoints) {
        problem.fixedBy(Text("Play to {}", target), [target](Scenario& fixed) { fixed.victoryPoints = target; });
    }
}

} // namespace

void checkEndings(const Scenario& scenario, Budget& budget, long long steps, Findings& findings) {
    Scenario played = scenario;
    played.examples.clear();
    if (!isLegal(check(played, {}))) {
        return;
    }
    const play::TrialGames games = play::playTrialGames(played, budget, steps);
    const bool stalls = games.oftenStall();
    if (!stalls && !games.mostlyEndShort()) {
        if (!games.areEnough()) {
            findings.add(undecided, Text("Bots finished too few games to tell whether this one can stall"))
                .on(ItemPath("victory_points"));
        }
        return;
    }
    const Shortfalls& failed = stalls ? games.stalled : games.endedShort;
    const auto& typical = typicalOf(failed);
    auto& problem = findings.add(
        gameCanStall,
        Text(stalls
                 ? "Games can stall: {} of {} between {} bots did not end, with nobody at {} points. {}"
                 : "Games stall: {} of {} between {} bots ended short of {} points, as nobody could gain another. {}",
             failed.size(), games.played, scenario.players.most, scenario.victoryPoints, accountOf(typical)));
    // The target that all of the stalled games reached, or three in four of those that have an ending anyway.
    std::vector<int> peaks;
    std::ranges::transform(failed, std::back_inserter(peaks), &play::TrialGames::Shortfall::peak);
    std::ranges::sort(peaks);
    offerCure(problem, scenario, failed, peaks[stalls ? 0 : peaks.size() / 4]);
    problem.witness = Shared<Example>(play::recordOfTrialGame(played, typical.game, typical.peakTurn));
}

} // namespace tilewright::catan
