#pragma once

#include "model/catan/play/state.h"

#include <cstdint>
#include <optional>
#include <vector>

/// A position in the scenario's own terms, for drawing it.
namespace tilewright::catan::play {

/// A player's piece on the board. A wall is a piece of its own, which comes before what it surrounds.
struct StandingPiece {
    /// How one that is out of use is drawn.
    enum class Pose : std::uint8_t { Upright, Leaning, Crossed };

    Seat seat = nobody;
    PieceId piece{};
    Place place;
    /// Its place among the pieces on one hex, from 0.
    int rank = 0;
    Pose pose = Pose::Upright;
    int pips = 0;
    std::optional<Tint> banner;
    /// What it is, if its name does not say all: "knight of strength 2, inactive".
    Text description;
};

struct StandingFigure {
    FigureId figure{};
    Cell at;
};

struct Standing {
    /// The map as it is now, without the players' pieces. A hex that is still under fog is plain sea, and one that has
    /// come out of it is locked.
    Scenario map;
    /// Routes come first, since the others stand over them.
    std::vector<StandingPiece> pieces;
    /// Those that the map does not draw.
    std::vector<StandingFigure> figures;

    /// Null if no such piece stands there.
    StandingPiece* find(PieceId piece, const Place& place);
};

Standing standingOf(const OpenState& position);

struct ScoreLine {
    ScoreSource source;
    int points = 0;
};

/// A seat's points by source, without the empty ones. `ScoreSource::PointCards` is hidden from the other players.
std::vector<ScoreLine> scoreOf(const State& state, Seat seat);

/// What else a seat's panel shows, each as a phrase: "road of 6", "needs 11 points".
std::vector<Text> factsAbout(const OpenState& position, Seat seat);

/// The same for the whole table: "12 development cards left".
std::vector<Text> factsAbout(const State& state);

} // namespace tilewright::catan::play
