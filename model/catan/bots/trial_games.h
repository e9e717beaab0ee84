#pragma once

#include "model/catan/bots/stalls.h"
#include "model/catan/scenario.h"
#include "model/common/budget.h"

namespace tilewright::catan::play {

/// Seeded games between greedy bots, played to see whether a scenario's games come to an end.
struct TrialGames {
    /// A game that nobody won by reaching the target.
    struct Shortfall {
        int game = 0;
        Stall stall = Stall::StillGoing;
        /// The highest score that anyone had in it, and the turn in which they first had it.
        int peak = 0;
        int peakTurn = 0;
        /// At its end, from the highest down.
        std::vector<int> points;
    };

    int played = 0;
    /// Those that stood still or went on too long, and those that a rule ended short of the target.
    std::vector<Shortfall> stalled;
    std::vector<Shortfall> endedShort;

    /// Bots stall now and then on any map, so it takes one game in fifty, and more than a stray one.
    bool oftenStall() const { return std::ssize(stalled) >= 3 && 50 * std::ssize(stalled) >= played; }
    bool mostlyEndShort() const { return std::ssize(endedShort) >= 10 && 2 * std::ssize(endedShort) > played; }
    /// Whether enough were played to trust the lack of a finding.
    bool areEnough() const { return played >= 20; }
};

/// Plays a legal scenario without set-ups, with its most players, until the verdict is plain or the steps are spent.
TrialGames playTrialGames(const Scenario& scenario, Budget& budget, long long steps);

/// One of those games, up to the end of a turn.
Example recordOfTrialGame(const Scenario& scenario, int number, int lastTurn);

} // namespace tilewright::catan::play
