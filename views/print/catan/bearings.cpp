#include "views/print/catan/bearings.h"

#include "model/catan/board.h"
#include "model/catan/dealt_places.h"
#include "model/catan/modules/base/base.h"
#include "model/catan/regions.h"
#include "views/art/catan/geometry.h"
#include "views/art/lettering.h"
#include "views/art/strokes.h"
#include "views/print/examples/annotations.h"

#include <QObject>

#include <algorithm>
#include <set>

namespace tilewright::print {

Text placeInWords(const catan::Scenario& scenario, catan::Cell cell) {
    std::set<int> rows;
    int along = 0;
    for (const catan::Hex* hex : distinctHexes(scenario.hexes)) {
        if (hex->at.row <= cell.row) {
            rows.insert(hex->at.row);
        }
        along += hex->at.row == cell.row && hex->at.column <= cell.column ? 1 : 0;
    }
    return Text("row {}, hex {}", rows.size(), along);
}

std::vector<const catan::Hex*> fixedVolcanoesOf(const catan::Scenario& scenario) {
    const catan::DealtPlaces dealt(scenario);
    std::vector<const catan::Hex*> volcanoes;
    for (const catan::Hex* hex : distinctHexes(scenario.hexes)) {
        if (scenario.uses(catan::Module::Volcano) && hex->terrain == catan::Terrain::Volcano && hex->number &&
            !dealt.numbers.contains(hex->at)) {
            volcanoes.push_back(hex);
        }
    }
    return volcanoes;
}

std::vector<const catan::Hex*> fixedLandOf(const catan::Scenario& scenario) {
    const catan::DealtPlaces dealt(scenario);
    std::vector<const catan::Hex*> land;
    for (const catan::Hex* hex : distinctHexes(scenario.hexes)) {
        if (scenario.options[catan::base::shuffleTerrain] && isLand(hex->terrain) && !dealt.hexes.contains(hex->at)) {
            land.push_back(hex);
        }
    }
    return land;
}

Drawing lavaNumbers(const catan::Hex& volcano, double size, double reach) {
    std::vector<Item> items;
    for (int face = 0; face < 6; ++face) {
        items.push_back(
            {valueBadge(QString::number(face + 1), size, art::palette::lava),
             art::positionOf(volcano.at) + art::towards(art::degreesOf(stepped(volcano.cornerOne, face)), reach)});
    }
    return grouped(std::move(items));
}

bool touches(const QRectF& box, catan::Cell cell) {
    const QPolygonF hex = art::hexagon(1).translated(art::positionOf(cell));
    return box.intersects(hex.boundingRect()) && art::closedPath(hex).intersects(box);
}

Illustration withBearings(const Illustration& map, const catan::Scenario& scenario) {
    if (scenario.hexes.empty() || map.bounds.isEmpty()) {
        return map;
    }
    // Whatever the map's size, it is printed about as large, so these are in proportion to it.
    const double unit = std::max({map.bounds.width() * 0.8, map.bounds.height(), 300.0}) / 100;
    std::vector<Item> items{{map.drawing}};
    std::vector<QRectF> labels;
    QRectF bounds = map.bounds;
    const bool namesRows = !fixedVolcanoesOf(scenario).empty() || !fixedLandOf(scenario).empty();
    std::optional<int> row;
    for (const catan::Hex* hex : distinctHexes(scenario.hexes)) {
        if (hex->terrain == catan::Terrain::Volcano && fogOver(scenario, hex->at) == nullptr) {
            items.push_back({lavaNumbers(*hex, std::clamp(3.2 * unit, 10.0, 21.0), 34)});
        }
        if (std::exchange(row, hex->at.row) != hex->at.row && namesRows) {
            QPainterPath words = art::lettering(QObject::tr("Row %1").arg(labels.size() + 1), art::Typeface::BodyBold,
                                                std::min(1.9 * unit, 30.0));
            // A coast may lie beyond the first hex.
            const double gap = art::hexWidth / 2 + unit + (isLand(hex->terrain) ? 24 : 0);
            words.translate(art::positionOf(hex->at) - QPointF(gap + words.boundingRect().right(), 0));
            items.push_back({[words](QPainter& painter) { painter.fillPath(words, art::palette::ink); }});
            bounds |= labels.emplace_back(words.boundingRect());
        }
    }
    const QRectF place = freeCornerOf(bounds, QSizeF(15, 15) * unit, [&](const QRectF& spot) {
        return std::ranges::none_of(labels, [&](const QRectF& words) { return words.intersects(spot); }) &&
               std::ranges::none_of(scenario.hexes, [&](const catan::Hex& hex) {
                   return touches(grown(spot, isLand(hex.terrain) ? 36 : 0), hex.at);
               });
    });
    items.push_back({compassRose(place.width()), place.center()});
    return {grouped(std::move(items)), bounds | place};
}

} // namespace tilewright::print
