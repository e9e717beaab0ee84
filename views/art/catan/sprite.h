#pragma once

#include "model/catan/scenario.h"

#include <QPainter>

#include <variant>

namespace tilewright::art {

/// The diameter of a number, fish or harbour token.
inline constexpr double tokenSize = 25;
/// From the middle of a harbour's edge to the centre of its token.
inline constexpr double harbourReach = 25;

struct TerrainFace {
    catan::Terrain terrain = catan::Terrain::Sea;
    /// Which of the terrain's pictures.
    int variety = 0;
    /// The designer's own terrain, for which `terrain` is the landscape.
    std::optional<Shared<catan::OwnTerrain>> own;
    catan::LakeKind lake = catan::LakeKind::First;

    std::strong_ordering operator<=>(const TerrainFace& other) const;
    bool operator==(const TerrainFace& other) const { return std::is_eq(*this <=> other); }
};

/// The beach and shallows that lie in a cell of sea or frame.
struct Coast {
    /// Bit n is set where side n meets land.
    unsigned landSides = 0;
    auto operator<=>(const Coast&) const = default;
};

/// The marks 1 to 6 in a volcano's corners.
struct LavaCorners {
    catan::CornerName cornerOne = catan::CornerName::N;
    auto operator<=>(const LavaCorners&) const = default;
};

/// Two piers, from the ends of an edge whose middle is the origin.
struct Piers {
    catan::Side seaward = catan::Side::NE;
    auto operator<=>(const Piers&) const = default;
};

/// A fishing ground's chevron, along two coast edges that meet at the origin.
struct Shoal {
    catan::CornerName seaward = catan::CornerName::N;
    /// Round a headland, not in a bay.
    bool headland = false;
    catan::Number number;
    auto operator<=>(const Shoal&) const = default;
};

struct NumberToken {
    catan::Number number;
    auto operator<=>(const NumberToken&) const = default;
};

struct FishToken {
    catan::Number number;
    auto operator<=>(const FishToken&) const = default;
};

struct HarbourToken {
    catan::Trade trade = catan::Trade::Any;
    auto operator<=>(const HarbourToken&) const = default;
};

enum class HexMarker { Camp, Barbarian, Robber, Pirate, NoStart };

/// Says how many there are, where they are too many to draw.
struct Tally {
    int count = 0;
    auto operator<=>(const Tally&) const = default;
};

struct PlayerPiece {
    catan::PieceKind kind = catan::PieceKind::Settlement;
    /// From 1. A piece of player 0 is nobody's, and has the colour of stone.
    int player = 1;
    /// The side of a hex that a road or ship lies along. Off the map a road slants, and a ship is level.
    std::optional<catan::Side> side;
    auto operator<=>(const PlayerPiece&) const = default;
};

/// A stretch of a region's outline, inside the edge whose middle is the origin.
struct RegionBorder {
    /// Which side of its hex the edge is.
    catan::Side side = catan::Side::NE;
    int region = 0;
    auto operator<=>(const RegionBorder&) const = default;
};

struct RegionLabel {
    std::string text;
    int region = 0;
    auto operator<=>(const RegionLabel&) const = default;
};

/// Covers a hex that has not been found yet.
struct FogBank {
    int variety = 0;

    auto operator<=>(const FogBank&) const = default;
};

/// What tells one of the designer's things from another.
struct Sign {
    Emblem emblem;
    /// Its initials stand in for an empty emblem.
    std::string name;

    std::strong_ordering operator<=>(const Sign& other) const;
    bool operator==(const Sign& other) const { return std::is_eq(*this <=> other); }
};

/// One of the designer's things, or a pile of them.
struct OwnMarker {
    enum class Form : std::uint8_t { Token, FaceDown, Site, Figure, Step };

    Form form = Form::Token;
    Sign sign;
    int number = 0;
    int count = 1;
    /// From 1, or 0 for nobody's.
    int player = 0;
    /// Which of the tracks' colours a step has.
    int track = 0;
    /// It has the middle of a hex to itself.
    bool isLarge = false;
    auto operator<=>(const OwnMarker&) const = default;
};

/// From one step of a track to the next, with its middle on the origin.
struct TrackArrow {
    int degrees = 0;
    int length = 0;
    int player = 0;
    int track = 0;
    auto operator<=>(const TrackArrow&) const = default;
};

/// The part of a river that belongs to the step at the origin.
struct RiverReach {
    enum class End : std::uint8_t { Onward, Mouth, Pond };

    rules::Footing footing = rules::Footing::Hex;
    /// Where it comes from and goes to, as seen from the step. Without `from` it rises here.
    std::optional<int> from;
    int to = 0;
    /// Which way it flows at either end.
    int headingIn = 0;
    int headingOut = 0;
    End end = End::Onward;
    /// Later steps are wider.
    int step = 1;
    /// All banks are drawn before any water, so that reaches meet without a seam.
    bool isBank = false;
    auto operator<=>(const RiverReach&) const = default;
};

/// The designer's words on the map.
struct PlaceName {
    std::string text;
    auto operator<=>(const PlaceName&) const = default;
};

/// One picture of a Catan map. Equal sprites look the same, so a canvas can keep their pixels.
using Sprite =
    std::variant<TerrainFace, Coast, LavaCorners, Piers, Shoal, NumberToken, FishToken, HarbourToken, HexMarker, Tally,
                 PlayerPiece, RegionBorder, RegionLabel, FogBank, OwnMarker, TrackArrow, RiverReach, PlaceName>;

/// Draws in millimetres, centred on the origin. Ground and coast go on for `bleed` beyond their hex.
/// With `lowInk` it is line art, in which only the players' pieces keep their colours.
void draw(QPainter& painter, const Sprite& sprite, double bleed = 0, bool lowInk = false, const Styling& art = {});

QRectF boundsOf(const Sprite& sprite, double bleed = 0);

} // namespace tilewright::art
