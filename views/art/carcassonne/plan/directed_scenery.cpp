#include "views/art/carcassonne/plan/directed_scenery.h"

#include "views/art/carcassonne/plan/directed_plan.h"
#include "views/art/carcassonne/plan/directed_staging.h"

#include <algorithm>

namespace tilewright::art::tiles {
namespace {

/// It stays upright when the land turns beneath it, so it may come to reach over a road or a wall.
bool keepsToItsGround(const Plan& plan, const Mask& streets, const Standing& prop) {
    const Mask cells = prop.cells();
    const Mask& open = plan.survey.open;
    const Mask ground = open.contains(prop.middle())      ? open
                        : streets.contains(prop.middle()) ? streets
                                                          : ~(open | streets);
    return (cells - ground).count() <= cells.count() / 6;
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
    const Mask streets = plan.survey.allStreets();
    std::vector<Standing> kept;
    for (const Standing& each : grown) {
        const Standing prop = plan.original ? keptOnTile(each, plan.fromOriginal.map(each.middle())) : each;
        if (prop.prop && (prop.cells() & inTheWay).count() <= 2 &&
            (!plan.original || keepsToItsGround(plan, streets, prop))) {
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
