#pragma once

#include "model/carcassonne/modules/arrows_and_pairs/arrows_and_pairs.h"
#include "model/carcassonne/play/rulebook.h"

#include <array>
#include <functional>
#include <vector>

namespace tilewright::carcassonne::arrows {

/// The cell that the first half of a pair keeps for the second.
struct Reservation {
    Cell at;
    TileKind wanted = 0;
    /// Where the first half lies, seen from this cell.
    Side towards = Side::N;

    bool operator==(const Reservation&) const = default;
};

struct WholePair {
    /// In the order laid.
    std::array<Cell, 2> halves;

    bool covers(Cell cell) const { return cell == halves[0] || cell == halves[1]; }
    bool operator==(const WholePair&) const = default;
};

/// Keeps the halves of each pair together.
class Pairs {
public:
    struct Half {
        /// None for a tile that is no half.
        TileKind partner = noTile;
        Side openSide = Side::N;
        /// Marks the cell that is kept for it.
        Look marker;
    };

    explicit Pairs(Rulebook& book);

    /// Plays the halves that pass the test. Any other is an ordinary tile.
    void admit(Rulebook& book, bool (*isHalf)(const Tile&),
               const std::function<Look(const Tile& half, const Tile& other)>& markerOf);

    const Half& halfOf(TileKind kind) const { return halves_[static_cast<std::size_t>(kind)]; }
    /// Null if there is none.
    const Reservation* reservationFor(const State& state, TileKind kind) const;
    /// Null unless the cell holds half of a pair that is whole.
    const WholePair* pairAt(const State& state, Cell cell) const;
    /// Takes such a cell.
    Text nameAt(const State& state, Cell cell) const;

    /// In the order that they became whole.
    const engine::Slot<engine::List<WholePair>> whole;

private:
    const Reservation* reservationAt(const State& state, Cell cell) const;
    bool joins(const Placement& placement, const Reservation& reservation) const;
    Cell cellFacedBy(const Placement& placement) const;
    bool facesFreeCell(const State& state, const Placement& placement) const;
    void keepTogether(const State& state, TileKind kind, Moves& moves) const;
    void object(const State& state, const Placement& placement, std::vector<Objection>& objections) const;
    void reserveOrJoin(State& state) const;
    void freeCell(State& state, Cell cell) const;

    /// By TileKind.
    std::vector<Half> halves_;
    engine::Slot<engine::List<Reservation>> reservations_;
    EventKind joined_;
};

} // namespace tilewright::carcassonne::arrows
