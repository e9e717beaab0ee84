#pragma once

#include "model/carcassonne/props.h"
#include "model/common/limits.h"

namespace tilewright::carcassonne {

/// In tenths of a millimetre: a point from a tile's north-west corner, or a step to the east and south.
struct Tenths {
    int x = 0;
    int y = 0;

    bool operator==(const Tenths&) const = default;
};

inline constexpr int tenthsAcross = 450;

/// What is drawn like a mark, and is none.
enum class Fixture : std::uint8_t { Pennant, Cloister, QuestArrow };

constexpr auto wordsFor(Fixture) {
    return std::to_array<Word>({{"pennant", "pennant"}, {"cloister", "cloister"}, {"quest-arrow", "quest arrow"}});
}

using Directable = std::variant<Fixture, AnyMark>;

/// Picks out one mark of a tile, in a way that outlasts most edits of its features.
struct MarkName {
    Directable what;
    /// The sides of its feature.
    Sides on;
    /// Among its like there, from 1.
    int number = 1;

    bool operator==(const MarkName&) const = default;
};

/// How a figure stands. It stays upright, but for `turn`, when its tile is turned.
struct Pose {
    /// Its middle.
    Tenths at;
    /// In percent of the usual.
    int size = 100;
    /// Degrees clockwise.
    int turn = 0;
    bool mirrored = false;

    bool operator==(const Pose&) const = default;
};

/// What is not given is left to the painter.
struct DirectedMark {
    MarkName name;
    std::optional<Tenths> at;
    std::optional<int> size;
    int turn = 0;
    bool mirrored = false;
    /// From 1.
    std::optional<int> variant;

    bool operator==(const DirectedMark&) const = default;
};

/// A piece of scenery, or the designer's own picture as a building.
struct PlacedProp {
    std::variant<Prop, Artwork> what;
    Pose pose;

    bool operator==(const PlacedProp&) const = default;
};

/// Moves one point of a road or river. The rest follows smoothly, and the ends stay.
struct Bend {
    Side from = Side::N;
    /// In percent of the way from that side.
    int along = 50;
    Tenths by;

    bool operator==(const Bend&) const = default;
};

/// What the designer has decided about a tile's art. None of it changes the play.
struct Direction {
    /// The landscape follows from this in place of the tile's id, so that it stays when the tile is renamed or copied.
    std::string seed;
    /// How the tile has been mirrored and then turned since it was first directed. Its landscape has gone along.
    bool mirrored = false;
    Rotation rotation = Rotation::None;

    std::vector<DirectedMark> marks;
    std::vector<Bend> bends;
    /// Another number gives other scenery.
    int roll = 0;
    /// The percentage of the painter's scenery that is kept.
    int density = 100;
    /// The piece of the painter's scenery at each of these is left out.
    std::vector<Tenths> cleared;
    std::vector<PlacedProp> props;

    bool operator==(const Direction&) const = default;
};

namespace art_limits {

inline constexpr Range size{25, 300};
inline constexpr Range turn{-180, 180};
inline constexpr Range variant{1, 99};
inline constexpr Range along{10, 90};
inline constexpr Range density{0, 100};
inline constexpr Range roll{0, 9999};
/// In each list of one tile.
inline constexpr std::size_t entries = 300;

} // namespace art_limits

/// Where a mark is on its tile.
struct Bearer {
    /// One of `Tile::features`, or none for the whole tile.
    std::optional<std::size_t> feature;
    /// Among its like there, from 1.
    int number = 1;

    bool operator==(const Bearer&) const = default;
};

/// Nothing if the tile has no such mark.
std::optional<Bearer> bearerOf(const Tile& tile, const MarkName& name);
MarkName nameOfMark(const Tile& tile, const Directable& what, const Bearer& bearer);

/// "pennant", "inn", or the name of a symbol of the scenario.
Text titleOfMark(const Scenario& scenario, const Directable& what);

Tenths turned(Tenths point, Rotation rotation);
Direction turned(Direction direction, Rotation rotation);
/// West for east.
Direction mirrored(Direction direction);

/// Equal only for directions that are the same.
std::uint64_t digestOf(const Direction& direction);

} // namespace tilewright::carcassonne
