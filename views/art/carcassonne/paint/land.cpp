#include "model/carcassonne/mark_facts.h"
#include "views/art/carcassonne/paint/ground_painter.h"
#include "views/art/carcassonne/painted/ground.h"

namespace tilewright::art::tiles {
namespace {

constexpr QColor ashColour{0x85, 0x72, 0x68};

/// Soft patches, which stay off the rim so that neighbours meet in one colour.
void mottle(const Brushwork& brush, Random& random, const QColor& light, const QColor& dark) {
    for (int patch = 0; patch < 6; ++patch) {
        const QSizeF radii{random.between(7, 14), random.between(4, 8)};
        const QPointF centre{random.between(radii.width(), tileSize - radii.width()),
                             random.between(radii.height(), tileSize - radii.height())};
        const QColor& colour = patch % 2 == 0 ? light : dark;
        const double phase = random.between(0, 6);
        for (const double share : {1.0, 0.8, 0.58}) {
            brush.haze(blob(centre, radii * share, phase + share, 22), faded(colour, colour.alphaF() * 0.42F));
        }
    }
}

void drawGrass(const Brushwork& brush, Mask grass, Random& random) {
    std::vector<QPolygonF> blades;
    std::vector<QPolygonF> flowers;
    grass = grass.shrunk(2);
    for (int tuft = 0; tuft < (brush.lowInk() ? 8 : 26) && !grass.empty(); ++tuft) {
        const QPointF at = grass.pick(random);
        grass -= Mask::ofDisc(at, 4.2);
        if (tuft % 5 == 4 && !brush.lowInk()) {
            for (const QPointF petal : {QPointF(-0.7, 0.2), QPointF(0.1, -0.4), QPointF(0.7, 0.4)}) {
                flowers.push_back(QPolygonF({at + petal, at + petal + QPointF(0.04, 0)}));
            }
            continue;
        }
        blades.push_back(QPolygonF({at + QPointF(-0.6, -0.5), at + QPointF(-0.25, 0.3), at + QPointF(0, -0.8),
                                    at + QPointF(0.25, 0.3), at + QPointF(0.65, -0.45)}));
    }
    brush.stroke(blades, brush.as(Surface::Grass, {0x6f, 0x9c, 0x45}), 0.16);
    brush.stroke(flowers, random.below(2) == 0 ? palette::parchment : QColor(0xf7, 0xdc, 0x62), 0.45);
}

void drawCracks(const Brushwork& brush, Mask ash, Random& random) {
    std::vector<QPolygonF> cracks;
    ash = ash.roomFor({-4, -1.2, 8, 2.4});
    for (int count = 0; count < 7 && !ash.empty(); ++count) {
        const QPointF at = ash.pick(random);
        ash -= Mask::ofDisc(at, 7);
        QPolygonF& crack = cracks.emplace_back();
        for (int step = -3; step <= 3; ++step) {
            crack << at + QPointF(step * 1.2, random.between(-0.9, 0.9));
        }
    }
    if (!brush.lowInk()) {
        brush.stroke(cracks, QColor(0x4a, 0x2f, 0x2a), 0.7);
    }
    brush.stroke(cracks, palette::lava, 0.26);
}

void drawCliff(const Brushwork& brush, const Plan& plan, Random& random) {
    const QPolygonF& line = plan.ground.cliff;
    // Its face is on the side that looks south.
    const double down = normalAt(line, 0).y() > 0 ? 1 : -1;
    const QPolygonF top = offset(line, -down * cliffWidth / 2);
    const QPolygonF foot = offset(line, down * cliffWidth / 2);
    if (brush.painting() != nullptr) {
        paintCliff(brush, plan, top, foot);
        return;
    }
    brush.wash(between(top, offset(line, -down * 4)), QColor(255, 255, 220, 50));
    brush.wash(between(foot, offset(line, down * 3.8)), faded(palette::pine, 0.3F));
    brush.fill(between(top, foot), QColor(0xb5, 0x9c, 0x80));
    std::vector<QPolygonF> clefts;
    for (qsizetype index = 1; index + 2 < line.size(); ++index) {
        const QPolygonF facet({top[index], foot[index + 1], foot[index]});
        if (random.below(3) != 0) {
            brush.wash(facet, QColor(0x8f, 0x78, 0x64));
            clefts.push_back(facet.first(2));
        }
    }
    brush.stroke(clefts, palette::timber, 0.14);
    brush.stroke({top, foot}, palette::ink, 0.24);
}

void paintLand(const Brushwork& brush, const Plan& plan, const Scenery& scenery, Random& random) {
    if (isWasteland(plan)) {
        paintAsh(brush, plan, ashColour, 2 * tileSize);
        drawCracks(brush, scenery.grass, random);
        return;
    }
    paintMeadow(brush, plan, scenery);
    if (carries(plan.tile, carcassonne::Mark::MountDoom)) {
        paintAsh(brush, plan, ashColour, 22);
        drawCracks(brush, scenery.grass & Mask::ofDisc(tileCentre, 18), random);
    }
    if (!plan.ground.cliff.empty()) {
        drawCliff(brush, plan, random);
    }
}

} // namespace

void drawLand(const Brushwork& brush, const Plan& plan, const Scenery& scenery) {
    Random random(mixedSeed(plan.seed, -3));
    if (brush.painting() != nullptr) {
        paintLand(brush, plan, scenery, random);
        return;
    }
    if (isWasteland(plan)) {
        brush.fill(brush.box(), ashColour);
        mottle(brush, random, QColor(0xb0, 0x80, 0x60, 70), QColor(0x40, 0x30, 0x38, 50));
        drawCracks(brush, scenery.grass, random);
        return;
    }
    brush.fill(brush.box(), brush.pigments().of(Surface::Grass));
    if (plan.survey.open.empty()) {
        return;
    }
    mottle(brush, random, brush.as(Surface::Grass, {0xd5, 0xdc, 0x78, 62}),
           brush.as(Surface::Grass, {0x5b, 0x8f, 0x43, 34}));
    if (carries(plan.tile, carcassonne::Mark::MountDoom)) {
        for (int ring = 0; ring < 6; ++ring) {
            const double radius = 22.5 - ring * 0.9;
            brush.wash(blob(tileCentre, {radius, radius}, ring * 0.4, 40),
                       faded(ashColour, 0.15F * static_cast<float>(ring + 1)));
        }
        drawCracks(brush, scenery.grass & Mask::ofDisc(tileCentre, 18), random);
    } else {
        drawGrass(brush, scenery.grass, random);
    }
    if (!plan.ground.cliff.empty()) {
        drawCliff(brush, plan, random);
    }
}

} // namespace tilewright::art::tiles
