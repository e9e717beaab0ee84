#pragma once

#include "model/files/jcz/message_player.h"

namespace tilewright::files::jcz {

/// Plays a saved game. Past the end of `drawOrder`, which an ordinary save lacks, the messages name only the tiles
/// that were placed. What a bazaar dealt and what was discarded are inferred from them.
carcassonne::Account replayMessages(const carcassonne::Game& start, std::span<const Message> messages,
                                    std::span<const carcassonne::TileId> drawOrder);

} // namespace tilewright::files::jcz
