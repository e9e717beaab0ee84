#pragma once

#include "model/carcassonne/library.h"
#include "model/common/text.h"

namespace tilewright::carcassonne {

/// Where a tile waits to be drawn. The river's stacks come first, in this order; dragon tiles join the land tiles
/// once a volcano is laid.
enum class Stack : std::uint8_t { Spring, Fork, River, RiverEnd, Land, Dragon };

constexpr auto wordsFor(Stack) {
    return std::to_array<Word>({{"spring", "the spring"},
                                {"fork", "the river's fork"},
                                {"river", "the river tiles"},
                                {"river-end", "the river's end"},
                                {"land", "the land tiles"},
                                {"dragon", "the dragon tiles"}});
}

constexpr bool isRiver(Stack stack) {
    return stack < Stack::Land;
}

struct PreparedTile {
    Shared<Tile> tile;
    /// Null for the scenario's own.
    const TileSet* set = nullptr;
    /// The copies in play, those of the layout included.
    int count = 0;
    Stack stack = Stack::Land;
    /// Why it is left out, as a clause: "it needs Mountains". Empty unless it is.
    Text whySetAside;

    bool isSetAside() const { return !whySetAside.empty(); }
    void setAside(Text why);
};

/// What lies ready before the first turn.
struct Preparation {
    /// In the order of `availableTiles`.
    std::vector<PreparedTile> tiles;
    /// The scenario's layout, or else the spring or the start tile. Empty if there is none.
    std::vector<LaidTile> layout;

    int tilesInPlay() const;
    bool isLaidOut(const TileId& id) const;
};

Preparation prepare(const Scenario& scenario, const Library& library);

/// How many of the tile's sides are river.
int riverSidesOf(const Tile& tile);

} // namespace tilewright::carcassonne
