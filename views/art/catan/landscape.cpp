#include "views/art/catan/landscape.h"

#include "model/catan/modules/fishermen/fishermen.h"
#include "model/common/random.h"
#include "views/art/catan/geometry.h"
#include "views/art/catan/own_look.h"
#include "views/art/catan/painted/hexes.h"
#include "views/art/catan/scenery.h"
#include "views/art/catan/tokens.h"
#include "views/art/motif.h"
#include "views/art/strokes.h"

#include <QLinearGradient>

#include <cmath>

namespace tilewright::art {
namespace {

using catan::Terrain;

/// The sandy rim of a land hex, where roads go.
constexpr double rim = 1.7;
constexpr QColor rimColour{0xec, 0xd9, 0xa8};

struct Ground {
    QColor light;
    QColor dark;
    /// Rolling bands of shade, or a field's furrows.
    int folds = 4;
};

constexpr std::array<Ground, countOf<Terrain>> grounds{{{{0x7f, 0xa8, 0x52}, {0x47, 0x78, 0x3e}},
                                                        {{0xe2, 0x9c, 0x66}, {0xc0, 0x68, 0x3e}},
                                                        {{0xc0, 0xd9, 0x76}, {0x8f, 0xb8, 0x52}},
                                                        {{0xf6, 0xce, 0x58}, {0xe2, 0xa4, 0x2e}, 9},
                                                        {{0xa4, 0xad, 0xab}, {0x76, 0x82, 0x8c}},
                                                        {{0xf3, 0xdf, 0xac}, {0xe0, 0xc0, 0x82}},
                                                        {{0xcf, 0xb0, 0x4c}, {0x8f, 0x72, 0x2c}},
                                                        {palette::water, palette::water},
                                                        {{0xb0, 0xcc, 0x74}, {0x84, 0xad, 0x58}},
                                                        {{0x8c, 0x76, 0x66}, {0x5a, 0x47, 0x42}}}};

/// Adds a curve that starts at the first point, ends at the last and bends towards the others.
void curveThrough(QPainterPath& path, const QPolygonF& points) {
    for (qsizetype index = 1; index + 1 < points.size(); ++index) {
        const bool last = index + 2 == points.size();
        path.quadTo(points[index], last ? points.back() : (points[index] + points[index + 1]) / 2);
    }
}

QPainterPath smoothLoop(QPolygonF points) {
    const QPointF start = (points.front() + points.back()) / 2;
    points.prepend(start);
    points.append(start);
    QPainterPath path(start);
    curveThrough(path, points);
    path.closeSubpath();
    return path;
}

QPainterPath roundedHexagon(double margin) {
    const QPolygonF corners = hexagon(margin);
    QPainterPath path;
    for (int index = 0; index < 6; ++index) {
        const QPointF corner = corners[index];
        const QPointF from = corner + (corners[(index + 5) % 6] - corner) * 0.12;
        index == 0 ? path.moveTo(from) : path.lineTo(from);
        path.quadTo(corner, corner + (corners[(index + 1) % 6] - corner) * 0.12);
    }
    path.closeSubpath();
    return path;
}

void drawFolds(QPainter& painter, const QPainterPath& within, int folds, Random& random) {
    const double slope = random.between(-0.22, 0.22);
    const double spacing = 2 * hexRadius / folds;
    // Paths are flattened when they are intersected, which shows at this size unless they are enlarged first.
    const QTransform enlarge = QTransform::fromScale(8, 8);
    const QPainterPath outline = enlarge.map(within);
    for (int fold = 0; fold < folds; ++fold) {
        const double phase = random.between(0, 6);
        QPolygonF upper;
        QPolygonF lower;
        for (int x = -42; x <= 42; x += 3) {
            const double y = spacing * (fold + 0.3) - hexRadius + slope * x;
            upper << QPointF(x, y + spacing * 0.13 * std::sin(phase + x / 11.0));
            lower.prepend(QPointF(x, y + spacing * (0.45 + 0.13 * std::sin(phase + 1 + x / 14.0))));
        }
        const QPainterPath band = enlarge.map(closedPath(upper + lower)).intersected(outline);
        painter.fillPath(enlarge.inverted().map(band), faded(palette::parchment, folds > 4 ? 0.24F : 0.11F));
    }
}

void drawLand(QPainter& painter, const Ground& ground, Random& random) {
    const QPainterPath outline = roundedHexagon(-rim);
    QLinearGradient light(-22, -38, 22, 38);
    light.setColorAt(0, ground.light);
    light.setColorAt(1, ground.dark);
    painter.fillPath(outline, light);
    drawFolds(painter, outline, ground.folds, random);
    painter.strokePath(roundedHexagon(-rim - 0.7), roundPen(faded(ground.dark.darker(130), 0.3F), 1.4));
    painter.strokePath(outline, roundPen(ground.dark.darker(160), 0.3));
}

void drawSea(QPainter& painter, const QColor& water) {
    QRadialGradient depth({}, hexWidth / 2);
    depth.setColorAt(0, water.darker(108));
    depth.setColorAt(1, water);
    painter.fillPath(closedPath(hexagon(-1)), depth);
    painter.strokePath(closedPath(hexagon(-0.25)), roundPen(faded(palette::foam, 0.25F), 0.5));
}

QPainterPath lakeShore(Random& random) {
    QPolygonF shore;
    for (int step = 0; step < 12; ++step) {
        shore << towards(30 * step, random.between(26.5, 31.5));
    }
    return smoothLoop(shore);
}

void drawLakeWater(QPainter& painter, const QPainterPath& shore, const Pigments& pigments) {
    const auto scaled = [&](double scale) { return QTransform::fromScale(scale, scale).map(shore); };
    painter.fillPath(scaled(1.06), palette::sand);
    fillOutlined(painter, shore, pigments.as(Surface::Water, {0x93, 0xd0, 0xd4}), 0.22);
    painter.fillPath(scaled(0.92), pigments.as(Surface::Water, {0x6c, 0xb6, 0xcb}));
    painter.fillPath(scaled(0.8), pigments.of(Surface::Water));
}

void drawLakeContents(QPainter& painter, catan::LakeKind lake, bool lowInk) {
    drawMotif(painter, "fish", {0, -17}, 0.95, lowInk);
    drawMotif(painter, "wave", {0, 20}, 0.9, lowInk);
    const std::span<const catan::Number> numbers = catan::fishermen::numbersOf(lake);
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        const PainterScope scope(painter);
        painter.translate(index % 2 == 0 ? -8.5 : 8.5, numbers.size() == 2 ? 1 : index < 2 ? -7.5 : 9);
        painter.scale(0.6, 0.6);
        drawToken(painter, NumberToken{numbers[index]}, {.lowInk = lowInk});
    }
}

/// The water's edge along `count` land sides from `first`, `reach` out from the land. It crosses into the next cells
/// square to their shared sides and always at the same distance, so that the coasts of any two cells join.
QPolygonF shoreline(int first, int count, double reach, double bleed) {
    const QPolygonF corners = hexagon();
    const auto corner = [&](int index) { return corners[(index + 6) % 6]; };
    const auto crossing = [&](int from, int to) {
        return corner(from) + (corner(to) - corner(from)) * reach / hexRadius;
    };
    const int end = first + count;
    QPolygonF line;
    if (count < 6) {
        const QPointF outward = towards(60 * first - 30, 1);
        line << crossing(first, first - 1) + outward * bleed << crossing(first, first - 1) - outward * reach * 0.3;
    }
    for (int side = first; side < end; ++side) {
        Random random(static_cast<std::uint64_t>(side % 6 + 7 * count));
        const double inset = std::min(0.32, 0.1 + reach / 70);
        const double from = side == first && count < 6 ? 0.16 : inset;
        const double to = side == end - 1 && count < 6 ? 0.84 : 1 - inset;
        for (int step = 0; step < 5; ++step) {
            const double swing = (step % 2 == 0 ? -1 : 1) * random.between(0.3, 1.9);
            line << corner(side) + (corner(side + 1) - corner(side)) * std::lerp(from, to, step / 4.0) -
                        towards(60 * side + 30, reach + swing);
        }
    }
    if (count < 6) {
        const QPointF outward = towards(60 * end + 30, 1);
        line << crossing(end, end + 1) - outward * reach * 0.3 << crossing(end, end + 1) + outward * bleed;
    }
    return line;
}

QPainterPath shoreBand(int first, int count, double reach, double bleed) {
    const QPolygonF line = shoreline(first, count, reach, bleed);
    const QPolygonF outer = hexagon(bleed);
    if (count == 6) {
        QPainterPath ring = smoothLoop(line);
        ring.addPath(closedPath(outer));
        return ring;
    }
    QPainterPath band(line.front());
    curveThrough(band, line);
    for (int corner = first + count; corner >= first; --corner) {
        band.lineTo(outer[corner % 6]);
    }
    band.closeSubpath();
    return band;
}

/// The first side and the length of each run of land sides.
std::vector<std::pair<int, int>> stretchesOf(Coast coast) {
    const auto isLand = [&](int side) { return (coast.landSides >> (side % 6) & 1U) != 0; };
    std::vector<std::pair<int, int>> stretches;
    for (int first = 0; first < 6; ++first) {
        int count = 0;
        while (count < 6 && isLand(first + count)) {
            ++count;
        }
        if (count == 6 ? first == 0 : count > 0 && !isLand(first + 5)) {
            stretches.emplace_back(first, count);
        }
    }
    return stretches;
}

void drawLandscape(QPainter& painter, const TerrainFace& face, const Pigments& pigments) {
    Random random(mixedSeed(seedFrom(keyOf(face.terrain)), face.variety));
    if (const auto tint = face.own ? (*face.own)->colour : std::nullopt) {
        const QColor colour = QColor::fromRgb(*tint);
        drawLand(painter, {colour.lighter(125), colour.darker(120), grounds[indexOf(face.terrain)].folds}, random);
    } else if (isLand(face.terrain)) {
        Ground ground = grounds[indexOf(face.terrain)];
        if (const std::optional<Surface> surface = surfaceOf(face.terrain)) {
            ground = {pigments.as(*surface, ground.light), pigments.as(*surface, ground.dark), ground.folds};
        }
        drawLand(painter, ground, random);
    } else {
        drawSea(painter, pigments.of(Surface::Water));
    }
    if (face.terrain == Terrain::Lake) {
        drawLakeWater(painter, lakeShore(random), pigments);
        drawLakeContents(painter, face.lake, false);
    }
    for (const Prop& prop : sceneryOf(face)) {
        pigments.recolours() ? draw(painter, pigments.recoloured(figureOf(prop)), prop.foot, prop.scale, false)
                             : drawMotif(painter, prop.motif, prop.foot, prop.scale);
    }
}

} // namespace

TerrainFace faceOf(const catan::HexKind& kind, catan::Cell cell) {
    // Seven colours of a hex grid in which no cell has two neighbours alike.
    const catan::Axial axial = toAxial(cell);
    const int variety = ((axial.q + 3 * axial.r) % 7 + 7) % 7;
    if (!kind.own) {
        return {kind.terrain, variety};
    }
    const catan::OwnTerrain& own = **kind.own;
    return {own.look.value_or(kind.terrain), own.picture->empty() ? variety : 0, kind.own};
}

TerrainFace faceOf(const catan::Hex& hex) {
    TerrainFace face = faceOf(hex.kind(), hex.at);
    face.lake = hex.lake;
    return face;
}

void drawTerrain(QPainter& painter, const TerrainFace& face, double bleed, const Styling& styling) {
    if (styling.style == ArtStyle::Painted) {
        painted::drawGround(painter, face, bleed, styling);
        if (!(face.own && drawOwnPicture(painter, **face.own)) && face.terrain == Terrain::Lake) {
            drawLakeContents(painter, face.lake, false);
        }
    } else {
        painter.fillPath(closedPath(hexagon(bleed)), edgeColourOf(face.terrain, styling));
        if (!face.own || !drawOwnPicture(painter, **face.own)) {
            drawLandscape(painter, face, pigmentsOf(face, styling));
        }
    }
    if (face.own) {
        drawOwnName(painter, **face.own);
    }
}

void drawCoast(QPainter& painter, Coast coast, double bleed, const Styling& styling) {
    if (styling.style == ArtStyle::Painted) {
        painted::drawGround(painter, coast, bleed, styling);
        return;
    }
    const Pigments pigments(styling);
    constexpr double surf = 4.3;
    static constexpr std::array<std::pair<double, QColor>, 6> bands{{{13, {0x5c, 0xa9, 0xc6}},
                                                                     {9.6, {0x72, 0xbc, 0xcf}},
                                                                     {6.6, {0x97, 0xd3, 0xd6}},
                                                                     {surf, palette::foam},
                                                                     {3.5, {0xd5, 0xbb, 0x84}},
                                                                     {2.8, rimColour}}};
    for (const auto& [reach, colour] : bands) {
        for (const auto& [first, count] : stretchesOf(coast)) {
            painter.fillPath(shoreBand(first, count, reach, bleed),
                             reach > surf ? pigments.as(Surface::Water, colour) : colour);
        }
    }
}

void sketchTerrain(QPainter& painter, const TerrainFace& face) {
    if (isLand(face.terrain)) {
        painter.strokePath(roundedHexagon(-rim), roundPen(grounds[indexOf(face.terrain)].dark, 0.6));
    } else {
        painter.strokePath(closedPath(hexagon(-0.4)), roundPen(palette::water, 0.2));
    }
    if (face.terrain == Terrain::Lake) {
        Random random(mixedSeed(seedFrom(keyOf(face.terrain)), face.variety));
        painter.strokePath(lakeShore(random), roundPen(palette::water, 0.5));
        drawLakeContents(painter, face.lake, true);
    }
    // Trees and wheat stand so close that their lines alone would darken the hex.
    const bool dense = face.terrain == Terrain::Forest || face.terrain == Terrain::Fields;
    int index = 0;
    for (const Prop& prop : sceneryOf(face)) {
        if (!dense || index++ % 2 == 0) {
            drawMotif(painter, prop.motif, prop.foot, prop.scale, true);
        }
    }
    if (face.own) {
        drawOwnName(painter, **face.own);
    }
}

void sketchCoast(QPainter& painter, Coast coast) {
    constexpr double reach = 3.5;
    for (const auto& [first, count] : stretchesOf(coast)) {
        const QPolygonF line = shoreline(first, count, reach, 0);
        QPainterPath shore(line.front());
        curveThrough(shore, line);
        painter.strokePath(count == 6 ? smoothLoop(line) : shore, roundPen(palette::water.darker(), 0.6));
    }
}

std::optional<Surface> surfaceOf(Terrain terrain) {
    using enum Surface;
    constexpr EnumMap<Terrain, std::optional<Surface>> surfaces{
        {Forest, Hills, Pasture, Fields, Mountains, Desert, std::nullopt, Water, Pasture, std::nullopt}};
    return surfaces[terrain];
}

Pigments pigmentsOf(const TerrainFace& face, const Styling& styling) {
    EnumSet<Surface> shown{Surface::Forest};
    if (const std::optional<Surface> surface = surfaceOf(face.terrain)) {
        shown.insert(*surface);
    }
    return Pigments(styling, shown);
}

QColor edgeColourOf(Terrain terrain, const Styling& styling) {
    return isLand(terrain) ? rimColour : Pigments(styling).of(Surface::Water);
}

} // namespace tilewright::art
