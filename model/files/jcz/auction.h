#pragma once

#include "model/carcassonne/play/game.h"
#include "model/files/jcz/messages.h"

#include <span>

namespace tilewright::files::jcz {

/// The key of the step that the game waits in.
inline std::string_view askedIn(const carcassonne::Game& game) {
    return game.rules().steps[game.step()].key;
}

/// For a game that is about to deal a bazaar: who gets each of its tiles, by the messages that follow.
/// Where they end or go wrong first, the other tiles go to the other players in order.
std::vector<carcassonne::Seat> winnersOfLots(carcassonne::Game game, std::span<const Message> messages);

} // namespace tilewright::files::jcz
