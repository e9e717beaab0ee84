#pragma once

#include "views/art/carcassonne/plan/curves.h"

namespace tilewright::art::tiles {

inline constexpr double roadWidth = 3.2;
inline constexpr double riverWidth = 6.4;
/// The ground that a city wall takes, with its face.
inline constexpr double wallWidth = 2.6;
inline constexpr double rampartDepth = 3;
inline constexpr double cliffWidth = 4.4;
inline constexpr double squareRadius = 4.2;

/// A city, or the land behind an edge of the designer's own. `feature` counts in `Tile::features`, here and below.
struct Town {
    std::size_t feature = 0;
    QPolygonF area;
    /// Each runs from corner to corner, with the city on its right.
    std::vector<QPolygonF> walls;
    /// Fields run on beneath it.
    bool arched = false;
    /// It reaches further than its sides alone would make it.
    bool sprawls = false;
    /// Nothing for a city.
    std::optional<carcassonne::EdgeLook> wild;
};

enum class Ending : std::uint8_t { Rim, Fork, Hub, Gate, Tunnel };

/// A stretch of road or river. It starts beyond the middle of a side.
struct Course {
    std::size_t feature = 0;
    bool water = false;
    QPolygonF line;
    Ending ending = Ending::Rim;
    /// By the designer.
    bool isBent = false;

    double width() const { return water ? riverWidth : roadWidth; }
};

/// Where roads, or rivers, with one side end: a square or pond, or the door of a landmark.
struct Hub {
    bool water = false;
    QPointF at;
    /// Zero for the end of a lone road or a spring.
    double radius = 0;
    std::vector<std::size_t> features;

    QPolygonF area() const { return blob(at, {radius * 1.08, radius}, at.x()); }
};

/// The shapes that divide a tile into fields.
struct Ground {
    /// From the lowest to the uppermost.
    std::vector<Town> towns;
    std::vector<Course> courses;
    std::vector<Hub> hubs;
    /// The way that each passage takes under the ground.
    std::vector<Course> tunnels;
    /// Where a field runs on beneath a bridge.
    std::vector<QPolygonF> underways;
    /// Empty if there is none.
    QPolygonF cliff;
    carcassonne::Sides ramparts;
};

/// What the features leave open about the shape of one of them.
struct Shaping {
    /// A road or river with one side: the city that it runs to, or none for the hub.
    std::optional<std::size_t> gate;
    /// It stops short, and meets nothing.
    bool apart = false;
    /// It runs in between the two cities at the corner before this side.
    std::optional<carcassonne::Side> wedge;
    /// A city: the corner before each of these sides gets a spur.
    carcassonne::Sides spurs;
    /// A city: where a tongue of it goes.
    std::optional<QPointF> tongue;
    /// A city: fields run on beneath it.
    bool arched = false;
    /// A road or river: the sides at which they do.
    carcassonne::Sides raised;
};

struct Shapings {
    /// One for each feature.
    std::vector<Shaping> features;
    /// Moves the hubs towards a side.
    std::optional<carcassonne::Side> hubSide;
    /// Leaves more field between cities that share a corner, for when one passes over another.
    bool slim = false;
    /// A lane runs from the roads' square to each city.
    bool lanes = false;
};

bool isStub(const carcassonne::Feature& feature);

/// The tile's features are already turned; `rotation` is for its cliff.
Ground groundOf(const carcassonne::Tile& tile, carcassonne::Rotation rotation, const Shapings& shapings,
                std::uint64_t seed);

/// The strip along a side that a `wall` feature takes.
QPolygonF rampartArea(carcassonne::Side side);

} // namespace tilewright::art::tiles
