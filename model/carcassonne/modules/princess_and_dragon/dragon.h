#pragma once

#include "model/carcassonne/modules/princess_and_dragon/princess_and_dragon.h"
#include "model/carcassonne/play/rulebook.h"

#include <optional>

namespace tilewright::carcassonne::princess {

/// No figure may come to its tile.
class Dragon {
public:
    Dragon(const Options& chosen, Rulebook& book);

    /// It flies there as to a volcano.
    void land(State& state, Cell at) const;
    /// It keeps off this cell from now on, in place of any other.
    void banFrom(State& state, std::optional<Cell> cell) const;

private:
    void moveTo(State& state, std::optional<Cell> at) const;
    void wake(State& state) const;
    void offerSteps(const State& state, Moves& moves) const;
    void takeStep(State& state, const Move& move) const;
    void show(const State& state, Scene& scene) const;

    PieceKind piece_;
    std::optional<std::size_t> pile_;
    engine::Slot<std::optional<Cell>> at_;
    engine::Slot<std::optional<Cell>> banned_;
    /// Where it has been in its last flight.
    engine::Slot<engine::List<Cell>> trail_;
    EventKind eaten_;
    MoveKind move_;
    Step flight_;
};

/// A dragon whose tile is kept in `at`. `send` is also given no cell.
RefereeTables::Piece refereesDragon(const Rulebook& book, engine::Slot<std::optional<Cell>> at,
                                    const std::function<void(State&, std::optional<Cell>)>& send);

} // namespace tilewright::carcassonne::princess
