#include "views/art/carcassonne/tile_painter.h"

#include "views/art/carcassonne/paint/court.h"
#include "views/art/carcassonne/paint/ground_painter.h"
#include "views/art/carcassonne/paint/own_picture.h"
#include "views/art/carcassonne/plan/tower_half.h"
#include "views/art/carcassonne/standing_painter.h"
#include "views/art/carcassonne/tile_layers.h"
#include "views/art/emblem.h"

#include <algorithm>

namespace tilewright::art {
namespace tiles {
namespace {

std::optional<TowerHalf> towerHalfOf(const Plan& plan, const TileLook& look) {
    const std::optional<carcassonne::Side> join = towerSideOf(plan.tile);
    if (!join) {
        return std::nullopt;
    }
    const std::optional<carcassonne::Side> otherJoin = look.otherHalf ? joinOf(*look.otherHalf) : std::nullopt;
    const bool alike = otherJoin && TowerHalf(*otherJoin).isLeft() == TowerHalf(*join).isLeft();
    return TowerHalf(*join, alike && look.otherHalf->id < plan.tile.id);
}

void drawTowerHalf(const Brushwork& scenic, const TowerHalf& half, const TileLook& look) {
    const Brushwork brush = scenic.forSigns();
    for (const double radius : {18.0, 14.0, 10.0}) {
        brush.wash(half.toTile().map(blob({0, -20}, {radius * 1.5, radius}, 0, 40)), faded(palette::lava, 0.13F));
    }
    if (look.bleed > 0) {
        brush.placeCut(figureNamed(half.isLeft() ? "dark-tower-right" : "dark-tower-left"), half.toTile());
    }
    const PainterScope scope(brush.painter());
    brush.painter().setWorldTransform(half.toTile(), true);
    brush.place(figureNamed(half.isLeft() ? "dark-tower-left" : "dark-tower-right"), {});
}

void drawSection(const Brushwork& brush, const TowerHalf& half) {
    const PainterScope scope(brush.painter());
    brush.painter().setWorldTransform(half.toTile(), true);
    const QPointF foot = TowerHalf::sectionFoot;
    brush.place(figureNamed(half.isLeft() ? "section-road" : "section-cloister"),
                {half.isLeft() ? foot.x() : -foot.x(), foot.y()});
}

void drawBuildings(const Brushwork& brush, const Staging& staging) {
    for (const Standing& building : staging.landmarks) {
        drawStanding(brush, building);
    }
}

void drawTether(const Brushwork& brush, const StagedSign& staged) {
    const double width = std::min(0.35, staged.standing.scale / 2);
    const QPolygonF line({staged.standing.bounds().center(), *staged.tether});
    if (!brush.lowInk()) {
        brush.stroke(line, palette::ivory, 2.2 * width);
    }
    brush.stroke(line, palette::ink, width);
    draw(brush.painter(), {disc(2 * width, *staged.tether), palette::ivory, palette::ink, 0.7 * width}, brush.lowInk());
}

void drawSign(const Brushwork& brush, const StagedSign& staged, const TileLook& look) {
    const Standing& standing = staged.standing;
    if (const auto arrow = staged.sign.mark ? arrowOf(*staged.sign.mark, look.library) : std::nullopt) {
        const QRectF badge = standing.placed(figureOf(*staged.sign.mark).bounds);
        const QPointF middle = standing.pose().map(badge.center());
        QPainterPath head;
        head.addPolygon(QPolygonF({{0, -1.75}, {0.62, -0.7}, {-0.62, -0.7}}));
        head.closeSubpath();
        const QTransform onBadge = QTransform::fromTranslate(middle.x(), middle.y())
                                       .rotate(45.0 * static_cast<double>(indexOf(*arrow) + 2 * indexOf(look.rotation)))
                                       .scale(badge.width() / 2, badge.width() / 2);
        draw(brush.painter(), {onBadge.map(head), palette::crimson, palette::ink}, brush.lowInk());
    }
    drawStanding(brush, standing);
    if (const Emblem* emblem = staged.sign.mark ? emblemOf(*staged.sign.mark, look.library) : nullptr) {
        const QRectF badge = standing.placed(figureOf(*staged.sign.mark).bounds);
        const PainterScope scope(brush.painter());
        brush.painter().setWorldTransform(standing.pose(), true);
        drawBadge(brush.painter(), *emblem, badge.center(), badge.width() / 2, look.lowInk);
    }
}

/// A pale rim, which lifts a sign off any picture.
void drawHalo(const Brushwork& brush, const Standing& standing) {
    QPainterPath silhouette;
    for (const Shape& shape : standing.figure->shapes) {
        if (shape.fill.isValid() && shape.fill.alpha() == 255) {
            silhouette.addPath(shape.path);
        }
    }
    const QTransform toTile(standing.scale, 0, 0, standing.scale, standing.at.x(), standing.at.y());
    draw(brush.painter(), {(toTile * standing.pose()).map(silhouette), {}, palette::ivory, 0.9}, false);
}

/// All that counts in play, beyond the lie of the land.
void drawSigns(const Brushwork& scenic, const Plan& plan, const Staging& staging, const TileLook& look) {
    const Brushwork brush = scenic.forSigns();
    if (const std::optional<TowerHalf> half = towerHalfOf(plan, look)) {
        drawSection(brush, *half);
    }
    for (const StagedSign& staged : staging.signs) {
        if (staged.tether) {
            drawTether(brush, staged);
        }
    }
    for (const StagedSign& staged : staging.signs) {
        drawSign(brush, staged, look);
    }
    if (staging.arrow) {
        const PainterScope scope(brush.painter());
        brush.painter().translate(*staging.arrow);
        brush.painter().rotate(90 * static_cast<int>(*plan.tile.quest));
        brush.place(figureNamed("quest-arrow"), {}, arrowScale * staging.arrowShare);
    }
}

void drawLandscape(const Brushwork& brush, const Plan& plan, const Staging& staging, const TileLook& look) {
    const Scenery scenery = sceneryOf(plan, staging, look.lowInk);
    drawLand(brush, plan, scenery);
    drawCourses(brush, plan);
    drawTowns(brush, plan, scenery);
    drawCrossings(brush, plan);
    drawRamparts(brush, plan);
    drawCourt(brush, plan, look);
    std::vector<Standing> standing = scenery.props;
    standing.insert(standing.end(), staging.works.begin(), staging.works.end());
    std::ranges::stable_sort(standing, {}, [](const Standing& each) { return each.at.y(); });
    for (const Standing& each : standing) {
        drawStanding(brush, each);
    }
    if (const std::optional<TowerHalf> half = towerHalfOf(plan, look)) {
        drawTowerHalf(brush, *half, look);
    }
    drawBuildings(brush, staging);
}

/// The same as `drawLandscape` and `drawSigns`, a part at a time. Scenery keeps clear of works and buildings, so they
/// can lie beneath it.
void drawLayerOf(const Brushwork& brush, const Plan& plan, const TileLook& look, TileLayer layer) {
    const Staging staging = stagingOf(plan);
    Scenery scenery = sceneryOf(plan, staging, look.lowInk);
    switch (layer) {
    case TileLayer::Ground:
        return drawLand(brush, plan, scenery);
    case TileLayer::Courses:
        drawCourses(brush, plan);
        // A bridge may have to pass over a city.
        return plan.ground.towns.empty() ? drawCrossings(brush, plan) : void();
    case TileLayer::Cities:
        if (!plan.ground.towns.empty()) {
            drawTowns(brush, plan, scenery);
            drawCrossings(brush, plan);
        }
        drawRamparts(brush, plan);
        drawCourt(brush, plan, look);
        drawFromTheBack(brush, staging.works);
        if (const std::optional<TowerHalf> half = towerHalfOf(plan, look)) {
            drawTowerHalf(brush, *half, look);
        }
        return drawBuildings(brush, staging);
    case TileLayer::Scenery:
        return drawFromTheBack(brush, std::move(scenery.props));
    case TileLayer::Marks:
        return drawSigns(brush, plan, staging, look);
    }
}

/// Faint features, with edges that show on any picture.
void drawFaintGround(const Brushwork& brush, const Plan& plan) {
    std::vector<QPolygonF> edges{plan.ground.cliff};
    const auto trace = [&](const QPolygonF& area, const QColor& colour) {
        brush.wash(area, faded(colour, 0.35F));
        edges.push_back(closed(area));
    };
    for (const Course& course : plan.ground.courses) {
        trace(ribbon(course.line, course.width()), course.water ? palette::water : roadColour);
    }
    for (const Town& town : plan.ground.towns) {
        trace(town.area, palette::roof);
    }
    for (const carcassonne::Side side : plan.ground.ramparts) {
        trace(rampartArea(side), palette::ink);
    }
    brush.stroke(edges, Qt::white, 0.6);
    brush.stroke(edges, palette::ink, 0.24);
}

void drawOverPicture(const Brushwork& brush, const carcassonne::Tile& tile, const TileLook& look, bool showsMarks) {
    constexpr double faint = 0.6;
    const Plan plan = planOf(tile, look);
    const Staging staging = stagingOf(plan, Backdrop::Picture);
    const double opacity = brush.painter().opacity();
    if (look.tracing) {
        drawFaintGround(brush, plan);
        brush.painter().setOpacity(opacity * faint);
        drawBuildings(brush, staging);
    }
    if (showsMarks) {
        brush.painter().setOpacity(opacity);
        for (const StagedSign& staged : staging.signs) {
            drawHalo(brush, staged.standing);
        }
    }
    drawSigns(brush, plan, staging, look);
}

} // namespace
} // namespace tiles

void drawTile(QPainter& painter, const carcassonne::Tile& tile, const TileLook& look) {
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const tiles::Brushwork brush(painter, look);
    if (!tiles::drawOwnPicture(painter, tile.picture, look)) {
        const tiles::Plan plan = tiles::planOf(tile, look);
        const tiles::Staging staging = stagingOf(plan);
        tiles::inStyle(painter, look, [&](const tiles::Brushwork& styled) {
            tiles::drawLandscape(styled, plan, staging, look);
            tiles::drawSigns(styled, plan, staging, look);
        });
    } else if (look.tracing || tile.picture->showsMarks) {
        tiles::drawOverPicture(brush, tile, look, tile.picture->showsMarks);
    }
}

void drawTileLayer(QPainter& painter, const carcassonne::Tile& tile, const TileLook& look, TileLayer layer) {
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const tiles::Brushwork brush(painter, look);
    if (tiles::fileToShow(tile.picture, look) == nullptr) {
        const auto draw = [&](const tiles::Brushwork& styled) {
            tiles::drawLayerOf(styled, tiles::planOf(tile, look), look, layer);
        };
        tiles::inStyle(painter, look, draw, layer == TileLayer::Ground);
    } else if (layer == TileLayer::Ground) {
        tiles::drawOwnPicture(painter, tile.picture, look);
    } else if (layer == TileLayer::Marks && tile.picture->showsMarks) {
        tiles::drawOverPicture(brush, tile, look, true);
    }
}

void drawTracing(QPainter& painter, const carcassonne::Tile& tile) {
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const TileLook look{.tracing = true};
    tiles::drawOverPicture(tiles::Brushwork(painter, look), tile, look, false);
}

} // namespace tilewright::art
