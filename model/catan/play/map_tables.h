#pragma once

#include "model/catan/board.h"
#include "model/catan/play/ids.h"
#include "model/catan/scenario.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <vector>

namespace tilewright::catan::play {

/// What a hex gives the buildings round it when its token is rolled. Coins are the rulebook's `currency`.
enum class Yield : std::uint8_t { Nothing, Cards, Choice, Coins };

struct HexFacts {
    /// As the scenario has it. Its number may change in play.
    Hex hex;
    Yield yield = Yield::Nothing;
    Good resource{};
    /// What a city takes as its second card.
    Good second{};
    /// Whether it pays on with the robber on it.
    bool defiesRobber = false;
    /// Whether nothing moves its number token.
    bool keepsToken = false;
    /// In the order of `CornerName` and of `Side`.
    std::array<CornerId, 6> corners{};
    std::array<EdgeId, 6> edges{};
    Few<HexId, 6> neighbours;
    /// What finding it pays, if it starts under fog.
    std::optional<FogReward> fog;
};

/// With what it yields in the base game, and no neighbours.
HexFacts plainFactsOf(const Hex& hex);

inline constexpr std::size_t mostPieces = 64;

struct EdgeFacts {
    Edge edge;
    std::array<CornerId, 2> ends{};
    Few<HexId, 2> hexes;
    /// By piece: whether the terrain has a place for it.
    std::bitset<mostPieces> pieces;

    bool takes(PieceId piece) const { return pieces[indexOf(piece)]; }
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
    bool takesBuilding = false;
    bool takesStart = false;
    /// For bots: what a building here gains beyond its hexes' cards, in pips, and the rolls in 36 that harm it.
    double extraYield = 0;
    double hazard = 0;
};

/// A region in which a player's first settlement scores.
struct BonusRegion {
    int points = 0;
    /// Sorted.
    std::vector<CornerId> corners;

    bool contains(CornerId corner) const { return std::ranges::binary_search(corners, corner); }
};

/// A scenario's map, by dense ids.
struct MapTables {
    explicit MapTables(const Scenario& played);

    /// Nowhere, if the place is not on the map.
    Spot spotOf(const Place& place) const;
    std::optional<Place> placeOf(Spot spot) const;

    Scenario scenario;
    Board board;
    Per<HexId, HexFacts> hexes;
    Per<EdgeId, EdgeFacts> edges;
    Per<CornerId, CornerFacts> corners;
    std::vector<HexId> land;
    std::vector<CornerId> startCorners;
    /// By number: the hexes on which the tokens start that can have that number.
    std::array<std::vector<HexId>, 13> tokens;
    std::vector<BonusRegion> bonusRegions;
};

} // namespace tilewright::catan::play
