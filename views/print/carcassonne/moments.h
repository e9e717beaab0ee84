#pragma once

#include "views/print/carcassonne/reckoning.h"
#include "views/print/carcassonne/traces.h"
#include "views/print/examples/highlights.h"

#include <memory>
#include <optional>
#include <vector>

namespace tilewright::print {

/// One picture of a Carcassonne example: a turn, or the scoring at the end.
struct TableMoment {
    struct ScoredFeature {
        /// None for points that only have a tile.
        carcassonne::Node node = carcassonne::noNode;
        /// Nobody if several score the most.
        carcassonne::Seat seat = carcassonne::nobody;
        std::vector<Reckoning::Share> shares;
    };

    /// As the turn leaves it.
    carcassonne::Game game;
    Text caption;
    std::optional<carcassonne::Cell> newTile;
    /// A tile where it may not go.
    std::optional<carcassonne::Placement> refused;
    std::vector<ScoredFeature> scored;
    Traces traces;
    /// From each quest tile so far to the one that followed its arrow.
    std::vector<std::pair<carcassonne::Cell, carcassonne::Cell>> quests;
    /// The cells that the caption calls A, B and so on.
    std::vector<carcassonne::Cell> lettered;
    /// It shows only the scoring at the end.
    bool isEnding = false;
};

/// The end of the example, each turn that a referee stepped into, and a few others that show something new.
std::vector<TableMoment> momentsOf(const std::shared_ptr<const carcassonne::Rulebook>& rules,
                                   const carcassonne::Example& example, Taught& taught);

} // namespace tilewright::print
