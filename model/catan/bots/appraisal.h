#pragma once

#include "model/catan/bots/income.h"
#include "model/catan/bots/seat_view.h"
#include "model/catan/bots/weights.h"

#include <optional>

/// What things are worth to a bot. The unit is the pip: one card in 36 rolls.
namespace tilewright::catan::play {

/// The position as the deciding player sees it.
class Appraisal {
public:
    Appraisal(const SeatView& seen, const Weights& chosen);

    int pipsOf(HexId hex) const { return play::pipsOf(position, hex); }
    int stock(PieceId piece) const { return position.stock(seat, piece); }

    /// What one more card on each roll of the hex would be worth.
    double yieldOf(HexId hex) const;
    double yieldAt(CornerId corner) const;
    /// A new settlement: its yield, harbour, island bonus and risks, without its own point.
    double siteWorth(CornerId corner) const;
    double upgradeWorth(CornerId corner) const;
    /// The rolls in 36 on which a building on the corner would be harmed.
    double hazardAt(CornerId corner) const { return rules.corners[corner].hazard; }

    /// The pips that a player has on a hex.
    int stakeOf(Seat owner, HexId hex) const;
    /// How much it matters to hold a rival back: more for one who is ahead.
    double threatOf(Seat rival) const;
    bool isNearVictory(Seat rival) const { return position.players[rival].points + 2 >= rules.scenario.victoryPoints; }
    /// What stopping a hex would cost the rivals, less a multiple of what it would cost the bot.
    double harmOf(HexId hex) const;
    /// The same for the routes round it, of one way or both.
    double harmToRoutes(HexId hex, std::optional<Way> way) const;
    /// The same for a harm that stays, to the hex and the routes round it.
    double scourgeOf(HexId hex) const;
    bool isBarred(PieceId piece, Spot at, bool isNext = true) const {
        return rules.bots.isBarred.first(*this, piece, at, isNext);
    }
    bool isRobbed() const;
    bool holdsTooMany() const;

    /// The rolls that it takes to come by one card, through the bank if need be.
    double rollsFor(Good good) const { return rollsFor_[good]; }

    const SeatView& view;
    const Weights& weights;
    const OpenState& position;
    const Rulebook& rules;
    Seat seat;
    const Player& self;
    const Goods& hand;
    /// In pips.
    Goods income;
    /// The share of the target that the bot has.
    double progress = 0;
    /// A point outweighs more and more income as the end nears.
    double pointWorth = 0;

private:
    double openingWorth(CornerId corner) const;
    double strengthOf(Seat player) const;

    /// By seat, once it has been asked for.
    mutable BySeat<std::optional<double>> strengths_;
    ByGood<double> worth_;
    ByGood<double> rollsFor_;
};

} // namespace tilewright::catan::play
