#include "views/art/carcassonne/paint/ground_painter.h"
#include "views/art/carcassonne/painted/ground.h"

#include <algorithm>

namespace tilewright::art::tiles {
namespace {

using carcassonne::Mark;

constexpr QColor roadEdge{0x96, 0x6e, 0x42};
constexpr QColor riverEdge{0x2f, 0x6a, 0x86};
constexpr QColor shallows{0x7d, 0xbd, 0xd3};

/// The areas of all roads or all rivers, each wider by `margin` on every side.
std::vector<QPolygonF> areasOf(const Ground& ground, bool water, double margin) {
    std::vector<QPolygonF> areas;
    for (const Course& course : ground.courses) {
        if (course.water == water) {
            areas.push_back(ribbon(course.line, course.width() + 2 * margin));
        }
    }
    for (Hub hub : ground.hubs) {
        if (hub.water == water) {
            hub.radius = std::max(hub.radius, roadWidth * 0.56) + margin;
            areas.push_back(hub.area());
        }
    }
    return areas;
}

/// Short strokes along a line, to either side of it.
void addFlecks(std::vector<QPolygonF>& flecks, const QPolygonF& line, double spread, Random& random) {
    for (const QPolygonF& run : runsWithin(line, withBleed(-0.8))) {
        const QPolygonF points = paced(run, 1.1);
        for (qsizetype start = 0; start + 4 < points.size(); start += 3 + random.below(3)) {
            flecks.push_back(offset(points.sliced(start, 3), random.between(-spread, spread)));
        }
    }
}

void drawLayer(const Brushwork& brush, const Plan& plan, bool water) {
    const Ground& ground = plan.ground;
    const Surface surface = water ? Surface::Water : Surface::Road;
    for (const QPolygonF& area : areasOf(ground, water, water ? 0.9 : 0.7)) {
        brush.wash(area, water ? QColor(0xd3, 0xcd, 0x8c) : brush.as(Surface::Grass, {0x8e, 0xb0, 0x50}));
    }
    // Outlines go first, so that the fills hide those that lie within a fork or a square.
    const std::vector<QPolygonF> areas = areasOf(ground, water, 0);
    for (const QPolygonF& area : areas) {
        brush.stroke(closed(area), brush.as(surface, water ? riverEdge : roadEdge), 0.48);
    }
    for (const QPolygonF& area : areas) {
        brush.fill(area, brush.as(surface, water ? shallows : roadColour));
    }
    for (const QPolygonF& area : water ? areasOf(ground, true, -0.9) : std::vector<QPolygonF>()) {
        brush.wash(area, brush.pigments().of(surface));
    }
    Random random(mixedSeed(plan.seed, -4));
    std::vector<QPolygonF> flecks;
    for (const Course& course : ground.courses) {
        if (course.water == water && (water || !brush.lowInk())) {
            addFlecks(flecks, course.line, course.width() * 0.28, random);
        }
    }
    for (const Hub& hub : ground.hubs) {
        for (int ripple = 0; water && hub.water && ripple < hub.radius - 3; ++ripple) {
            const QPointF at = hub.at + rotated({hub.radius * (ripple % 2 == 0 ? 0.68 : 0.4), 0}, ripple * 137.5);
            flecks.push_back(QPolygonF({at - QPointF(1.1, 0), at + QPointF(0, 0.3), at + QPointF(1.1, 0)}));
        }
    }
    brush.stroke(flecks, brush.as(surface, water ? palette::foam : QColor(0xd6, 0xbd, 0x88)), 0.2);
}

void drawDeck(const Brushwork& brush, const QPolygonF& line, const Course& course) {
    const double width = course.width();
    brush.wash(ribbon(line, width + 2).translated(0.6, 1), faded(palette::ink, 0.3F));
    brush.fill(ribbon(line, width + 0.2), brush.pigments().of(course.water ? Surface::Water : Surface::Road));
    std::vector<QPolygonF> joints;
    for (qsizetype index = 1; index + 1 < line.size() && !course.water; index += 2) {
        const QPointF across = normalAt(line, index) * width / 2;
        joints.push_back(QPolygonF({line[index] - across, line[index] + across}));
    }
    brush.stroke(joints, brush.as(Surface::Road, {0xcd, 0xb4, 0x84}), 0.12);
    for (const double hand : {-1.0, 1.0}) {
        const QPolygonF parapet = offset(line, hand * (width / 2 + 0.45));
        brush.outlined(ribbon(parapet, 0.9), brush.as(Surface::Wall, {0xd5, 0xcc, 0xb8}));
        for (const QPointF post : {parapet.front(), parapet.back()}) {
            brush.outlined(QRectF(post - QPointF(0.7, 0.7), QSizeF(1.4, 1.4)),
                           brush.as(Surface::Wall, {0xea, 0xe2, 0xce}));
        }
    }
    weather(brush, ribbon(line, width + 1.8));
}

/// What a course passes over.
Mask beneath(const Plan& plan, const Course& course) {
    const auto rank = [&](const Course& each) {
        return std::tuple(has(plan.tile.features[each.feature].marks, Mark::Bridge), !each.water, each.feature);
    };
    const auto meets = [&](const Course& other) {
        return other.water == course.water && other.ending != Ending::Rim && course.ending != Ending::Rim;
    };
    Mask below = Mask::ofLine(plan.ground.cliff, cliffWidth);
    for (const Course& other : plan.ground.courses) {
        if (rank(other) < rank(course) && !meets(other)) {
            below |= plan.survey.features[other.feature];
        }
    }
    const carcassonne::Feature& feature = plan.tile.features[course.feature];
    for (const QPolygonF& underway : plan.ground.underways) {
        below |= Mask::ofArea(underway);
    }
    for (const Town& town : plan.ground.towns) {
        const bool clashes = !(feature.sides & plan.tile.features[town.feature].sides).empty();
        if (clashes || (has(feature.marks, Mark::Bridge) && course.ending != Ending::Gate)) {
            below |= plan.survey.features[town.feature];
        }
    }
    return below;
}

} // namespace

void drawCourses(const Brushwork& brush, const Plan& plan) {
    if (brush.painting() != nullptr) {
        paintRivers(brush, plan);
        paintRoads(brush, plan);
        return;
    }
    drawLayer(brush, plan, true);
    drawLayer(brush, plan, false);
}

void drawCrossings(const Brushwork& brush, const Plan& plan) {
    for (const Course& tunnel : plan.ground.tunnels) {
        std::vector<QPolygonF> dashes;
        for (const QPolygonF& run : runsWithin(tunnel.line, withBleed(-7))) {
            const QPolygonF points = paced(run, 1.2);
            for (qsizetype index = 0; index + 1 < points.size(); index += 2) {
                dashes.push_back(points.sliced(index, 2));
            }
        }
        brush.stroke(dashes, tunnel.water ? riverEdge : palette::timber, 0.6);
    }
    for (const Course& course : plan.ground.courses) {
        const Mask below = beneath(plan, course);
        if (below.empty()) {
            continue;
        }
        const Mask spanned = below.grown(below.count() < 400 ? 4 : 2);
        for (const QPolygonF& run : runsWithin(course.line, tileSquare)) {
            const QPolygonF points = paced(run, 0.7);
            const auto over = [&](QPointF point) { return spanned.contains(point); };
            for (auto first = points.begin(); (first = std::find_if(first, points.end(), over)) != points.end();) {
                const auto last = std::find_if_not(first, points.end(), over);
                if (last - first > 2 && std::any_of(first, last, [&](QPointF at) { return below.contains(at); })) {
                    drawDeck(brush, QList<QPointF>(first, last), course);
                }
                first = last;
            }
        }
    }
}

} // namespace tilewright::art::tiles
