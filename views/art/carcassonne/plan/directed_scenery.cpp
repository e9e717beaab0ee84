#include "views/art/carcassonne/plan/directed_scenery.h"

#include "views/art/carcassonne/plan/directed_plan.h"
#include "views/art/carcassonne/plan/directed_staging.h"

#include <algorithm>
#include <array>

namespace tilewright::art::tiles {
namespace {

/// Grass, streets, water and wild land, each apart from the others.
std::array<Mask, 4> groundsOf(const Plan& plan) {
    std::array<Mask, 4> grounds{plan.survey.open, plan.survey.allStreets()};
    for (const Course& course : plan.ground.courses) {
        grounds[2] = course.water ? grounds[2] | plan.survey.features[course.feature]
                                  : grounds[2] - plan.survey.features[course.feature];
    }
    for (const Town& town : plan.ground.towns) {
        grounds[3] |= town.wild ? plan.survey.features[town.feature] : Mask();
    }
    grounds[1] -= grounds[3];
    return grounds;
}

void clearAt(std::vector<Standing>& props, QPointF point) {
    const auto distance = [&](const Standing& prop) {
        return prop.prop && prop.bounds().contains(point) ? lengthOf(prop.middle() - point) : tileSize;
    };
    if (const auto nearest = std::ranges::min_element(props, {}, distance);
        nearest != props.end() && distance(*nearest) < tileSize) {
        props.erase(nearest);
    }
}

} // namespace

std::vector<Standing> carriedOver(const std::vector<Standing>& grown, const Plan& plan, const Staging& staging) {
    const Mask inTheWay = plan.original ? staging.taken : staging.taken - staging.usuallyTaken;
    const auto before = groundsOf(plan.original ? *plan.original : plan);
    const auto after = groundsOf(plan);
    std::vector<Standing> kept;
    for (const Standing& each : grown) {
        const Standing prop = keptOnTile(each, plan.fromOriginal.map(each.middle()));
        const Mask cells = prop.cells();
        // A road may have been bent its way, and it stays upright when the land turns, so it may reach over a wall.
        bool fits = prop.prop && (cells & inTheWay).count() <= 2;
        for (std::size_t ground = 0; ground < before.size() && plan.original; ++ground) {
            fits = fits &&
                   (!before[ground].contains(each.middle()) || (cells - after[ground]).count() <= cells.count() / 6);
        }
        if (fits) {
            kept.push_back(prop);
        }
    }
    return kept;
}

void followDirection(const Plan& plan, const Staging& staging, Scenery& scenery) {
    const carcassonne::Direction& direction = **plan.tile.direction;
    for (const carcassonne::Tenths point : direction.cleared) {
        clearAt(scenery.props, inMillimetres(point));
    }
    const QTransform toOriginal = plan.fromOriginal.inverted();
    std::erase_if(scenery.props, [&](const Standing& prop) {
        // Each has its own lot, so less scenery is always a part of more.
        const QPoint home = (toOriginal.map(prop.middle()) * 4).toPoint();
        const bool isThinned =
            Random(mixedSeed(mixedSeed(plan.seed, home.x()), home.y())).below(100) >= direction.density;
        const auto covers = [&](const StagedProp& placed) {
            const QRectF box = placed.standing.bounds();
            return box.marginsRemoved(QMarginsF(box.width(), box.height(), box.width(), box.height()) / 8)
                .contains(prop.middle());
        };
        return prop.prop && (isThinned || std::ranges::any_of(staging.props, covers));
    });
    for (const StagedProp& placed : staging.props) {
        scenery.props.push_back(placed.standing);
    }
    for (const Standing& prop : scenery.props) {
        const Mask covered = Mask::ofBox(prop.bounds());
        scenery.grass -= covered;
        scenery.paving -= covered;
    }
}

} // namespace tilewright::art::tiles
