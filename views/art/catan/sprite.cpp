#include "views/art/catan/sprite.h"

#include "model/common/overloaded.h"
#include "views/art/catan/geometry.h"
#include "views/art/catan/landscape.h"
#include "views/art/catan/own_look.h"
#include "views/art/catan/own_markers.h"
#include "views/art/catan/painted/hexes.h"
#include "views/art/catan/pieces.h"
#include "views/art/catan/rivers.h"
#include "views/art/catan/tokens.h"
#include "views/art/strokes.h"

namespace tilewright::art {
namespace {

QRectF square(double reach) {
    return {-reach, -reach, 2 * reach, 2 * reach};
}

} // namespace

std::strong_ordering TerrainFace::operator<=>(const TerrainFace& other) const {
    if (!own || !other.own) {
        return std::tuple(own.has_value(), terrain, variety, lake) <=>
               std::tuple(other.own.has_value(), other.terrain, other.variety, other.lake);
    }
    // An edited terrain is another object, and so another sprite.
    return std::tuple(std::string_view((*own)->id), variety, lake, &**own) <=>
           std::tuple(std::string_view((*other.own)->id), other.variety, other.lake, &**other.own);
}

std::strong_ordering Sign::operator<=>(const Sign& other) const {
    // Another picture is another object, which its sprite keeps alive.
    const auto keyOf = [](const Sign& sign) {
        const Artwork& picture = sign.emblem.picture;
        return std::tuple(sign.emblem.icon, picture.empty() ? nullptr : &*picture.bytes, std::string_view(sign.name));
    };
    return keyOf(*this) <=> keyOf(other);
}

void draw(QPainter& painter, const Sprite& sprite, double bleed, bool lowInk, const Styling& art) {
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    std::visit(
        Overloaded{[&](const TerrainFace& face) {
                       lowInk ? sketchTerrain(painter, face) : drawTerrain(painter, face, bleed, art);
                   },
                   [&](Coast coast) { lowInk ? sketchCoast(painter, coast) : drawCoast(painter, coast, bleed, art); },
                   [&](HexMarker figure) { drawPiece(painter, figure, lowInk); },
                   [&](PlayerPiece piece) { drawPiece(painter, piece); },
                   [&](RegionBorder border) { drawRegionMark(painter, border); },
                   [&](FogBank fog) {
                       art.style == ArtStyle::Painted && !lowInk ? painted::drawGround(painter, fog, 0, art)
                                                                 : drawFog(painter, fog, lowInk);
                   },
                   [&](const RegionLabel& label) { drawRegionMark(painter, label); },
                   [&](const OwnMarker& marker) { drawMarker(painter, marker, lowInk); },
                   [&](TrackArrow arrow) { drawArrow(painter, arrow); },
                   [&](const RiverReach& reach) { drawRiver(painter, reach, lowInk, art); },
                   [&](const PlaceName& name) { drawPlaceName(painter, name, lowInk); },
                   [&](auto token) { drawToken(painter, token, {.lowInk = lowInk, .style = art.style}); }},
        sprite);
}

QRectF boundsOf(const Sprite& sprite, double bleed) {
    static constexpr std::array<double, 5> figureReach{17, 10, 14, 17, 6.5};
    const auto hex = [&] { return hexagon(bleed).boundingRect(); };
    return std::visit(
        Overloaded{
            [&](const TerrainFace&) { return hex(); }, [&](Coast) { return hex(); }, [&](LavaCorners) { return hex(); },
            [&](FogBank) { return hex(); }, [](Piers) { return square(28); }, [](Shoal) { return square(48); },
            [](Tally) { return square(5.5); }, [](HexMarker figure) { return square(figureReach[indexOf(figure)]); },
            [](RegionBorder) { return square(29); }, [](const RegionLabel& label) { return boundsOfLabel(label); },
            [](const OwnMarker& marker) { return square(radiusOf(marker) + markerOverhang); },
            [](TrackArrow arrow) { return square(arrow.length / 2.0 + 4); },
            [](const RiverReach& reach) { return square(radiusOf(reach)); },
            [](const PlaceName& name) { return boundsOfName(name); }, [](PlayerPiece) { return square(15); },
            [](auto) { return square(tokenSize / 2); }},
        sprite);
}

} // namespace tilewright::art
