#pragma once

#include "model/catan/board.h"
#include "model/catan/scenario.h"

namespace tilewright::catan {

/// What a designer can let a tool move. The last two admit more hexes to the moves of terrain and numbers.
enum class Movable : std::uint8_t { Terrain, Numbers, Harbours, Volcanoes, Marked };

constexpr auto wordsFor(Movable) {
    return std::to_array<Word>({{"terrain", "terrain"},
                                {"numbers", "numbers"},
                                {"harbours", "harbours"},
                                {"volcanoes", "volcanoes too"},
                                {"marked", "hexes under own things too"}});
}

using Movables = EnumSet<Movable>;

inline constexpr Movables usuallyMovable{Movable::Terrain, Movable::Numbers, Movable::Harbours};

/// Whether the regions let the hex pay, and let a building stand where it would be paid.
bool canPayAnyone(const Scenario& scenario, Cell cell);
/// Whether the regions let a building stand at the harbour.
bool canBeUsed(const Scenario& scenario, const Harbour& harbour);

/// What a tool may move or exchange without undoing the designer's intent or adding an error.
struct Freedom {
    Freedom(const Scenario& scenario, const Board& board, Movables movable);

    /// Tiles whose terrain or number may change, in order.
    const std::vector<Board::Index>& tiles() const { return numbers.empty() ? terrains : numbers; }

    /// Tiles whose terrain may change, and whose number may go with it if there are `numbers`.
    std::vector<Board::Index> terrains;
    /// For each tile, whether it is one of those.
    std::vector<bool> terrainIsFree;
    /// Land tiles whose number may change, whenever they have one.
    std::vector<Board::Index> numbers;
    /// Harbours whose trade may change.
    std::vector<std::size_t> harbours;
};

} // namespace tilewright::catan
