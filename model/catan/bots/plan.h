#pragma once

#include "model/catan/bots/appraisal.h"

#include <algorithm>
#include <any>
#include <optional>
#include <vector>

namespace tilewright::catan::play {

/// The order in which things are done in a turn. Within a band, a move's own merit decides.
namespace band {

inline constexpr double never = -1000;
/// Only stopping rates higher, in a turn that has gone on too long.
inline constexpr double weary = 1500;
inline constexpr double free = 900;
inline constexpr double points = 700;
inline constexpr double goal = 600;
inline constexpr double haggling = 500;
inline constexpr double shopping = 400;
inline constexpr double trading = 300;
inline constexpr double spare = 200;
inline constexpr double riding = 100;

} // namespace band

inline double onlyIf(bool wanted, double rating) {
    return wanted ? rating : band::never;
}

/// The best place for the next settlement, and the way there.
struct Expansion {
    CornerId site = noCorner;
    double worth = 0;
    /// How many pieces it takes, and the first of them with the corner that it starts from.
    int distance = 0;
    RouteKind route;
    EdgeId first = noEdge;
    CornerId from = noCorner;

    bool beginsWith(const Move& move) const { return first == move.at.edge() && route.action == move.action; }
};

/// Looks out from all of the player's pieces, or from one corner only.
Expansion findExpansion(const Appraisal& appraisal, CornerId only = noCorner);

/// Something to save for.
struct Goal {
    /// The next purchase, with no place where any will do.
    Move move;
    Goods price;
    /// All that the goal takes, that purchase included.
    Goods total;
    double worth = 0;
};

/// Goals that are dear to work out, with a fingerprint of the position that they hold for.
struct KeptGoals {
    std::uint64_t key = 0;
    std::vector<Goal> goals;
};

/// What a bot is after. Each part is worked out when it is first asked for.
class Plan {
public:
    Plan(const Appraisal& appraisal, KeptGoals& earlier) : seen(appraisal), kept(earlier) {}

    const Expansion& expansion() { return expansion_ ? *expansion_ : expansion_.emplace(findExpansion(seen)); }
    const Goal& goal() { return goal_ ? *goal_ : goal_.emplace(findGoal()); }

    /// A module's own part of the plan.
    template <typename T>
    T recall(const auto& find) {
        const auto known =
            std::ranges::find_if(recalled_, [](const std::any& each) { return each.type() == typeid(T); });
        return std::any_cast<T>(known != recalled_.end() ? *known : recalled_.emplace_back(T(find())));
    }

    bool isGoal(const Move& move);
    /// A purchase that waits for the goal, unless the goal can do without its cards or a 7 would take them.
    double ratePurchase(const Move& move, const Price& price, double merit = 0, bool useful = true);

    /// How many of a good the next purchase lacks, and how many the whole goal can do without.
    int lacking(Good good) { return std::max(goal().price[good] - seen.hand[good], 0); }
    int spare(Good good) { return std::max(seen.hand[good] - goal().total[good], 0); }
    int cardsLacking();
    /// How many cards the spare ones and any coins would buy now.
    int cardsInReach();
    bool canSpare(const Price& price);

    /// What one more card would be worth, and what giving one up would cost.
    double gainOf(Good good) { return worthOfCard(good, seen.hand[good] + 1); }
    double lossOf(Good good) { return worthOfCard(good, seen.hand[good]); }
    /// The same for so many more cards, or with a negative count fewer.
    double worthOfChange(Good good, int count);

    /// How many pieces the longest route would gain from this one.
    int lengthGainOf(EdgeId edge, Way way) const;

    const Appraisal& seen;
    KeptGoals& kept;

private:
    Goal findGoal();
    double worthOfCard(Good good, int ordinal);

    std::optional<Expansion> expansion_;
    std::optional<Goal> goal_;
    std::vector<std::any> recalled_;
};

/// Weighs goals against each other by their worth for the time that they take. Each module enters its own.
class GoalContest {
public:
    explicit GoalContest(Plan& planned) : plan(planned), seen(planned.seen) {}

    void enter(const Goal& goal);
    /// One purchase, or so many of it and then one more thing.
    void enter(const Move& move, const Price& price, double worth, int times = 1, const Price& then = {});
    bool wouldLead(const Goal& goal) const { return appealOf(goal) > bestAppeal_; }
    const Goal& winner() const { return best_; }

    Plan& plan;
    const Appraisal& seen;

private:
    double appealOf(const Goal& goal) const;

    Goal best_;
    double bestAppeal_ = 0;
};

} // namespace tilewright::catan::play
