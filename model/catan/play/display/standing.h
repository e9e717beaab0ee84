#pragma once

#include "model/catan/play/state.h"
#include "model/common/text.h"

/// A position in the scenario's own terms, for drawing it.
namespace tilewright::catan::play {

/// A player's piece on the board. A wall is a piece of its own, on its city's corner or its district's hex.
struct StandingPiece {
    Piece piece;
    /// A road that spans water.
    bool bridge = false;
    /// False for a pillaged road or ship, an inactive district and a knight who is not activated.
    bool active = true;
    /// Of a knight on a corner, from 1 to 3.
    int strength = 0;
    /// A metropolis, a bought tower or a capital.
    bool tower = false;
    /// The track, if that tower is its metropolis or capital.
    std::optional<Good> title;
};

struct Standing {
    /// The scenario's hexes, with the number tokens, camps and barbarians that they hold now.
    /// One that is still under fog is plain sea, and one that has come out of it is locked.
    HexMap hexes;
    std::vector<StandingPiece> pieces;
    /// Nothing for a figure that is off the board.
    std::optional<Cell> robber;
    std::optional<Cell> pirate;
    std::optional<Cell> storm;
    std::optional<Cell> merchant;
};

Standing standingOf(const OpenState& position);

struct ScoreLine {
    Score source;
    int points = 0;
};

/// A seat's points by source, without the empty ones. `Score::PointCards` is hidden from the other players.
std::vector<ScoreLine> scoreOf(const State& state, Seat seat);

/// What else a seat's panel shows, each as a phrase: "road of 6", "science 2", "the old boot".
std::vector<Text> factsAbout(const OpenState& position, Seat seat);

/// The same for the whole table: "The barbarian ship lands in 3 steps", "12 development cards left".
std::vector<Text> factsAbout(const State& state);

} // namespace tilewright::catan::play
