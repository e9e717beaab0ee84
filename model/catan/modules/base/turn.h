#pragma once

#include "model/catan/modules/base/offers.h"
#include "model/catan/modules/base/parts.h"

/// The two parts of the base game whose moves a turn lists.
namespace tilewright::catan::base {

/// Buying, drawing and playing development cards.
class Development {
public:
    explicit Development(Rulebook& book);

    void listPlayable(const State& state, Seat seat, Moves& moves) const {
        const auto held = [&](Card card) { return state.held(seat, card); };
        if ((held(Card::Knight) | held(Card::RoadBuilding) | held(Card::YearOfPlenty) | held(Card::Monopoly)) != 0) {
            listHeld(state, seat, moves);
        }
    }

    bool holdsOldCopy(const State& state, Seat seat, Card card) const;
    Reason faultOf(const State& state, Seat seat, Card card) const;

private:
    /// The copies of a card that were bought in a turn, and cannot be played in it.
    struct Fresh {
        int turn = 0;
        int count = 0;

        bool operator==(const Fresh&) const = default;
    };

    void listHeld(const State& state, Seat seat, Moves& moves) const;
    void draw(State& state, const Task& task, const Move& move) const;

    Row<Card, Fresh> fresh_;
};

/// Trade with the bank and between players.
class Market {
public:
    explicit Market(Rulebook& book);

    void listTrades(const State& state, Seat seat, Moves& moves) const;
    const Offer& offerIn(const State& state) const { return state[offer_]; }

private:
    Text inWords(const State& state) const;
    void listBargains(const State& state, const Task& task, Moves& moves) const;
    void bargain(State& state, const Task& task, const Move& move) const;
    double rateBargain(Plan& plan, const Move& move) const;
    void listAnswers(const State& state, const Task& task, Moves& moves) const;
    void answer(State& state, const Task& task, const Move& move) const;
    double rateAcceptance(Plan& plan, const Move& move) const;

    bool playersTrade_;
    bool isStrict_;
    Slot<Offer> offer_;
    /// By the good that is given.
    ByGood<std::vector<Move>> bankTrades_;
};

} // namespace tilewright::catan::base
