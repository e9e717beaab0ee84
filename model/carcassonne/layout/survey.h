#pragma once

#include "model/carcassonne/play/placement.h"

namespace tilewright::carcassonne {

/// A starting layout, laid tile by tile under the rules of play. The checks and the layout page both ask it.
class LayoutSurvey {
public:
    struct Flaw {
        /// Into the layout.
        std::size_t index = 0;
        Objection refusal;
    };

    /// The layout is that of the rules, with one tile more at most.
    /// A tile that the rules do not know, or whose cell is taken, is left off the table.
    LayoutSurvey(std::shared_ptr<const Rulebook> rules, std::span<const LaidTile> layout);

    const Rulebook& rules() const { return *rules_; }
    const State& table() const { return *table_; }
    const StateBlock& block() const { return table_; }
    const std::vector<Flaw>& flaws() const { return flaws_; }
    int copiesLaid(TileKind kind) const { return laid_[static_cast<std::size_t>(kind)]; }

    /// What speaks against laying this next. A layout, unlike a player, may leave gaps and lead the river as it likes.
    std::vector<Objection> objections(const Placement& placement) const;
    /// The first turn, clockwise from the placement's own, to which nothing objects.
    std::optional<Rotation> fittingTurn(Placement placement) const;
    /// The empty cells beside the layout that take the tile.
    std::vector<Cell> cellsFor(TileKind kind) const;

    /// The groups of tiles that touch side to side, the largest first.
    std::vector<std::vector<Cell>> groups() const;

private:
    std::shared_ptr<const Rulebook> rules_;
    StateBlock table_;
    std::vector<int> laid_;
    std::vector<Flaw> flaws_;
};

} // namespace tilewright::carcassonne
