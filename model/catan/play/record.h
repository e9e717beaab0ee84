#pragma once

#include "model/catan/play/game.h"
#include "model/common/engine/replay.h"

#include <tl/expected.hpp>

#include <optional>
#include <span>

/// Games as files hold them.
namespace tilewright::catan::play {

/// Sets the one of the three that suits the place, if there is a place.
void recordPlace(const std::optional<Place>& place, std::optional<Cell>& cell, std::optional<Edge>& edge,
                 std::optional<Corner>& corner);

/// The move with keys, cells, edges and corners for its ids, and only the details that its form takes.
RecordedMove recordOf(const Rulebook& rules, const Move& move);

Example exampleOf(const Game& start, std::span<const Move> moves);

/// The legal move that a record stands for, or why it is refused.
tl::expected<Move, Text> moveFor(const Game& game, RecordedMove recorded);

std::optional<engine::Misplay> playEntry(engine::Replay<Game>& replay, const Example& example, std::size_t entry);

} // namespace tilewright::catan::play
