#pragma once

#include "model/carcassonne/play/record.h"
#include "views/print/carcassonne/tile_box.h"

namespace tilewright::print {

/// What became of the figures that no longer stand where they were put.
struct Traces {
    struct Journey {
        carcassonne::PlacedFigure from;
        carcassonne::PlacedFigure to;
    };

    /// Those that left the table, as they last stood.
    std::vector<carcassonne::PlacedFigure> gone;
    std::vector<Journey> journeys;
};

Traces tracesOf(const carcassonne::Account& replay);

/// The table as the replay leaves it, with its traces, the number of each turn, and the columns and rows.
Illustration diagramOf(TileBox& box, const std::shared_ptr<const carcassonne::Rulebook>& rules,
                       const carcassonne::Account& replay);

} // namespace tilewright::print
