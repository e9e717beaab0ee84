#pragma once

#include "model/catan/example.h"
#include "model/catan/hex_map.h"
#include "model/catan/markers.h"
#include "model/catan/region.h"
#include "model/common/about.h"
#include "model/common/enum_set.h"
#include "model/common/item_path.h"
#include "model/common/options.h"

namespace tilewright::catan {

/// `Base` is always on. It is listed because it has options.
enum class Module : std::uint8_t { Base, Seafarers, CitiesAndKnights, Fishermen, Volcano, Districts };

/// Both come from the list in `modules/modules.cpp`.
std::span<const Word> wordsFor(Module);
std::span<const Module> listOf(Module);

struct Harbour {
    Edge edge;
    Trade trade = Trade::Any;

    bool operator==(const Harbour&) const = default;
};

/// A chevron in the water that pays three coastal corners: `corner`, and the next one along the coast each way.
struct FishingGround {
    Corner corner;
    Number number;

    bool operator==(const FishingGround&) const = default;
};

enum class PieceKind : std::uint8_t { Settlement, Town, City, Citadel, Wall, Road, Ship, Knight, District };

constexpr auto wordsFor(PieceKind) {
    return std::to_array<Word>({{"settlement", "settlement"},
                                {"town", "town"},
                                {"city", "city"},
                                {"citadel", "citadel"},
                                {"wall", "wall"},
                                {"road", "road"},
                                {"ship", "ship"},
                                {"knight", "knight"},
                                {"district", "district"}});
}

constexpr bool isBuilding(PieceKind kind) {
    using enum PieceKind;
    return kind == Settlement || kind == Town || kind == City || kind == Citadel;
}

/// A piece on the board at the start.
struct Piece {
    /// From 1.
    int player = 1;
    PieceKind kind = PieceKind::Settlement;
    Place place;

    bool operator==(const Piece&) const = default;
};

/// How the game differs for some numbers of players. What it does not give is as in the main map.
struct SetUp {
    PlayerRange players;
    std::optional<int> victoryPoints;
    /// Each takes the place of the main map's hex in its cell, if there is one.
    HexMap hexes;
    /// The cells that are left empty.
    std::vector<Cell> without;
    std::optional<Cell> robber;
    std::optional<Cell> pirate;
    // Each of these replaces the main map's whole list.
    std::optional<std::vector<Harbour>> harbours;
    std::optional<std::vector<FishingGround>> fishingGrounds;
    std::optional<std::vector<Piece>> pieces;
    std::optional<std::vector<Corner>> noStart;
    std::optional<std::vector<Shared<Region>>> regions;
    std::optional<std::vector<Marker>> markers;
    std::optional<std::vector<Label>> labels;

    bool operator==(const SetUp&) const = default;
};

struct Scenario {
    using Place = catan::Place;
    using Module = catan::Module;
    using Example = catan::Example;

    About about;
    PlayerRange players{3, 4};
    int victoryPoints = 10;
    EnumSet<Module> modules;
    Options options;
    HexMap hexes;
    std::vector<Harbour> harbours;
    std::vector<FishingGround> fishingGrounds;
    /// Without a cell of his own the robber starts on the first desert, or off the board.
    std::optional<Cell> robber;
    std::optional<Cell> pirate;
    std::vector<Piece> pieces;
    /// Corners where nobody may put a starting settlement.
    std::vector<Corner> noStart;
    /// Points for the first, second, ... island that a player newly settles. The last entry repeats.
    std::vector<int> islandBonus;
    std::vector<Shared<OwnTerrain>> terrains;
    std::vector<Shared<Region>> regions;
    std::vector<PriceChange> prices;
    rules::OwnRules own;
    std::vector<Shared<Pack>> packs;
    /// The options of the packs.
    std::vector<rules::Setting> settings;
    std::vector<Marker> markers;
    std::vector<Label> labels;
    std::vector<SetUp> setUps;
    std::vector<Waiver<Place>> waivers;
    std::vector<Shared<Example>> examples;

    bool uses(Module module) const { return module == Module::Base || modules.contains(module); }
    bool operator==(const Scenario&) const = default;
};

/// Where the robber stands at the start, if he is in the game and on the board.
std::optional<Cell> robberStart(const Scenario& scenario);

/// A place's name among the items of a list: the same for each of its spellings.
std::string itemName(const Place& place);

/// The item that a place stands for when a problem names no other: a hex, a harbour or a piece.
ItemPath itemAt(const Place& place);

} // namespace tilewright::catan
