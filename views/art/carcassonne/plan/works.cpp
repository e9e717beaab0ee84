#include "views/art/carcassonne/plan/works.h"

#include <algorithm>

namespace tilewright::art::tiles {
namespace {

void addWork(Staging& staging, std::string_view motif, QPointF at, double scale = 1) {
    staging.taken |= staging.works.emplace_back(Standing{&figureNamed(motif), at, scale}).cells();
}

bool passesOver(const Plan& plan, const Course& course, const Town& town) {
    const carcassonne::Feature& feature = plan.tile.features[course.feature];
    return has(feature.marks, carcassonne::Mark::Bridge) ||
           !(feature.sides & plan.tile.features[town.feature].sides).empty();
}

bool endsInTheWild(const Plan& plan, const Course& course) {
    return std::ranges::any_of(plan.ground.towns, [&](const Town& town) {
        return town.wild && plan.survey.features[town.feature].contains(course.line.back());
    });
}

QPolygonF wallCrossings(const Plan& plan, const Course& course) {
    QPolygonF crossings;
    const QPolygonF line = paced(course.line.sliced(1, course.line.size() - 2), 0.7);
    for (const Town& town : plan.ground.towns) {
        const auto inside = [&](qsizetype index) { return town.area.containsPoint(line[index], Qt::OddEvenFill); };
        for (qsizetype index = 1; index < line.size() && !town.wild && !passesOver(plan, course, town); ++index) {
            if (inside(index - 1) != inside(index)) {
                crossings << line[index];
            }
        }
    }
    return crossings;
}

void addGates(const Plan& plan, Staging& staging, const Course& course) {
    const double scale = course.water ? 1.2 : 1;
    const auto addGate = [&](QPointF at) {
        addWork(staging, course.water ? "water-gate" : "gate", at + QPointF(0, 2), scale);
    };
    if (course.ending == Ending::Gate && !endsInTheWild(plan, course)) {
        addGate(course.line.back());
    } else if (course.ending == Ending::Tunnel) {
        addWork(staging, "tunnel", course.line.back() + QPointF(0, 2.6), scale);
    } else if (course.ending == Ending::Rim) {
        std::ranges::for_each(wallCrossings(plan, course), addGate);
    }
}

/// One in the middle or, if a gate is there, one to either side of it.
void addArches(Staging& staging, const QPolygonF& wall) {
    const qsizetype half = wall.size() / 2;
    const auto isAtMiddle = [&](const Standing& work) { return lengthOf(work.at - wall[half]) < 5; };
    const bool gated = std::ranges::any_of(staging.works, isAtMiddle);
    for (const qsizetype index : gated ? std::vector{half - 5, half + 5} : std::vector{half}) {
        addWork(staging, "passage", wall[index] + QPointF(0, 2), gated ? 0.85 : 1.15);
    }
}

void addTowers(Staging& staging, const QPolygonF& wall, const Mask& clear, Random& random) {
    const QPolygonF stations = paced(wall, 12.5);
    for (qsizetype index = 1; index + 1 < stations.size(); ++index) {
        const char* motif = random.below(3) == 0 ? "wall-tower-2" : "wall-tower-1";
        const Standing tower{&figureNamed(motif), stations[index] + QPointF(0, 1.2), 0.95};
        if (withBleed(-1).contains(tower.bounds()) && !tower.cells().overlaps(~clear | staging.taken)) {
            addWork(staging, motif, tower.at, tower.scale);
        }
    }
}

} // namespace

void stageWays(const Plan& plan, Staging& staging) {
    for (const Course& course : plan.ground.courses) {
        addGates(plan, staging, course);
        if (has(plan.tile.features[course.feature].marks, carcassonne::Mark::Bridge)) {
            staging.taken |= plan.survey.features[course.feature].grown(2) & plan.survey.allStreets();
        }
    }
    for (const Course& tunnel : plan.ground.tunnels) {
        staging.taken |= Mask::ofLine(tunnel.line, tunnel.width());
    }
}

void stageWalls(const Plan& plan, Staging& staging, Random& random) {
    const std::vector<carcassonne::Feature>& features = plan.tile.features;
    for (const Town& town : plan.ground.towns) {
        Mask clear = ~staging.taken;
        for (std::size_t other = 0; other < features.size(); ++other) {
            const bool beneath =
                features[other].kind == carcassonne::FeatureKind::City && other != plan.ground.towns.back().feature;
            clear -= other == town.feature || beneath ? Mask() : plan.survey.features[other];
        }
        for (const QPolygonF& wall : town.walls) {
            if (town.arched) {
                addArches(staging, wall);
            }
            if (!town.wild && !plan.shunned.contains(carcassonne::Prop::WallTower1)) {
                addTowers(staging, wall.sliced(1, wall.size() - 2), clear, random);
            }
        }
    }
}

} // namespace tilewright::art::tiles
