#pragma once

#include "model/catan/bots/appraisal.h"

namespace tilewright::catan::play {

/// The best place for the next settlement, and the way there.
struct Expansion {
    CornerId site = noCorner;
    double worth = 0;
    /// How many pieces it takes, and the first of them with the corner that it starts from.
    int distance = 0;
    Route route = Route::Road;
    EdgeId first = noEdge;
    CornerId from = noCorner;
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

/// Where the knights of the districts are wanted.
struct Campaign {
    HexId target = noHex;
    double worth = 0;
    /// How many more knights the player would have to raise to win there.
    int lacking = 0;
};

Campaign findCampaign(const Appraisal& appraisal);

/// What a bot is after. Each part is worked out when it is first asked for.
class Plan {
public:
    explicit Plan(const Appraisal& seen) : appraisal(seen) {}

    const Expansion& expansion() { return expansion_ ? *expansion_ : expansion_.emplace(findExpansion(appraisal)); }
    const Campaign& campaign() { return campaign_ ? *campaign_ : campaign_.emplace(findCampaign(appraisal)); }
    const Goal& goal() { return goal_ ? *goal_ : goal_.emplace(findGoal()); }

    /// How many of a good the next purchase lacks, and how many the whole goal can do without.
    int lacking(Good good) { return std::max(goal().price[good] - appraisal.hand.goods[good], 0); }
    int spare(Good good) { return std::max(appraisal.hand.goods[good] - goal().total[good], 0); }
    int cardsLacking();
    /// How many cards the spare ones and the gold would buy now.
    int cardsInReach();
    bool canSpare(const Price& price);

    /// What one more card would be worth, and what giving one up would cost.
    double gainOf(Good good) { return worthOfCard(good, appraisal.hand.goods[good] + 1); }
    double lossOf(Good good) { return worthOfCard(good, appraisal.hand.goods[good]); }
    /// The same for so many more cards, or with a negative count fewer.
    double worthOfChange(Good good, int count);

    /// How many pieces the longest route would gain from this one.
    int lengthGainOf(EdgeId edge, Route route) const;

    const Appraisal& appraisal;

private:
    Goal findGoal();
    double worthOfCard(Good good, int ordinal);

    std::optional<Expansion> expansion_;
    std::optional<Campaign> campaign_;
    std::optional<Goal> goal_;
};

} // namespace tilewright::catan::play
