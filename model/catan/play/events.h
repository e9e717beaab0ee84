#pragma once

#include "model/catan/play/ids.h"
#include "model/common/engine/game.h"

#include <cstdint>

namespace tilewright::catan::play {

/// What an event reports. Each comment names the fields that are filled, beside `seat`.
enum class Happening : std::uint8_t {
    TurnBegan,   ///< amount: the turn's number
    Rolled,      ///< amount: the red die; second: the yellow
    DieRolled,   ///< amount
    Produced,    ///< good, amount: what a roll or the set-up paid
    Blocked,     ///< at, amount: what a figure on the hex kept from the seat
    BankShort,   ///< good; no seat
    Took,        ///< good, amount: from the bank, for any other reason
    Discarded,   ///< good
    Gave,        ///< other: who receives; good, amount
    Stole,       ///< other: the victim; good, which only those two see
    Traded,      ///< with the bank: amount of good, for one of wanted
    Offered,     ///< other
    Declined,    ///< other: who made the offer
    Built,       ///< piece, at
    Placed,      ///< piece, at: one that is put down rather than built
    Moved,       ///< piece, at, to
    Removed,     ///< piece, at
    Drew,        ///< card, which only the seat sees
    Played,      ///< card
    Returned,    ///< card: put back or spent
    TookCard,    ///< other, card, which only those two see
    Scored,      ///< score, amount, which may be negative
    FigureMoved, ///< figure, at: nowhere for off the board
    Revealed,    ///< at: a hex that was under fog
    Won,         ///< amount: the points
    Refereed,    ///< a referee's step, which `refereeStepOf` reads
    Added
};

struct Event {
    Happening what{};
    Seat seat = nobody;
    Seat other = nobody;
    PieceId piece{};
    FigureId figure{};
    Good good{};
    Good wanted{};
    Card card{};
    ScoreSource score{};
    Spot at;
    Spot to;
    int amount = 0;
    int second = 0;
    /// The index of the designer's rule that caused it, or -1.
    int rule = -1;
};

using Listener = engine::Listener<Event>;
using EventLog = engine::EventLog<Event>;

} // namespace tilewright::catan::play
