#pragma once

#include "model/catan/play/rulebook.h"

#include <cstdint>
#include <memory>

/// The part of a game that lies open on the table.
namespace tilewright::catan::play {

/// What stands on a corner, and what leads there.
struct Site {
    Seat owner = nobody;
    /// While there is an owner.
    PieceId piece{};
    bool hasBuilding : 1 = false;
    bool wall : 1 = false;
    /// A bit for each `Trade`.
    std::uint8_t harbours : 6 = 0;
    /// How many cards a hex pays the building, and whether that has grown from another.
    std::uint8_t yield : 7 = 0;
    bool isGrown : 1 = false;
    /// How many neighbouring corners have a building.
    std::uint8_t crowding = 0;
    /// How many reasons there are that nothing is built or enlarged here.
    std::uint8_t barred = 0;
    /// Whose routes end here, and are in use.
    ByWay<SeatSet> reached;

    /// Any building that a settlement has grown into.
    bool hasCity() const { return isGrown; }
    bool hasHarbour(Trade trade) const { return (harbours >> indexOf(trade) & 1U) != 0; }
    void addHarbour(Trade trade) { harbours = (harbours | 1U << indexOf(trade)) & 0x3fU; }
    bool hasPawn() const { return owner != nobody && !hasBuilding; }
    SeatSet reachedBy() const { return reached[Way::Land] | reached[Way::Water]; }
    bool isReachedBy(Seat seat) const { return reachedBy().contains(seat); }
    bool isRivalTo(Seat seat) const { return owner != nobody && owner != seat; }
    bool operator==(const Site&) const = default;
};

/// What lies on an edge.
struct Lane {
    Seat owner = nobody;
    PieceId piece = PieceId::Road;
    Way way = Way::Land;
    /// The piece lies here, but is of no use until it is repaired.
    bool broken : 1 = false;
    /// Something else stands on the edge, so a vessel here cannot leave it.
    bool laden : 1 = false;
    /// How many reasons there are that nothing is laid here.
    ByWay<std::uint8_t> barred;

    bool serves(Seat seat) const { return owner == seat && !broken; }
    bool operator==(const Lane&) const = default;
};

/// What can change on a hex.
struct Ground {
    /// 0 without a token.
    std::uint8_t number = 0;
    /// Who has a building on it, and a bit for each corner that has one.
    SeatSet settlers;
    std::uint8_t built = 0;
    /// It yields nothing for now, as if the robber stood on it.
    bool blocked : 1 = false;
    bool hidden : 1 = false;
    /// 0 while it is as the scenario has it.
    std::uint8_t turnedInto : 6 = 0;
    /// Where the token that started here lies now.
    HexId tokenAt{};

    bool operator==(const Ground&) const = default;
};

struct Player {
    List<CornerId> buildings;
    /// The corners that the player holds with any other piece.
    List<CornerId> pawns;
    List<EdgeId> routes;
    /// The corners with one of the player's buildings, or the end of a route in use.
    List<CornerId> reach;
    /// The islands and the indices of the bonus regions where the player has built.
    List<Board::Index> islands;
    List<std::uint32_t> regions;
    /// How many of those islands came after the set-up.
    int discoveries = 0;
    /// Without hidden point cards.
    int points = 0;
    int longestRoute = 0;
    int army = 0;
    /// How many of each card the bank wants for one of another, and how many where nothing special applies.
    ByGood<std::uint8_t> rates;
    std::uint8_t usualRate = 0;

    /// Routes of both ways join anywhere.
    bool joinsRoutes = false;

    bool operator==(const Player&) const = default;
};

/// What is forgotten when the next turn begins.
struct TurnFacts {
    /// 0 before the roll.
    std::uint8_t red = 0;
    std::uint8_t yellow = 0;
    bool playedCard = false;
    bool built = false;
    /// The turn is over, but others may still build.
    bool closed = false;
    /// Whom the roll gave a card.
    SeatSet paid;
    /// Who has turned an offer down, and how many moves the acting player has made: what keeps a bot from
    /// repeating itself.
    SeatSet declined;
    int deeds = 0;

    std::size_t roll() const { return std::size_t{red} + yellow; }
    bool operator==(const TurnFacts&) const = default;
};

/// The single values of every game. They lie just before its block.
struct GameFacts {
    /// A good that never runs out falls below 0 here as it is paid out.
    Goods bank;
    /// From 1; 0 during the set-up.
    int turn = 0;
    /// How many hexes are still hidden.
    int fog = 0;
    TurnFacts now;
    /// Whose turn it is. Others may have to decide something meanwhile.
    Seat current = 0;
    Seat winner = nobody;
    Seat longestRoute = nobody;
    Seat largestArmy = nobody;
    /// A 7 moves no figure and robs nobody yet.
    bool robberWaits = false;
    /// In a game that a bot imagines, no fog lifts.
    bool keepsFog = false;

    bool operator==(const GameFacts&) const = default;
};

/// Its rows are views of the block, which also holds each module's slots.
class OpenState : public GameFacts {
public:
    OpenState(const OpenState&) = delete;
    OpenState& operator=(const OpenState&) = delete;

    template <typename Where>
    auto operator[](Where where) -> decltype(std::declval<engine::Block<0>&>()[where]) {
        return block_[where];
    }

    template <typename Where>
    auto operator[](Where where) const -> decltype(std::declval<const engine::Block<0>&>()[where]) {
        return block_[where];
    }

    HexId robber() const { return figures[FigureId::Robber]; }
    /// For its terrain and what that yields, which may have changed in play.
    const HexFacts& terrainOf(HexId hex) const {
        return grounds[hex].turnedInto == 0 ? rules->hexes[hex] : rules->newTerrains[grounds[hex].turnedInto - 1U];
    }
    void forHexesNumbered(std::size_t number, const auto& visit) const {
        for (const HexId token : rules->tokens[number]) {
            if (const HexId hex = grounds[token].tokenAt; grounds[hex].number == number) {
                visit(hex);
            }
        }
    }
    SeatSet seats() const { return SeatSet::firstOf(players.size()); }
    SeatSet rivalsOf(Seat seat) const { return seats().without(seat); }

    /// The seat so many places to the left of the one whose turn it is.
    Seat seatAfter(std::size_t places) const {
        const std::size_t seat = current + places;
        return static_cast<Seat>(seat < players.size() ? seat : seat - players.size());
    }

    std::shared_ptr<const Rulebook> rules;
    Cells<CornerId, Site> sites;
    Cells<EdgeId, Lane> lanes;
    Cells<HexId, Ground> grounds;
    Cells<Seat, Player> players;
    /// `noHex` for one that is off the board.
    Cells<FigureId, HexId> figures;
    /// A module may overdraw a stock.
    SeatCounts<PieceId> stock;
    SeatCounts<ScoreSource> score;

protected:
    /// Enough for a map of a hundred hexes under any modules.
    using Block = engine::Block<std::size_t{32} * 1024>;

    OpenState(const GameFacts& facts, const std::shared_ptr<const Rulebook>& book, const auto& blockOrPlan)
        : GameFacts(facts), rules(book), block_(blockOrPlan) {}

    Block block_;
};

} // namespace tilewright::catan::play
