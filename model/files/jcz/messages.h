#pragma once

#include "model/carcassonne/example.h"

#include <QJsonArray>

namespace tilewright::files::jcz {

/// One of a saved game's messages, in our words. A commit is a pass that declines all that is left before scoring.
struct Message {
    carcassonne::RecordedChoice choice;
    bool isCommit = false;
    carcassonne::Rotation rotation = carcassonne::Rotation::None;
    /// For a bid: the tile's place among those turned up.
    int lot = 0;
    /// The id of the follower that is captured or freed.
    std::string prisoner;
};

/// Without those that were undone. Throws Malformed.
std::vector<Message> readMessages(const QJsonArray& replay);

} // namespace tilewright::files::jcz
