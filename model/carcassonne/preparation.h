#pragma once

#include "model/carcassonne/library.h"
#include "model/common/text.h"

namespace tilewright::carcassonne {

namespace own {
struct Design;
}

/// Where a tile waits to be drawn. Modules bring their own.
struct Stack {
    Word word;
    /// Tiles come from the stacks of the lowest rank that has any.
    int rank = 0;
    /// Set if it stays out until its module lets it in. The argument is one of its tiles.
    const char* whyHeldBack = nullptr;

    /// Whether it is laid before the land tiles.
    bool isEarly() const { return rank < 0; }
    bool operator==(const Stack& other) const { return word.key == other.word.key; }
};

inline constexpr Stack landStack{{"land", "the land tiles"}};

struct PreparedTile {
    Shared<Tile> tile;
    /// Null for the scenario's own.
    const TileSet* set = nullptr;
    /// The copies in play, those of the layout included.
    int count = 0;
    Stack stack = landStack;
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
    /// The rules of the designer and the packs. Null if there are none.
    std::shared_ptr<const own::Design> design;

    int tilesInPlay() const;
    bool isLaidOut(const TileId& id) const;
};

Preparation prepare(const Scenario& scenario, const Library& library);

/// How many of the tile's sides are river.
int riverSidesOf(const Tile& tile);

} // namespace tilewright::carcassonne
