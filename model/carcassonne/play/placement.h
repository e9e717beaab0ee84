#pragma once

#include "model/carcassonne/play/state.h"
#include "model/common/problem.h"

#include <optional>
#include <vector>

/// Where a tile may go. Play, the layout's checks and the layout editor all ask here.
namespace tilewright::carcassonne {

struct Objection {
    /// The check under which a layout is reported for it. Without one, a layout may do this.
    std::optional<Rule> rule;
    /// A clause for a player: "cell 4,2 is not beside any tile".
    Text why;
    /// The other cell that it is about, such as the neighbour that does not match.
    std::optional<Cell> other;
    /// It explains the others, and is given first.
    bool isTelling = false;
};

/// Fills an empty list with a PlaceTile move for each cell and rotation that the player in turn may use.
void listPlacements(const State& state, TileKind tile, Moves& moves);

/// Whether a placement costs no piece. Nobody has to make one that does.
inline bool isFree(const Move& placement) {
    return placement.piece == noPiece;
}

/// Everything that speaks against a placement that costs no piece, the most telling first.
std::vector<Objection> objectionsTo(const State& state, const Placement& placement);

} // namespace tilewright::carcassonne
