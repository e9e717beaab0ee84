#pragma once

#include "model/carcassonne/play/state.h"

/// Where a tile may go. Play, the layout's checks and the layout editor all ask here.
namespace tilewright::carcassonne {

enum class Fault : std::uint8_t {
    Occupied,
    Detached,
    EdgeMismatch,
    ReservedCell,
    /// A second half is not joined to the first, or a first half's open side does not face a free cell.
    PairApart,
    QuestDirection,
    RiverCourse,
};

struct Objection {
    Fault fault;
    /// A clause for a player: "the arrow on Minas Tirith points east, and cell 4,2 takes this tile".
    Text why;
    /// The other cell that it is about: the neighbour, the last quest tile, the first half.
    std::optional<Cell> other;
};

/// Adds a PlaceTile move for each cell and rotation that the player in turn may use.
void listPlacements(const State& state, TileKind tile, std::vector<Move>& moves);

/// Everything that speaks against a placement, the most telling first. It takes no account of bridges.
std::vector<Objection> objectionsTo(const State& state, const Placement& placement);

/// How many different cells the moves place a tile or an abbey on.
int cellsAmong(std::span<const Move> moves);

/// A table with no tile on it, for going through a layout with `objectionsTo` and `State::lay`.
/// `State::arrow` and `State::reservations` then give the quest ray and the reserved cells. `rules` must outlive it.
State emptyTable(const Rules& rules);

/// Whether the cell lies along the arrow, at any distance.
constexpr bool isOnRay(const Arrow& arrow, Cell cell) {
    const Cell step = neighbour({}, arrow.points);
    const Cell way{cell.x - arrow.from.x, cell.y - arrow.from.y};
    return way.x * step.y == way.y * step.x && way.x * step.x + way.y * step.y > 0;
}

} // namespace tilewright::carcassonne
