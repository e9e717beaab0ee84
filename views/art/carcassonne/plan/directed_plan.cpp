#include "views/art/carcassonne/plan/directed_plan.h"

#include "model/carcassonne/editing/drawing.h"
#include "model/carcassonne/mark_facts.h"
#include "model/common/per_thread.h"
#include "views/art/carcassonne/plan/bends.h"

#include <algorithm>
#include <utility>

namespace tilewright::art::tiles {
namespace {

/// The way from a tile as it was first directed to the tile as it lies.
struct Lie {
    bool mirrored = false;
    carcassonne::Rotation rotation = carcassonne::Rotation::None;

    QTransform transform() const { return orientationOf({.mirrored = mirrored, .rotation = rotation}); }

    carcassonne::Sides of(carcassonne::Sides sides) const {
        carcassonne::Sides moved;
        for (const carcassonne::Side side : sides) {
            moved.insert(turned(mirrored ? stepped(carcassonne::Side::N, -static_cast<int>(side)) : side, rotation));
        }
        return moved;
    }
};

Ground carried(Ground ground, const Lie& lie) {
    const QTransform transform = lie.transform();
    const auto move = [&](QPolygonF& line) { line = transform.map(line); };
    for (Town& town : ground.towns) {
        move(town.area);
        for (QPolygonF& wall : town.walls) {
            move(wall);
            if (lie.mirrored) {
                // The city has to stay on its right.
                std::ranges::reverse(wall);
            }
        }
    }
    for (std::vector<Course>* courses : {&ground.courses, &ground.tunnels}) {
        std::ranges::for_each(*courses, move, &Course::line);
    }
    for (Hub& hub : ground.hubs) {
        hub.at = transform.map(hub.at);
    }
    std::ranges::for_each(ground.underways, move);
    move(ground.cliff);
    ground.ramparts = lie.of(ground.ramparts);
    return ground;
}

carcassonne::Tile asFirstDirected(carcassonne::Tile tile, const Lie& lie) {
    carcassonne::turn(tile, inverse(lie.rotation));
    tile.direction = turned(**tile.direction, inverse(lie.rotation));
    if (lie.mirrored) {
        carcassonne::mirror(tile);
        tile.direction = carcassonne::mirrored(**tile.direction);
    }
    return tile;
}

/// A drag asks for it several times at each move, and some tiles need a long search, so the last is kept.
Plan unbentPlanOf(carcassonne::Tile tile, std::uint64_t seed) {
    auto& last = perThread([] { return std::optional<Plan>(); });
    const auto direction = std::exchange(tile.direction, std::nullopt);
    if (!last || last->seed != seed || last->tile != tile) {
        last = usualPlanOf(tile, carcassonne::Rotation::None, seed);
    }
    Plan plan = *last;
    plan.tile.direction = direction;
    return plan;
}

} // namespace

Plan directedPlanOf(const carcassonne::Tile& tile, const TileLook& look, carcassonne::Props shunned) {
    const carcassonne::Direction& direction = **tile.direction;
    // A cliff keeps to its diagonal when the features round it are turned, so that ground cannot go along.
    Lie lie = carries(tile, carcassonne::Mark::Cliff) ? Lie() : Lie{direction.mirrored, direction.rotation};
    const std::uint64_t seed = seedFrom(direction.seed.empty() ? tile.id.text : direction.seed);
    Plan original = unbentPlanOf(asFirstDirected(tile, lie), mixedSeed(seed, 0));
    Plan bent = original;
    bendCourses(bent);
    original.seed = mixedSeed(seed, look.copy);
    original.shunned = shunned;

    Plan plan = barePlanOf(tile, look.rotation, original.seed);
    plan.tile.direction = turned(direction, look.rotation);
    plan.shunned = shunned;
    lie.rotation = stepped(lie.rotation, static_cast<int>(look.rotation));
    plan.straightened = lie.of(bent.straightened);
    plan.fromOriginal = lie.transform();
    plan.ground = carried(bent.ground, lie);
    plan.survey = surveyOf(plan.tile, plan.fields, plan.ground);
    if (!plan.fromOriginal.isIdentity() || !direction.bends.empty()) {
        plan.original = std::make_shared<const Plan>(std::move(original));
    }
    return plan;
}

} // namespace tilewright::art::tiles
