#pragma once

#include "model/carcassonne/play/state.h"

namespace tilewright::carcassonne {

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

private:
    double chanceToFinish(const Region& region) const;
    double prospectOf(Node node, Seat seat) const;
    double harvestOf(Node field, Occasion occasion, Seat seat) const;
    double useOfFollowers(double count) const;
    void addFeature(Node node);
    void addFigure(const PlacedFigure& figure);
    void addGoods();

    const State* state_;
    /// For each player.
    double turnsLeft_;
    /// 1 for most of the game, falling to 0 at its end.
    double leisure_;
    BySeat<double> points_{};
    /// Those in hand, and a share of those that are likely to come back.
    BySeat<double> followers_{};
};

} // namespace tilewright::carcassonne
