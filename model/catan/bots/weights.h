#pragma once

namespace tilewright::catan::play {

/// What a pip of each resource is worth, against one of another.
struct ResourceWeights {
    double lumber;
    double brick;
    double wool;
    double grain;
    double ore;
};

struct SiteWeights {
    /// The first pips of a resource count for more: by how much, and how many bring half of that.
    double variety;
    double varietyPips;
    /// A harbour for one resource by the pips of it; one for all, by itself and by all pips.
    double ownHarbour;
    double anyHarbour;
    double anyHarbourPips;
    /// In the opening: each resource that is new, each number that is not, and the best site two steps on.
    double newResource;
    double sameNumber;
    double outlook;
    /// How many pieces of road a settlement counts for, and how a site that a rival has reached is marked down.
    double nearness;
    double contested;
};

struct GoalWeights {
    /// The rolls that any goal takes, and those for each of its cards.
    double overhead;
    double perCard;
    /// The share of the wait that is left for a card that the bank would sell now.
    double tradable;
    /// The cards in 36 rolls that come by trade: anyway, and as a share of what the bank's rates allow.
    double windfall;
    double viaBank;
    double city;
    double settlement;
    /// For what a module or a designer has added, but for routes.
    double added;
};

struct TitleWeights {
    /// The longest route: the share of its points that counts, the worth of a point below which none does, how much
    /// each missing piece takes off, and the share for keeping it.
    double route;
    double routeFrom;
    double routeFar;
    double routeKept;
    /// A development card: in pips, and as a share of a point.
    double card;
    double cardPoint;
    /// The largest army: the share of its points that a card brings, and how much each missing knight takes off.
    double army;
    double armyFar;
    double armyKept;
    /// A card is bought at once if its price is worth less than this share of it.
    double impulse;
    /// How far a game must be for a last knight to be played without need, and the haul that a monopoly waits for.
    double knightFrom;
    double haul;
};

struct HandWeights {
    /// A card for the next purchase, one for later in the goal, and how quickly further ones lose their worth.
    double next;
    double later;
    double glut;
    double scarcity;
    /// What an offer with two cards must still gain.
    double generosity;
};

struct RivalWeights {
    /// The points that an unplayed card and a pip count for, and how much more a rival matters for each point ahead.
    double perCard;
    double perPip;
    double perPoint;
    /// How much worse harm to oneself is, and what being able to rob somebody is worth in pips.
    double ownHarm;
    double loot;
};

/// All that `weights_tuner` tunes. Each is a positive number.
struct Weights {
    /// A point at the start, and what the end adds, in pips.
    double point;
    double latePoint;
    ResourceWeights early;
    ResourceWeights late;
    SiteWeights sites;
    GoalWeights goals;
    TitleWeights titles;
    HandWeights hand;
    RivalWeights rivals;
};

extern const Weights tunedWeights;

} // namespace tilewright::catan::play
