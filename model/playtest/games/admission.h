#pragma once

#include "model/common/problem.h"
#include "model/playtest/trial.h"

namespace tilewright::playtest {

/// Why a scenario with these problems is not played by so many, if it is not.
template <typename Scenario>
std::optional<Obstacles> obstaclesTo(const Scenario& scenario, const std::vector<Problem<Scenario>>& problems,
                                     int players) {
    Obstacles refusal{.scenarioIsIllegal = !isLegal(problems)};
    for (const Problem<Scenario>& problem : problems) {
        if (problem.makesIllegal()) {
            refusal.reasons.emplace_back("{} [{}]", problem.message, problem.rule.id);
        }
    }
    if (const auto [fewest, most] = scenario.players; players < fewest || players > most) {
        refusal.reasons.push_back(fewest == most
                                      ? Text("the scenario is for {} players, not {}", most, players)
                                      : Text("the scenario is for {} to {} players, not {}", fewest, most, players));
    }
    return refusal.reasons.empty() ? std::nullopt : std::optional(std::move(refusal));
}

} // namespace tilewright::playtest
