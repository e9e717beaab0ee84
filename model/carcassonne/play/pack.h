#pragma once

#include "model/carcassonne/play/rulebook.h"

#include <algorithm>

namespace tilewright::carcassonne {

/// The tiles that are still to be drawn. They have no order: chance picks each as it is drawn.
struct Pack {
    /// One of the rulebook's stacks, whose rank a module may change or which it may let in.
    struct Pile {
        int rank = 0;
        bool isHeldBack = false;
        int tiles = 0;
        /// How many of `kinds` are its own.
        std::size_t kinds = 0;

        bool isOpen(int openRank) const { return rank == openRank && !isHeldBack; }
        bool operator==(const Pile&) const = default;
    };

    static void reserve(engine::BlockPlan& plan, engine::Slot<Pack> slot, const Rulebook& rules);
    /// For a new block.
    void start(const Rulebook& rules);

    int leftOf(TileKind kind) const { return left[static_cast<std::size_t>(kind)]; }
    /// The rank of the piles that the next tile comes from.
    int openRank() const;
    /// How many tiles the next one is drawn from.
    int openTiles() const;
    /// How many could be drawn, now or after those.
    int tilesToDraw() const;
    bool hasPromised() const;

    /// Visits each kind of tile that could come next.
    void forEachOpenKind(const auto& visit) const {
        const int rank = openRank();
        const TileKind* first = kinds.begin();
        for (const Pile& pile : piles) {
            if (pile.isOpen(rank) && drawsLeft > 0) {
                std::for_each(first, first + pile.kinds, visit);
            }
            first += pile.kinds;
        }
    }

    void take(const TileTable& tile);

    bool operator==(const Pack&) const = default;

    /// By TileKind.
    engine::List<int> left;
    engine::List<Pile> piles;
    /// Those of which any are left, pile by pile.
    engine::List<TileKind> kinds;
    engine::List<TileKind> setAside;
    /// A tile that has left the pack for a seat, who will place it next instead of drawing.
    BySeat<TileKind> promised{};
    int drawsLeft = 0;
};

} // namespace tilewright::carcassonne
