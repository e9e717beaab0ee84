#pragma once

#include <cstdint>
#include <string>

/// The base game's ids in the tables of a rulebook. Modules add theirs from `Added` on.
namespace tilewright::catan {

/// What players hold and trade. The resources are in the order of `Resource`.
enum class Good : std::uint8_t { Lumber, Brick, Wool, Grain, Ore, Added };

/// A kind of piece that players own.
enum class PieceId : std::uint8_t { Settlement, City, Road, Bridge, Wall, Added };

/// A figure that belongs to nobody, and stands on a hex.
enum class FigureId : std::uint8_t { Robber, Added };

/// Whatever is drawn face down, and the piles that it comes in.
enum class Card : std::uint8_t { Knight, RoadBuilding, YearOfPlenty, Monopoly, VictoryPoint, Added };
enum class Deck : std::uint8_t { Development, Added };

/// The price of something that is neither a piece nor a card.
enum class PriceId : std::uint8_t { Added };

/// Where a player's points come from.
enum class ScoreSource : std::uint8_t {
    Settlements,
    Cities,
    LongestRoute,
    LargestArmy,
    PointCards,
    Islands,
    Regions,
    Added
};

// clang-format off
/// What a move does. Some are chance's moves.
enum class Action : std::uint8_t {
    Settlement, City, Road, Bridge, Wall, Roll, Dice, Die, Lot, Discard, Robber, Choose, Stolen, BuyCard, Draw, Play,
    Take, Name, BankTrade, Offer, Give, Ask, Accept, Decline, Done, EndTurn,
    Referee,
    Added
};
// clang-format on

/// How a file names an entry of one of those tables.
template <typename Id>
struct Term {
    std::string text;

    bool operator==(const Term&) const = default;
};

} // namespace tilewright::catan
