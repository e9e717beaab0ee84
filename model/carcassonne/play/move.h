#pragma once

#include "model/carcassonne/grid.h"
#include "model/common/engine/seats.h"

#include <cstdint>

namespace tilewright::carcassonne {

using engine::BySeat;
using engine::mostSeats;
using engine::nobody;
using engine::Seat;
using engine::SeatSet;

/// An index into `Rulebook::tiles`.
using TileKind = int;
inline constexpr TileKind noTile = -1;

/// An index into a tile's `parts`.
using PartIndex = std::int8_t;
inline constexpr PartIndex noPart = -1;

/// One part of one tile on the table.
using Node = int;
inline constexpr Node noNode = -1;

/// An index into `State::figures`.
using FigureIndex = int;
inline constexpr FigureIndex noFigure = -1;

// These name the base game's entries in the rulebook's tables. Modules get the ids from `Added` on.
enum class MoveKind : std::uint8_t { Pass, Draw, PlaceTile, SetAside, PlaceFigure, Referee, Added };
enum class PieceKind : std::uint8_t { Follower, Added };
inline constexpr PieceKind noPiece{255};
/// What a figure stands on.
enum class Perch : std::uint8_t { Feature, Added };

/// Those in which the base game does nothing are moments for modules to act in.
enum class Step : std::uint8_t {
    BeforeDraw,
    Draw,
    Place,
    /// The player places a figure, or does something in its stead.
    Act,
    BeforeScoring,
    /// It is settled which features the tile has finished.
    FeaturesFinish,
    Score,
    AfterScoring,
    /// All that a tile set off is over. The turn may yet go on with another.
    TileDone,
    TurnCloses,
    AfterTurn,
    NextTurn,
    /// No tile is left to draw. It comes again after each turn that a module grants now.
    LastRound,
    /// End scoring has begun, and may still ask players or chance.
    Ending,
    End,
    Added
};

/// A whole tile, one of its parts, or a perch on it.
struct TablePlace {
    Cell at;
    PartIndex part = noPart;
    Perch perch = Perch::Feature;

    bool operator==(const TablePlace&) const = default;
};

/// Something that is still to happen.
struct Task {
    Step step = Step::End;
    /// Who is asked. Nobody stands for whoever is in turn by then.
    Seat seat = nobody;
    std::uint8_t count = 1;
    /// What the step's module has to remember for it.
    int item = 0;

    bool operator==(const Task&) const = default;
};

/// A choice of a player or of chance: a rule and its bound values. Those that the rule does not bind stay as they are.
struct Move {
    MoveKind kind = MoveKind::Pass;
    /// The piece that is chosen. For a tile, one that placing it there costs.
    PieceKind piece = noPiece;
    Perch perch = Perch::Feature;
    Rotation rotation = Rotation::None;
    /// Of the tile `at`.
    PartIndex part = noPart;
    /// Another player.
    Seat seat = nobody;
    /// Which of several things in a module's own list.
    std::int16_t item = 0;
    Cell at;
    TileKind tile = noTile;
    FigureIndex figure = noFigure;
    /// For a move of chance that draws no tile, its weight.
    int amount = 0;

    int weight() const { return amount > 1 ? amount : 1; }
    bool operator==(const Move&) const = default;
};

} // namespace tilewright::carcassonne
