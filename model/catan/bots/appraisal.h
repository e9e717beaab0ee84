#pragma once

#include "model/catan/play/seat_view.h"

/// What things are worth to a bot. The unit is the pip: one card in 36 rolls.
namespace tilewright::catan::play {

/// What a bot works out once about a map, and its working space.
struct Survey {
    explicit Survey(const Tables& tables);

    /// For each corner, the rolls in 36 that bring it fish, and that bring it lava.
    Per<CornerId, double> fish;
    Per<CornerId, double> lava;
    Scratch scratch;
};

/// The position as the deciding player sees it.
class Appraisal {
public:
    Appraisal(const SeatView& seen, Survey& surveyed);

    int pipsOf(HexId hex) const { return Number{position.grounds[hex].number}.pips(); }
    /// What one more card on each roll of the hex would be worth.
    double yieldOf(HexId hex) const;
    double yieldAt(CornerId corner) const;
    /// A new settlement: its yield, harbour, island bonus and risks, without its own point.
    double siteWorth(CornerId corner) const;
    double upgradeWorth(CornerId corner) const;
    double districtWorth(HexId hex) const;
    /// The rolls in 36 on which lava would reach the corner.
    double lavaAt(CornerId corner) const { return survey.lava[corner]; }

    /// The pips that a player has on a hex.
    int stakeOf(Seat owner, HexId hex) const;
    /// How much it matters to hold a rival back: more for one who is ahead.
    double threatOf(Seat rival) const;
    bool isNearVictory(Seat rival) const { return position.players[rival].points + 2 >= tables.scenario.victoryPoints; }
    /// What stopping a hex would cost the rivals, less a multiple of what it would cost the bot.
    double harmOf(HexId hex) const;
    /// The rolls that it takes to come by one card, through the bank if need be.
    double rollsFor(Good good) const { return rollsFor_[good]; }

    const SeatView& view;
    Survey& survey;
    const OpenState& position;
    const Tables& tables;
    Seat seat;
    const Player& self;
    const Hand& hand;
    /// In pips.
    Goods income;
    /// A point outweighs more and more income as the end nears.
    double pointWorth = 0;

private:
    void countIncome();

    EnumMap<Good, double> worth_;
    EnumMap<Good, double> rollsFor_;
};

} // namespace tilewright::catan::play
