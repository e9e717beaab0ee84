#pragma once

#include "model/carcassonne/library.h"
#include "model/files/scenario_file.h"

#include <QPointF>

#include <functional>

/// JCloisterZone's add-ons: ZIP archives of tile XML and artwork. All functions throw Malformed.
namespace tilewright::files {

/// Where something lies on a tile's picture, whose side is `FeatureArea::side` long.
struct FeatureArea {
    static constexpr int side = 900;

    /// Holes wind the other way.
    std::vector<std::vector<QPoint>> rings;
    /// Where a figure stands.
    QPoint spot;
};

struct TilePortrait {
    /// A PNG or JPEG file.
    QByteArray picture;
    /// One for each feature that is no field, and then one for each of `fieldsOf(tile)`.
    std::vector<FeatureArea> segments;
    /// One for each of `Tile::marks`.
    std::vector<FeatureArea> marks;
};

/// Only the views can draw, so they lend this.
using TilePainter =
    std::function<TilePortrait(const carcassonne::Tile&, const carcassonne::Library&, const Styling&, int pixels)>;

struct AddOn {
    Enclosure files;
    std::vector<Text> losses;
};

/// Of the scenario's own tiles or, if it has none, those of its sets that no box holds.
AddOn addOnFor(const carcassonne::Scenario& scenario, const carcassonne::Library& library, const TilePainter& paint);

ScenarioFile readAddOn(const QByteArray& bytes);

/// Packs what the file already encloses; `Album::copyFor` gathers that.
Written writeAddOn(const ScenarioFile& file);

} // namespace tilewright::files
