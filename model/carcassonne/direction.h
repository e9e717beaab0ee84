#pragma once

namespace tilewright::carcassonne {

/// What the designer has decided about a tile's art. None of it changes the play.
struct Direction {
    bool operator==(const Direction&) const = default;
};

} // namespace tilewright::carcassonne
