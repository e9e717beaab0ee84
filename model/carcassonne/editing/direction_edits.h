#pragma once

#include "model/carcassonne/direction.h"

#include <functional>

/// The edits of a tile's art.
namespace tilewright::carcassonne {

/// The tile's direction, or one that decides nothing.
const Direction& directionOf(const Tile& tile);

/// Every edit of a direction goes through this. It does nothing if a list would grow beyond its limit, and a direction
/// that is left with nothing to say is dropped.
void direct(Tile& tile, const std::function<void(Direction&)>& change);

/// One of `Direction::props`.
struct PlacedIndex {
    std::size_t index = 0;

    bool operator==(const PlacedIndex&) const = default;
};

/// A piece of the painter's own scenery, by where it stands.
struct GrownProp {
    Prop kind = Prop::Oak;
    Tenths at;

    bool operator==(const GrownProp&) const = default;
};

/// Something in a tile's art that can be picked up. A road or river is held by one bend, which it need not have yet.
using ArtTarget = std::variant<MarkName, PlacedIndex, GrownProp, Bend>;

/// For anything but a bend. Gives what the target is from then on: scenery that is touched becomes the designer's.
ArtTarget repose(Tile& tile, const ArtTarget& target, Pose pose);

void chooseVariant(Tile& tile, const MarkName& name, int variant);

/// Takes the place of the bend at the same point.
void setBend(Tile& tile, const Bend& bend);

/// Leaves a mark to the painter again, straightens a road or river, or removes a piece of scenery.
void undirect(Tile& tile, const ArtTarget& target);

/// Leaves only its place to the painter.
void putBack(Tile& tile, const MarkName& name);

PlacedIndex place(Tile& tile, const PlacedProp& prop);

void reroll(Tile& tile);

/// After an edit of the features: marks keep their poses on what has become of their features, and the directions of
/// marks that have gone, and of roads that go elsewhere now, are dropped.
void followFeatures(Tile& tile, const Tile& before);

/// After every such mark has become another.
void followMark(Tile& tile, const AnyMark& old, const AnyMark& replacement);

} // namespace tilewright::carcassonne
