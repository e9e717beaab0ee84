#pragma once

namespace tilewright::carcassonne {

/// How the bots weigh one kind of unfinished feature.
struct FeatureWeights {
    /// The share of what finishing adds that counts beforehand.
    double trust;
    /// Points for each open end that a tile fits, and tiles to come for each if the feature is finished.
    double growth;
    double toCome;
    /// The chance that an end which is only led on is closed later, and how much such tiles shorten the wait.
    double closedLater;
    double leadingOn;
    /// For each turn of waiting: how likely an end is to be spoilt.
    double spoiling;
    /// How much each further end stands in the way.
    double sprawl;
    /// How much of a follower in hand one is worth that will come back.
    double comingBack;
    /// The share of a large feature that is lost to those who get in.
    double invasion;
    /// How much of the chance to join two claimed features counts.
    double joining;
};

struct FarmWeights {
    /// How much of an unfinished city counts, by whether somebody works on it.
    double claimedCity;
    double freeCity;
    /// The cities still to come, and the turns and open ends that bring half of them.
    double growth;
    double turnsForHalf;
    double endsForHalf;
    double invasion;
    double joining;
};

struct FollowerWeights {
    /// Points a turn from many followers, and how many bring half of that.
    double use;
    double half;
    double halfPerTurn;
    /// Points for each that can still be placed at all, and how many can be in a turn.
    double last;
    double lastPerTurn;
    /// The cost of an empty hand, and the turns left at which it is half of that.
    double pinch;
    double pinchTurns;
};

/// For guessing which placements are worth trying.
struct GlanceWeights {
    double own;
    double rival;
    double free;
    double size;
    double closing;
    double nearOwn;
    double nearRival;
    double cloister;
    double farm;
};

/// All that `weights_tuner` tunes. Each is a positive number.
struct Weights {
    FeatureWeights city;
    FeatureWeights road;
    FeatureWeights cloister;
    FarmWeights farm;
    FollowerWeights followers;
    GlanceWeights glance;
    /// The share of tiles that go where they help a feature: of its holders' tiles, and of the others'.
    double care;
    double accident;
    /// The turns left at which half of an end's growth is still to come.
    double turnsToGrow;
    /// The points at which a feature draws half of the invaders, and the turns left at which they have half the time.
    double lure;
    double turnsToInvade;
    /// The share of that risk with a lead of two followers, and the share that one who trails may hope for.
    double safeLead;
    double catchingUp;
};

extern const Weights tunedWeights;

} // namespace tilewright::carcassonne
