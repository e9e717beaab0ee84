#include "views/art/carcassonne/tile_regions.h"

#include "model/carcassonne/fields.h"
#include "views/art/carcassonne/paint/own_picture.h"
#include "views/art/carcassonne/plan/staging.h"
#include "views/art/carcassonne/plan/tower_half.h"
#include "views/art/strokes.h"

#include <algorithm>

namespace tilewright::art {
namespace tiles {
namespace {

using carcassonne::Feature;
using carcassonne::FeatureKind;

QPainterPath pathWithinTile(const QPolygonF& area) {
    QPainterPath path = closedPath(areaWithin(area, tileSquare));
    path.setFillRule(Qt::WindingFill);
    return path;
}

/// The areas that a feature takes, going on beyond the rim.
std::vector<QPolygonF> areasTakenBy(const Plan& plan, std::size_t index) {
    std::vector<QPolygonF> areas;
    for (const Town& town : plan.ground.towns) {
        if (town.feature == index) {
            QPolygonF area = town.area;
            // A wall's points stand in the area in one run, and move out to its foot.
            for (const QPolygonF& wall : town.walls) {
                const auto run = std::ranges::search(std::as_const(town.area), wall);
                std::ranges::copy(offset(wall, -wallWidth / 2), area.begin() + (run.begin() - town.area.begin()));
            }
            areas.push_back(area);
        }
    }
    for (const auto* courses : {&plan.ground.courses, &plan.ground.tunnels}) {
        for (const Course& course : *courses) {
            if (course.feature == index) {
                areas.push_back(ribbon(course.line, course.width() + 0.6));
            }
        }
    }
    for (const Hub& hub : plan.ground.hubs) {
        if (hub.water && hub.features.front() == index) {
            areas.push_back(hub.area());
        }
    }
    const Feature& feature = plan.tile.features[index];
    if (feature.kind == FeatureKind::Wall || feature.kind == FeatureKind::Join) {
        std::ranges::transform(feature.sides, std::back_inserter(areas), rampartArea);
    }
    return areas;
}

QPointF spotOnCourse(const Plan& plan, const Staging& staging, const Course& course) {
    Mask crowded = staging.taken;
    for (std::size_t other = 0; other < plan.survey.features.size(); ++other) {
        crowded |= other == course.feature ? Mask() : plan.survey.features[other];
    }
    const std::vector<QPolygonF> runs = runsWithin(course.line, withBleed(-4));
    const QPolygonF points = runs.empty() ? QPolygonF{course.line.back()} : paced(runs.front(), 1);
    const QPointF middle = points[points.size() * (course.ending == Ending::Rim ? 5 : 4) / 10];
    const auto demerit = [&](QPointF point) {
        return (Mask::ofDisc(point, 3.2) & crowded).count() + lengthOf(point - middle);
    };
    return std::ranges::min(points, {}, demerit);
}

QPointF spotIn(const Mask& ground, const Staging& staging) {
    const Mask clear = ground - staging.taken;
    return (clear.shrunk(2).empty() ? ground : clear).deepest();
}

TileRegion regionOfFeature(const Plan& plan, const Staging& staging, std::size_t index) {
    TileRegion region{{}, tileCentre};
    if (const QRectF building = staging.buildings[index]; !building.isNull()) {
        region.outline.addRoundedRect(building, 2, 2);
        region.spot = building.center() + QPointF(0, building.height() / 6);
        return region;
    }
    for (const QPolygonF& area : areasTakenBy(plan, index)) {
        region.outline = region.outline.united(pathWithinTile(area));
    }
    const auto course = std::ranges::find(plan.ground.courses, index, &Course::feature);
    if (course != plan.ground.courses.end()) {
        region.spot = spotOnCourse(plan, staging, *course);
    } else if (!plan.survey.streets[index].empty()) {
        region.spot = spotIn(plan.survey.streets[index], staging);
    } else if (const carcassonne::Sides sides = plan.tile.features[index].sides; !sides.empty()) {
        region.spot = middleOf(sides.front()) + inward(sides.front()) * rampartDepth / 2;
    }
    return region;
}

/// The field's cells, grown a little and then cut back to the true edges of what surrounds it.
TileRegion regionOfField(const Plan& plan, const Staging& staging, std::size_t index,
                         const std::vector<QPolygonF>& obstacles) {
    const Mask& cells = plan.survey.fields[index];
    if (cells.empty()) {
        const QPointF spot = spotOfUnseenField(plan.fields[index]);
        return {disc(2, spot), spot};
    }
    Mask others;
    for (const Mask& other : plan.survey.fields) {
        others |= other;
    }
    QPainterPath outline = ((cells.grown(2) - others) | cells).outline();
    for (const QPolygonF& obstacle : obstacles) {
        outline = outline.subtracted(closedPath(obstacle));
    }
    return {outline, spotIn(cells, staging)};
}

std::vector<QPolygonF> obstaclesOf(const Plan& plan) {
    std::vector<QPolygonF> obstacles;
    for (std::size_t index = 0; index < plan.tile.features.size(); ++index) {
        const Feature& feature = plan.tile.features[index];
        if (isArea(feature.kind) || !has(feature.marks, carcassonne::Mark::Passage)) {
            std::ranges::copy(areasTakenBy(plan, index), std::back_inserter(obstacles));
        }
    }
    for (const Hub& hub : plan.ground.hubs) {
        if (!hub.water && hub.radius > 0) {
            obstacles.push_back(hub.area());
        }
    }
    if (!plan.ground.cliff.empty()) {
        obstacles.push_back(ribbon(plan.ground.cliff, cliffWidth));
    }
    return obstacles;
}

/// Cities from the lowest up, then rivers and roads, which pass over a city only on a bridge; last, buildings.
std::vector<std::size_t> stackOf(const Plan& plan) {
    const auto height = [&](std::size_t index) {
        const Feature& feature = plan.tile.features[index];
        if (feature.sides.empty()) {
            return 100;
        }
        if (isArea(feature.kind)) {
            return 10 + static_cast<int>(std::ranges::find(plan.ground.towns, index, &Town::feature) -
                                         plan.ground.towns.begin());
        }
        return (has(feature.marks, carcassonne::Mark::Bridge) ? 50 : 0) + (feature.kind == FeatureKind::Road ? 1 : 0);
    };
    std::vector<std::size_t> stack;
    for (std::size_t index = 0; index < plan.tile.features.size(); ++index) {
        if (plan.tile.features[index].kind != FeatureKind::Field) {
            stack.push_back(index);
        }
    }
    std::ranges::stable_sort(stack, std::greater(), height);
    return stack;
}

} // namespace
} // namespace tiles

std::optional<RegionIndex> TileRegions::at(QPointF point) const {
    for (const std::size_t index : stack) {
        if (features[index].outline.contains(point)) {
            return RegionIndex{false, index};
        }
    }
    for (std::size_t index = 0; index < fields.size(); ++index) {
        if (fields[index].outline.contains(point)) {
            return RegionIndex{true, index};
        }
    }
    return std::nullopt;
}

TileRegions regionsOf(const carcassonne::Tile& tile, const TileLook& look) {
    const tiles::Plan plan = tiles::planOf(tile, look);
    const tiles::Staging staging = stagingOf(
        plan, tiles::fileToShow(tile.picture, look) != nullptr ? tiles::Backdrop::Picture : tiles::Backdrop::Landscape);
    TileRegions regions{.stack = tiles::stackOf(plan)};
    for (const tiles::StagedSign& staged : staging.signs) {
        if (staged.sign.mark) {
            regions.marks.push_back({*staged.sign.mark, staged.sign.feature, staged.standing.bounds()});
        }
    }
    const std::vector<QPolygonF> obstacles = tiles::obstaclesOf(plan);
    for (std::size_t index = 0; index < plan.fields.size(); ++index) {
        regions.fields.push_back(tiles::regionOfField(plan, staging, index, obstacles));
    }
    std::size_t listed = 0;
    for (std::size_t index = 0; index < plan.tile.features.size(); ++index) {
        const bool isField = tile.features[index].kind == carcassonne::FeatureKind::Field;
        regions.features.push_back(isField ? regions.fields[listed++] : tiles::regionOfFeature(plan, staging, index));
    }
    regions.features.resize(tile.features.size(), {{}, tiles::tileCentre});
    regions.fields.resize(fieldsOf(tile).size(), {{}, tiles::tileCentre});
    if (const std::optional<carcassonne::Side> join = tiles::towerSideOf(plan.tile)) {
        regions.sections = tiles::TowerHalf(*join).sections();
    }
    if (staging.arrow) {
        regions.arrow = disc(tiles::arrowRadius * staging.arrowShare, *staging.arrow).boundingRect();
    }
    return regions;
}

} // namespace tilewright::art
