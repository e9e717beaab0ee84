#pragma once

#include "model/catan/moves.h"
#include "model/catan/play/ids.h"
#include "model/catan/scenario.h"
#include "model/common/engine/game.h"

namespace tilewright::catan::play {

/// Where a player's points come from.
enum class Score : std::uint8_t {
    Settlements,
    Towns,
    Cities,
    LongestRoute,
    LargestArmy,
    PointCards,
    Islands,
    Metropolises,
    Defender,
    ProgressCards,
    Merchant,
    Regions
};

constexpr auto wordsFor(Score) {
    return std::to_array<Word>({{"settlements", "settlements"},
                                {"towns", "towns"},
                                {"cities", "cities"},
                                {"longest_route", "the longest road"},
                                {"largest_army", "the largest army"},
                                {"point_cards", "point cards"},
                                {"islands", "new islands"},
                                {"metropolises", "metropolises"},
                                {"defender", "defending Catan"},
                                {"progress_cards", "progress cards"},
                                {"merchant", "the merchant"},
                                {"regions", "new regions"}});
}

/// What an event reports. Each comment names the fields that are filled, beside `seat`.
enum class Happening : std::uint8_t {
    TurnBegan,        ///< amount: the turn's number
    Rolled,           ///< amount: the red die; second: the yellow
    DieRolled,        ///< amount
    Produced,         ///< good, amount: what a roll or the set-up paid, gold coins included
    Blocked,          ///< at, amount: cards or fish that the robber or the storm kept from the seat
    BankShort,        ///< good; no seat
    Took,             ///< good, amount: from the bank, for any other reason
    Discarded,        ///< good
    Gave,             ///< other: who receives; good, amount
    Stole,            ///< other: the victim; good, which only those two see
    Traded,           ///< with the bank: amount of good, for one of wanted
    Offered,          ///< other
    Declined,         ///< other: who made the offer
    Built,            ///< piece, at
    Moved,            ///< piece, at, to
    Removed,          ///< piece, at: by anything but lava
    Drew,             ///< card, which only the seat sees
    Played,           ///< card
    Returned,         ///< card: put back or spent
    TookCard,         ///< other, card, which only those two see
    Scored,           ///< score, amount, which may be negative: anything but buildings and hidden cards
    RobberMoved,      ///< at: nowhere for off the board
    PirateMoved,      ///< at: nowhere for off the board
    PirateToFrame,    ///<
    Revealed,         ///< at: a hex that was under fog
    Won,              ///< amount: the points
    GateRolled,       ///< good; no seat
    FleetNeared,      ///< amount: the steps that the barbarian ship has left; no seat
    FleetLanded,      ///< amount: the barbarians' strength; second: the knights'; no seat
    CitySacked,       ///< at
    Improved,         ///< good: the track; amount: the new level
    Crowned,          ///< at, good: a metropolis, tower or capital is raised
    Activated,        ///< at
    Promoted,         ///< at; amount: the new strength
    Swapped,          ///< at, to: two number tokens
    MerchantSent,     ///< at
    BootTaken,        ///<
    Erupted,          ///< at: the volcano; to: the corner; no seat
    LavaTookWall,     ///< at
    LavaTookTower,    ///< at
    LavaStruck,       ///< at, piece: what stood there; amount: the points lost
    StormMoved,       ///< at
    Raided,           ///< at: a barbarian is added
    CampFounded,      ///< at
    Overrun,          ///< at, amount: cards, coins or fish that barbarians kept from the seat
    Pillaged,         ///< piece, at: a road or ship, or a district that turns inactive
    Repaired,         ///< piece, at
    BarbarianRemoved, ///< at: outside a battle
    Battle,           ///< at; amount: barbarians killed; second: knights who fought; no seat
    CampDefeated,     ///< at; no seat
    KnightLost,       ///< at
    KnightFed,        ///< at
    IdleRound         ///< amount: how many more end the game; no seat
};

struct Event {
    Happening what{};
    Seat seat = nobody;
    Seat other = nobody;
    PieceKind piece{};
    Good good{};
    Good wanted{};
    Card card{};
    Score score{};
    Spot at;
    Spot to;
    int amount = 0;
    int second = 0;
};

using Listener = engine::Listener<Event>;
using EventLog = engine::EventLog<Event>;

} // namespace tilewright::catan::play
