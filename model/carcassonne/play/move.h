#pragma once

#include "model/carcassonne/grid.h"
#include "model/carcassonne/moves.h"

namespace tilewright::carcassonne {

/// A player, from 0 in playing order.
using Seat = int;
inline constexpr int mostSeats = 8;

template <typename T>
using BySeat = std::array<T, mostSeats>;

/// An index into `Rules::tiles`.
using TileKind = int;

/// An index into a tile's `parts`. The one after the last is the bridge that was built on it.
using PartIndex = std::int8_t;
inline constexpr PartIndex noPart = -1;

/// The steps of a turn, in order. One that offers nothing is skipped.
enum class Step : std::uint8_t {
    Abbey,
    Draw,
    Eye,
    Place,
    Pennant,
    Siege,
    Palantir,
    Act,
    Capture,
    Exchange,
    Dragon,
    Castle,
    Score,
    Wagon,
    LateDragon,
    SecondTile,
    Escape,
    Deal,
    ChooseLot,
    Bid,
    BuyOrSell,
    SettleLot,
    EndTurn,
    LastAbbey,
    Over,
};

/// Each label says what the deciding player is asked.
constexpr auto wordsFor(Step) {
    return std::to_array<Word>({
        {"abbey", "place the abbey instead of drawing, or pass"},
        {"draw", "draw a tile"},
        {"eye", "move a follower under the Eye, or pass"},
        {"place", "place the tile"},
        {"pennant", "give one of the tile's cities the pennant"},
        {"siege", "besiege another of the tile's cities"},
        {"palantir", "put back one follower that the Palantir removed"},
        {"act", "place a figure or take another action"},
        {"capture", "capture a follower, or pass"},
        {"exchange", "choose the prisoner to get back"},
        {"dragon", "move the dragon"},
        {"castle", "turn a small city into a castle, or pass"},
        {"score", "score"},
        {"wagon", "move the wagon on, or pass"},
        {"late-dragon", "move the dragon"},
        {"second-tile", "take the builder's second tile"},
        {"escape", "let a knight escape the siege, or pass"},
        {"deal", "turn up a tile for the bazaar"},
        {"choose-lot", "choose a tile of the bazaar"},
        {"bid", "bid more, or pass"},
        {"buy-or-sell", "buy the tile or sell it"},
        {"settle-lot", "hand the tile over"},
        {"end-turn", "end the turn"},
        {"last-abbey", "place the abbey, or pass"},
        {"over", "see who has won"},
    });
}

/// A choice of a player or of chance. What its kind does not use stays at the default.
struct Move {
    MoveKind kind = MoveKind::Pass;
    /// The figure that is placed, moved or removed.
    FigureKind figure = FigureKind::Follower;
    /// Of a tile. A bridge runs north to south, or with a quarter turn west to east.
    Rotation rotation = Rotation::None;
    /// The feature of the tile `at`. For ChooseLot, the index into `Bazaar::lots`.
    PartIndex part = noPart;
    /// Meaningful if `hasCell()`. A barn stands on the north-west corner of this cell.
    Cell at;
    /// Draw, Deal: the TileKind. PlaceTile: 1 if it takes a bridge. ChooseLot, Bid: the price.
    /// EnterSection: the section's FeatureKind. PayRansom, Exchange: the jailer's seat.
    /// Shift, MoveFairy, Dismiss, Capture, Escape: an index into `State::figures`.
    int value = 0;

    constexpr bool hasCell() const {
        using enum MoveKind;
        return !EnumSet<MoveKind>{Pass, Draw, SetAside, Exchange, PayRansom, Deal, ChooseLot, Bid, Buy, Sell}.contains(
            kind);
    }

    bool operator==(const Move&) const = default;
};

} // namespace tilewright::carcassonne
