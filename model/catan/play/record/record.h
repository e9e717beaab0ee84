#pragma once

#include "model/catan/example.h"
#include "model/catan/play/game.h"
#include "model/common/engine/replay.h"

/// Games as files hold them.
namespace tilewright::catan::play {

/// The move with cells, edges and corners for its ids, and only the details that its action takes.
RecordedMove recordOf(const Tables& tables, const Move& move);

Example exampleOf(const Game& start, std::span<const Move> moves);

/// The legal move that a record stands for, or why it is refused.
tl::expected<Move, Text> moveFor(const Game& game, RecordedMove recorded);

std::optional<engine::Misplay> playEntry(engine::Replay<Game>& replay, const Example& example, std::size_t entry);

/// Plays an example, or says why it cannot start. It runs none of the scenario's checks, which call this themselves.
tl::expected<engine::Replay<Game>, Text> replay(const Scenario& scenario, const Example& example);

std::optional<engine::Misplay> misplayIn(const Scenario& scenario, const Example& example);

} // namespace tilewright::catan::play
