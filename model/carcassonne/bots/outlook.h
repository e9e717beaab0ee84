#pragma once

#include "model/carcassonne/play/state.h"

namespace tilewright::carcassonne {

/// What a tile that is not yet known is likely to bring, in points.
inline constexpr double worthOfATile = 3.5;
/// The share of followers on features that will be finished which come back in time to be used again.
inline constexpr double shareBackInTime = 0.7;

/// How the players stand: their points, what their figures are likely to bring, and the use of what they have in hand.
/// It may be taken in the middle of a turn, before finished features are scored.
class Outlook {
public:
    /// The state must outlive it.
    explicit Outlook(const State& state);

    /// A seat's expected points, less those of its average rival.
    double leadOf(Seat seat) const;
    /// Counts a follower that has been put on a free feature since.
    void addFollower(const PlacedFigure& figure);

    // These are for the modules' ratings.
    const State& state() const { return *state_; }
    /// 1 for most of the game, falling to 0 at its end.
    double leisure() const { return leisure_; }
    double harvestOf(Node field, Occasion occasion, Seat seat) const;
    void add(Seat seat, double points) { points_[seat] += points; }

private:
    double chanceToFinish(const Region& region) const;
    double prospectOf(Node node, Seat seat) const;
    double useOfFollowers(double count) const;
    void addFeature(Node node);
    void addFigure(const PlacedFigure& figure);

    const State* state_;
    /// For each player.
    double turnsLeft_;
    double leisure_;
    BySeat<double> points_{};
    /// Those in hand, and a share of those that are likely to come back.
    BySeat<double> followers_{};
};

} // namespace tilewright::carcassonne
