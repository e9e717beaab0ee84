#pragma once

#include "model/catan/play/events.h"
#include "model/catan/play/tables.h"

#include <memory>

/// The part of a game that lies open on the table.
namespace tilewright::catan::play {

/// A knight of Cities & Knights, who stands on a corner.
struct Knight {
    int strength = 1;
    bool active = false;
    /// The turns in which these last happened.
    int activatedOn = -1;
    int promotedOn = -1;

    bool operator==(const Knight&) const = default;
};

/// What stands on a corner, and what leads there.
struct Site {
    Seat owner = nobody;
    /// A building or `Knight`, while there is an owner.
    PieceKind kind{};
    bool wall = false;
    bool tower = false;
    /// A sacked city for which the stock had no settlement. Its `kind` is that of a settlement.
    bool onItsSide = false;
    /// How many neighbouring corners have a building.
    std::uint8_t crowding = 0;
    /// How many hexes here are too full of barbarians to build beside.
    std::uint8_t barred = 0;
    /// Whose roads or bridges, and whose ships, end here unpillaged.
    SeatSet roads;
    SeatSet ships;
    Knight knight;

    bool hasBuilding() const { return owner != nobody && isBuilding(kind); }
    /// A town counts, being the ordinary game's city.
    bool hasCity() const { return hasBuilding() && kind != PieceKind::Settlement; }
    bool hasKnight() const { return owner != nobody && kind == PieceKind::Knight; }
    bool isReachedBy(Seat seat) const { return (roads | ships).contains(seat); }
    bool isRivalTo(Seat seat) const { return owner != nobody && owner != seat; }
    bool operator==(const Site&) const = default;
};

/// What lies on an edge.
struct Lane {
    Seat owner = nobody;
    Route route = Route::Road;
    bool pillaged = false;
    std::uint8_t barred = 0;
    /// Whose knight of the districts stands here.
    Seat rider = nobody;
    /// A ship on a loop that passes none of its owner's buildings, unless at one of its own ends.
    bool onLoop = false;
    int builtOn = -1;

    bool serves(Seat seat) const { return owner == seat && !pillaged; }
    bool isShip() const { return route == Route::Ship; }
    bool operator==(const Lane&) const = default;
};

/// What can change on a hex.
struct Ground {
    /// 0 without a token.
    int number = 0;
    /// Where the token that started here lies now.
    HexId tokenAt{};
    /// Who has a building on it.
    SeatSet settlers;
    int barbarians = 0;
    bool camp = false;
    /// Its roads and ships were pillaged, and the barbarians have not left yet.
    bool sacked = false;
    bool hidden = false;

    bool operator==(const Ground&) const = default;
};

struct District {
    HexId at{};
    bool wall = false;
    bool active = true;

    bool operator==(const District&) const = default;
};

/// A knight of the districts, who stands on an edge.
struct Rider {
    EdgeId at{};
    /// Movement used in this turn, and whether a grain has added to it.
    int spent = 0;
    bool fed = false;

    bool operator==(const Rider&) const = default;
};

struct Player {
    List<CornerId> buildings;
    List<EdgeId> routes;
    /// The corners with one of the player's buildings, or the end of an unpillaged road or ship.
    List<CornerId> reach;
    /// Citadels come out of the cities. A sacked city with no settlement to replace it takes that stock below 0.
    EnumMap<PieceKind, int> stock;
    int bridges = 0;
    /// How many of each card the bank wants for one of another.
    Goods rates;
    /// Both leave out hidden point cards.
    EnumMap<Score, int> score;
    int points = 0;
    int longestRoute = 0;
    int army = 0;
    /// Whether the last roll gave the player a card.
    bool paid = false;

    /// The islands on which the player has built, and how many of them came after the set-up.
    List<Board::Index> islands;
    int discoveries = 0;
    /// The indices of the bonus regions in which the player has built.
    List<std::size_t> regions;

    List<CornerId> knights;
    /// By strength, from 1.
    std::array<int, 4> knightStock{};
    /// City improvements, by their commodity.
    Goods levels;

    List<District> districts;
    List<Rider> riders;
    /// Roads and ships join anywhere, thanks to an active harbour district.
    bool joinsRoutes = false;
    bool hasFarmedFields = false;

    bool operator==(const Player&) const = default;
};

/// A track's metropolis or capital. One that lava threw down may have a holder but no place.
struct Title {
    Seat holder = nobody;
    CornerId at = noCorner;

    bool operator==(const Title&) const = default;
};

/// An offer from the player whose turn it is.
struct Offer {
    Goods given;
    Goods asked;

    bool operator==(const Offer&) const = default;
};

/// What is forgotten when the next turn begins.
struct TurnFacts {
    /// 0 before the roll.
    int red = 0;
    int yellow = 0;
    int purchases = 0;
    bool playedCard = false;
    bool built = false;
    bool movedShip = false;
    /// The turn is over, but others may still build.
    bool closed = false;
    /// What merchant fleets trade at 2:1.
    EnumSet<Good> fleets;
    SeatSet tollsPaid;
    /// By rival: the offers that Commercial Harbours still allow.
    std::array<std::uint8_t, mostSeats> harbourOffers{};
    /// Who has turned an offer down, and how many moves the acting player has made: what keeps a bot from
    /// repeating itself.
    SeatSet declined;
    int deeds = 0;

    int roll() const { return red + yellow; }
    bool operator==(const TurnFacts&) const = default;
};

struct OpenState {
    std::shared_ptr<const Tables> tables;
    Per<CornerId, Site> sites;
    Per<EdgeId, Lane> lanes;
    Per<HexId, Ground> grounds;
    std::vector<Player> players;
    /// Gold coins never run out, so their count here falls below 0 as they are paid out.
    Goods bank;

    /// From 1; 0 during the set-up.
    int turn = 0;
    /// Whose turn it is. Others may have to decide something meanwhile.
    Seat current = 0;
    Seat winner = nobody;
    TurnFacts now;
    Offer offer;

    HexId robber = noHex;
    HexId pirate = noHex;
    HexId storm = noHex;
    /// How many hexes are still hidden.
    int fog = 0;
    /// Where he is on no hex, but still in play.
    bool pirateOnFrame = false;
    /// In Cities & Knights nobody is robbed before the barbarians first land.
    bool robberWaits = false;
    Seat longestRoute = nobody;
    Seat largestArmy = nobody;

    /// How many steps the barbarian ship has come.
    int fleet = 0;
    EnumMap<Good, Title> titles;
    HexId merchant = noHex;
    Seat merchantOwner = nobody;
    /// A knight who is off the board for a moment, displaced or deserting.
    Knight lifted;

    Seat boot = nobody;
    List<HexId> camps;
    /// The hexes with barbarians but no camp.
    List<HexId> raided;
    /// The hexes that the Treason card in play has touched.
    List<HexId> treason;
    /// How many rounds running nobody could build for a point, and the highest score when the last round ended.
    int idleRounds = 0;
    int topScore = 0;

    SeatSet seats() const { return SeatSet::firstOf(players.size()); }
    SeatSet rivalsOf(Seat seat) const { return seats().without(seat); }
    /// The seat so many places to the left of the one whose turn it is.
    Seat seatAfter(std::size_t places) const {
        const std::size_t seat = current + places;
        return static_cast<Seat>(seat < players.size() ? seat : seat - players.size());
    }

    template <typename T>
    T option(const Option<T>& option) const {
        return (*tables)[option];
    }

    bool operator==(const OpenState&) const = default;
};

} // namespace tilewright::catan::play
