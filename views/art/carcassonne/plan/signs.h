#pragma once

#include "views/art/carcassonne/plan/plan.h"
#include "views/art/carcassonne/shaped_motif.h"

namespace tilewright::art::tiles {

/// The pennants of one feature, or one kind of its marks.
struct Sign {
    /// None for pennants.
    std::optional<carcassonne::AnyMark> mark;
    /// None for a mark of the whole tile.
    std::optional<std::size_t> feature;
    /// How many times it counts in play.
    int count = 1;

    bool is(carcassonne::Mark wanted) const { return mark == carcassonne::AnyMark(wanted); }
};

struct SignStyle {
    /// The scale of its motif where there is room.
    double scale = 1.05;
    /// Roads or rivers with one side end at it.
    bool endsCourses = false;
    bool prefersCity = false;

    bool isLandmark() const { return scale > 1.3; }
};

/// What lies under the signs.
enum class Backdrop : std::uint8_t { Landscape, Picture };

/// All that counts on a tile, but for the marks that the landscape itself shows, such as a bridge.
std::vector<Sign> signsOf(const Plan& plan, Backdrop backdrop);

SignStyle styleOf(const Sign& sign);

/// The picture of one. Tiles with the same mark get different pictures of it, by what else they show.
const ShapedMotif& motifOf(const Plan& plan, const Sign& sign);

/// The pictures to choose from, as the names of their motifs. Empty if there is only one.
std::vector<std::string> variantsOf(const Sign& sign);
std::vector<std::string> variantsOfCloister();

const ShapedMotif& figureOf(carcassonne::Prop prop);

} // namespace tilewright::art::tiles
