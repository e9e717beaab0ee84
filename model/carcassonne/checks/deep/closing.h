#pragma once

#include "model/carcassonne/checks/deep/deep.h"
#include "model/carcassonne/play/state.h"

#include <deque>

namespace tilewright::carcassonne {

enum class Closable { Yes, No, Unknown };

/// Tries to finish one feature with the tiles in play. It asks only that sides match, not that the tiles could come in
/// that order, so its `No` is a proof.
class ClosingSearch {
public:
    /// The players may have tiles of their own.
    ClosingSearch(const Rulebook& rules, int players);

    /// The board's own tiles are taken out of those in play.
    Closable run(const StateBlock& table, Node feature, Allowance& allowance);

    /// Tiles with the same number have the same sides, joined in the same way, and the search cannot tell them apart.
    std::size_t shapeOf(TileKind kind) const { return shapeOfKind_[static_cast<std::size_t>(kind)]; }

private:
    struct Shape {
        /// The one with the fewest parts, so that the table has room for all the copies.
        TileKind kind = 0;
        /// Those that look different.
        std::vector<Rotation> rotations;
        int copies = 0;
    };

    struct Candidate {
        /// How many sides it adds to the feature.
        int growth = 0;
        std::size_t shape = 0;
        Rotation rotation = Rotation::None;

        auto operator<=>(const Candidate&) const = default;
    };

    bool isRuledOutByCounting(const Board& board) const;
    std::vector<Cell> cellsToFill(const Board& board) const;
    std::vector<Candidate> candidatesFor(const Board& board, const Opening& opening) const;
    bool fill(std::size_t depth, std::size_t tilesLeft, Allowance& allowance);

    const Rulebook& rules_;
    std::vector<Shape> shapes_;
    std::vector<std::size_t> shapeOfKind_;
    Node feature_ = noNode;
    FeatureKind kind_ = FeatureKind::City;
    /// One for each depth.
    std::deque<StateBlock> tables_;
    bool cutShort_ = false;
};

} // namespace tilewright::carcassonne
