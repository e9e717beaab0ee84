#pragma once

#include "model/carcassonne/editing/mark_edits.h"

/// What each of the tile designer's tools does to a scenario. The canvas shows and commits the very same Outcome.
namespace tilewright::carcassonne {

enum class Tool { Draw, City, Road, River, Wall, Cloister, Pennant, Split, Fields, Erase, Art, Mark, OwnEdge };

constexpr auto wordsFor(Tool) {
    return std::to_array<Word>({{"draw", "draw"},
                                {"city", "city"},
                                {"road", "road"},
                                {"river", "river"},
                                {"wall", "wall\vcarcassonne"},
                                {"cloister", "cloister"},
                                {"pennant", "pennant"},
                                {"split", "split"},
                                {"fields", "fields\vcarcassonne"},
                                {"erase", "erase"},
                                {"art", "art"},
                                {"mark", "mark"},
                                {"own-edge", "own edge"}});
}

struct ToolSettings {
    Tool tool = Tool::Draw;
    /// What `Tool::Mark` puts down.
    AnyMark mark = Mark::LordCastle;
    /// The id of what `Tool::OwnEdge` lays.
    std::string edge;
    /// The mark's symbol, where a set, a pack or a declared feature brings it.
    std::optional<Symbol> borrowed;

    bool operator==(const ToolSettings&) const = default;
};

struct HeldMark {
    Holder holder;
    AnyMark mark;

    bool operator==(const HeldMark&) const = default;
};

/// All that lies under the pointer on one tile.
struct Spot {
    /// The half of a side that it is near. None in the middle of the tile.
    std::optional<HalfSide> half;
    /// One of `Tile::features`.
    std::optional<std::size_t> feature;
    /// One of `fieldsOf(tile)`.
    std::optional<std::size_t> field;
    std::optional<HeldMark> mark;
    /// The handle that aims the quest arrow at this side.
    std::optional<Side> arrow;

    std::optional<Side> side() const { return half ? std::optional(sideOf(*half)) : std::nullopt; }
    bool operator==(const Spot&) const = default;
};

struct Outcome {
    Scenario scenario;
    /// What is done or, if it is refused, why not. Empty where the tool has nothing to do.
    Text label;
    bool refused = false;
};

/// A drag over one of the scenario's own tiles. A click starts and ends at one spot.
Outcome useTool(const Scenario& scenario, std::size_t tile, const ToolSettings& settings, const Spot& from,
                const Spot& to);

/// Switches on Arrows and Pairs too, unless the arrow is taken away or another module plays it.
void aimQuest(Scenario& scenario, std::size_t tile, std::optional<Side> side);

} // namespace tilewright::carcassonne
