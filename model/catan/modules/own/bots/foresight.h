#pragma once

#include "model/catan/bots/plan.h"
#include "model/catan/modules/own/island_run.h"

#include <mutex>

/// What bots make of the designer's things. Nothing here is a hint of the designer's: all follows from the rules.
namespace tilewright::catan::own {

/// What the sentences promise, in points.
struct Hopes {
    Hopes(const Installed& own, const Rulebook& book);

    /// For each of a counter or a token that a player has, beyond what it scores already.
    std::vector<std::pair<KindId, double>> ofKinds;
    /// For a May whose conditions hold, where those ask about the map.
    std::vector<std::pair<RuleIndex, double>> ofOpenings;
};

/// What a seat's counters and tokens promise, in points.
double promiseTo(const Installed& own, const State& state, Seat seat);

/// Tries moves on a copy of the game, and says what comes of them in pips.
class Judge {
public:
    /// With a plan, cards are worth what they bring its goal. Without one they are all alike.
    Judge(const Installed& own, Seat seat, double pointWorth, Plan* plan = nullptr);

    /// How the seat stands, less a share of how its rivals do.
    double worthOf(const State& state) const;
    /// The same once the rules that are running have finished.
    double outcomeOf(const Game& game);
    double outcomeOf(Game game, const Move& move);
    /// What the Mays are worth that the map has opened to the seat.
    double openingsOf(const State& state) const;

private:
    double worthTo(const State& state, Seat seat) const;
    double playOut(Game& game, int depth);
    double branch(const Game& game, int depth);
    std::size_t plainChoice(const Game& game) const;

    const Installed& own_;
    Seat seat_;
    double pointWorth_;
    Plan* plan_;
    int movesLeft_ = 0;
};

class Foresight {
public:
    Foresight(const Installed& own, const Rulebook& book);

    /// What a settlement on the corner brings by the designer's rules, in pips.
    double worthOfSite(const std::shared_ptr<const Rulebook>& book, CornerId corner) const;
    /// Adds the way to what a road or ship could reach: a gift, a village, a fortress.
    void addLures(const Appraisal& seen, const State& table, std::vector<Goal>& goals) const;

    const Hopes hopes;

private:
    const Installed& own_;
    /// Whether a rule could notice a piece of a route.
    bool heedsRoutes_;
    /// Worked out when a bot first asks, since a game that is only checked or replayed never does.
    mutable std::once_flag surveyed_;
    mutable std::vector<double> sites_;
};

} // namespace tilewright::catan::own
