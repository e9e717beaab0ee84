#pragma once

#include "model/carcassonne/bots/odds.h"
#include "model/carcassonne/play/scoring.h"

namespace tilewright::carcassonne {

/// What a tile that is not yet known is likely to bring, in points.
inline constexpr double worthOfATile = 3.5;
/// How much of a follower in hand one is worth that a rule will soon send back.
inline constexpr double shareBackInTime = 0.7;

/// How the players stand: their points, what their figures are likely to bring, and the use of what they have in hand.
/// It may be taken in the middle of a turn, before finished features are scored.
class Outlook {
public:
    /// A claimed feature.
    struct Stake {
        Node root = noNode;
        BySeat<int> strength{};
        SeatSet leaders;
        /// To one of those.
        double points = 0;
    };

    /// What outlooks work in, one at a time.
    struct Desk {
        Odds odds;
        Survey survey;
        std::vector<Stake> stakes;
    };

    /// The desk's survey must be of this state. Both must outlive it.
    Outlook(const State& state, Desk& desk);

    /// A seat's expected points, less those of its average rival.
    double leadOf(Seat seat) const;
    /// The same with a follower that has been put on a free feature since.
    double leadWith(const PlacedFigure& follower) const;

    // These are for the modules' ratings.
    const State& state() const { return *state_; }
    /// 1 for most of the game, falling to 0 at its end.
    double leisure() const { return leisure_; }
    double harvestOf(Node field, Occasion occasion, Seat seat) const;
    void add(Seat seat, double points) { points_[seat] += points; }

private:
    const Weights& weights() const { return *desk_->odds.weights; }
    Fate fateOf(Node node, int holders) const;
    double prospectOf(Node node, Seat seat, const Fate& fate) const;
    double fieldEndsOf(Node field) const;
    double riskTo(const Stake& stake, double ends) const;
    double useOfFollowers(Seat seat) const;
    void addFeature(Node node);
    void addJoin(const Stake& one, const Stake& other, int tiles);
    void addFigure(const PlacedFigure& figure);

    const State* state_;
    Desk* desk_;
    /// For each player.
    double turnsLeft_;
    double leisure_;
    BySeat<double> points_{};
    /// Those in hand or about to be, and a share of those that are likely to come back.
    BySeat<int> inHand_{};
    BySeat<double> comingBack_{};
};

} // namespace tilewright::carcassonne
