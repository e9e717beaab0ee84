#pragma once

#include "model/carcassonne/play/state.h"
#include "views/art/carcassonne/tile_regions.h"

#include <map>
#include <span>

namespace tilewright::art {

/// Where the features of a game lie on the pictures of its tiles, in the table's millimetres.
class Landmarks {
public:
    /// The state must stay where it is until the next call.
    void follow(const std::shared_ptr<const carcassonne::Rulebook>& rules, const carcassonne::State& state,
                const carcassonne::Library& library);

    void setStyling(const Styling& art) { art_ = art; }

    TileLook lookOf(const carcassonne::Laid& tile) const;
    /// How the next copy of this tile will look.
    TileLook lookOfNext(carcassonne::TileKind kind, carcassonne::Rotation rotation) const;

    QPointF spotOf(const carcassonne::Anchor& anchor) const;
    /// The last of some figures, such as those that stood on these tiles earlier. Any that share a place stand side by
    /// side.
    QPointF spotOfLast(std::span<const carcassonne::PlacedFigure> figures) const;
    /// The whole feature, over all of its tiles.
    QPainterPath extentOf(carcassonne::Node node) const;
    std::optional<carcassonne::Node> nodeAt(QPointF point) const;

private:
    const TileRegions& regionsOf(const carcassonne::Laid& tile) const;
    /// Nothing for a part that was added in play.
    std::optional<RegionIndex> regionIndexOf(carcassonne::Node node) const;
    QPointF spotOfPart(carcassonne::Node node) const;
    /// The middle of the tile if it has no such mark.
    QPointF spotOfMark(carcassonne::Cell cell, const carcassonne::AnyMark& mark) const;
    QPointF spotOfRoom(carcassonne::Cell cell, carcassonne::Anchor::InRoom room) const;

    std::shared_ptr<const carcassonne::Rulebook> rules_;
    const carcassonne::State* state_ = nullptr;
    const carcassonne::Library* library_ = nullptr;
    Styling art_;
    /// For each laid tile, how many of its kind came before it.
    std::vector<int> copies_;
    mutable std::map<std::tuple<carcassonne::TileKind, int, carcassonne::Rotation>, TileRegions> regions_;
};

} // namespace tilewright::art
