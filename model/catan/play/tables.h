#pragma once

#include "model/catan/board.h"
#include "model/catan/play/goods.h"
#include "model/catan/play/move.h"
#include "model/catan/scenario.h"

namespace tilewright::catan::play {

struct PlayModule;

/// Who plays, and how.
struct Seating {
    int players = 4;
    /// Whether players may make each other offers. Bots that make none play faster without.
    bool offers = true;
    /// Which deal of the scenario's pools is played.
    int deal = 0;
};

/// What a hex gives the buildings round it when its token is rolled.
enum class Yield : std::uint8_t { Nothing, Cards, Choice, Coins };

struct HexFacts {
    /// As the scenario has it. Its number and its barbarians may change in play.
    Hex hex;
    Yield yield = Yield::Nothing;
    Good resource{};
    /// What a city takes as its second card.
    Good second{};
    /// In the order of `CornerName` and of `Side`.
    std::array<CornerId, 6> corners{};
    std::array<EdgeId, 6> edges{};
    Few<HexId, 6> neighbours;
    /// What finding it pays, if it starts under fog.
    std::optional<FogReward> fog;
};

struct EdgeFacts {
    Edge edge;
    std::array<CornerId, 2> ends{};
    Few<HexId, 2> hexes;
    bool takesRoad = false;
    bool takesShip = false;
    bool takesBridge = false;
};

struct Link {
    EdgeId edge{};
    CornerId to{};
};

struct CornerFacts {
    Corner corner;
    Few<Link, 3> links;
    Few<HexId, 3> hexes;
    Board::Index island = Board::none;
    EnumSet<Trade> harbours;
    bool takesBuilding = false;
    bool takesStart = false;
};

/// A fishing ground, a fishing hex or the lake, for one of its numbers.
struct Fishery {
    Spot at;
    /// The hexes on which the robber or barbarians stop it.
    Few<HexId, 2> waters;
    Few<CornerId, 6> corners;
};

/// A region in which a player's first settlement scores.
struct BonusRegion {
    int points = 0;
    /// Sorted.
    std::vector<CornerId> corners;

    bool contains(CornerId corner) const { return std::ranges::binary_search(corners, corner); }
};

/// All that stays the same through a game, worked out once from the scenario. Games and threads share it.
struct Tables {
    Tables(const Scenario& played, Seating seated);

    template <typename T>
    T operator[](const Option<T>& option) const {
        return scenario.options[option];
    }

    /// Nowhere, if the place is not on the map.
    Spot spotOf(const Place& place) const;
    std::optional<Place> placeOf(Spot spot) const;

    /// The kinds of card that hands can hold.
    std::span<const Good> cardGoods() const {
        return scenario.uses(Module::CitiesAndKnights) ? resourcesAndCommodities : resources;
    }

    Scenario scenario;
    Seating seating;
    Board board;
    Per<HexId, HexFacts> hexes;
    Per<EdgeId, EdgeFacts> edges;
    Per<CornerId, CornerFacts> corners;
    std::vector<HexId> land;
    std::vector<HexId> sea;
    /// One for each land hex, so that a 7 on a large map costs only a copy.
    std::vector<Move> robberMoves;
    /// By number: the hexes on which the tokens with that number start.
    std::array<std::vector<HexId>, 13> tokens;
    std::array<std::vector<Fishery>, 13> fisheries;
    std::vector<BonusRegion> bonusRegions;
    /// The hooks of the modules that are on, apart from the base game's.
    std::vector<const PlayModule*> expansions;

    /// The kind of building that a settlement grows into.
    PieceKind firstUpgrade = PieceKind::City;
    /// What the second starting building is.
    PieceKind secondBuilding = PieceKind::Settlement;
    Price cityPrice = prices::city;
    /// By kind of building.
    EnumMap<PieceKind, int> cardsFor;
    EnumMap<PieceKind, int> pointsFor;
    /// What each card costs in gold coins, where it is for sale, and how many a player may buy in a turn.
    EnumMap<Good, std::optional<int>> goldPrices;
    int purchases = 0;
    int handLimit = 0;
    /// The level of improvement that earns a metropolis or a capital.
    int titleLevel = 4;
    bool hasRobber = true;
    bool hasPirate = false;
    bool wallsOnCities = true;
    bool playersTrade = true;
    bool strictTrade = false;
    bool winsAtTurnEnd = false;
    bool diceCards = false;
    /// How many turns pass before a 7 counts.
    int turnsWithoutSevens = 0;
};

} // namespace tilewright::catan::play
