#include "views/art/carcassonne/paint/ground_painter.h"
#include "views/art/carcassonne/painted/ground.h"
#include "views/art/carcassonne/painted/masonry.h"

namespace tilewright::art::tiles {
namespace {

struct Masonry {
    QColor face;
    QColor walk;
    QColor merlon;
};

constexpr Masonry cityStone{{0xb4, 0xa8, 0x92}, {0xdc, 0xd2, 0xba}, {0xf2, 0xeb, 0xd8}};
constexpr Masonry blackStone{{0x22, 0x1e, 0x26}, {0x3a, 0x35, 0x42}, {0x66, 0x61, 0x70}};

Masonry cityStoneOf(const Brushwork& brush) {
    return {brush.as(Surface::Wall, cityStone.face), brush.as(Surface::Wall, cityStone.walk),
            brush.as(Surface::Wall, cityStone.merlon)};
}

/// A wall is seen from the south and above: its walk is drawn this far up, and its foot this far down.
constexpr QPointF rise{0, -0.8};
constexpr QPointF drop{0, 1};
constexpr double walkWidth = 1.4;

QPolygonF edgeOfWall(const QPolygonF& line, double hand) {
    QPolygonF edge = offset(line, hand * walkWidth / 2);
    for (qsizetype index = 0; index < line.size(); ++index) {
        const double south = std::clamp(0.5 + 4 * hand * normalAt(line, index).y(), 0.0, 1.0);
        edge[index] += drop * south + rise * (1 - south);
    }
    return edge;
}

/// Blocks along a line. Those that the edge of the picture would cut are left out.
void drawMerlons(const Brushwork& brush, const QPolygonF& line, const QColor& colour) {
    std::vector<QRectF> blocks;
    for (const QPolygonF& run : runsWithin(line, withBleed(-1.1))) {
        for (const QPointF at : paced(run, 1.75)) {
            blocks.emplace_back(at - QPointF(0.48, 0.75), QSizeF(0.96, 1.05));
        }
    }
    brush.blocks(blocks, colour, 0.14);
}

void drawWall(const Brushwork& brush, const QPolygonF& line) {
    const Masonry stone = cityStoneOf(brush);
    brush.wash(ribbon(line, 2.6).translated(0.5, 1.1), faded(palette::ink, 0.2F));
    brush.outlined(between(edgeOfWall(line, -1), edgeOfWall(line, 1)), stone.face);
    const QPolygonF walk = line.translated(rise);
    brush.fill(ribbon(walk, walkWidth - 0.2), stone.walk);
    if (!brush.lowInk()) {
        brush.stroke({offset(walk, walkWidth / 2), offset(walk, -walkWidth / 2)}, palette::ink, 0.13);
    }
    drawMerlons(brush, offset(walk, -walkWidth / 2 + 0.25), stone.merlon);
}

void drawCobbles(const Brushwork& brush, Mask paving, Random& random) {
    std::vector<QPolygonF> cobbles;
    paving = paving.shrunk(1);
    for (int count = 0; count < 45 && !paving.empty() && !brush.lowInk(); ++count) {
        const QPointF at = paving.pick(random);
        paving -= Mask::ofDisc(at, 1.9);
        cobbles.push_back(QPolygonF({at - QPointF(0.25, 0), at + QPointF(0.25, 0)}));
    }
    brush.stroke(cobbles, brush.as(Surface::Street, {0xc0, 0x99, 0x62}), 0.4);
}

void drawWild(const Brushwork& brush, const Plan& plan, const Town& town, Random& random) {
    constexpr EnumMap<carcassonne::EdgeLook, QColor> grounds{
        {{{0x3f, 0x6e, 0x3a}, {0x9c, 0x95, 0x8c}, palette::water, {0x6e, 0x8f, 0x76}, {0xec, 0xd3, 0x8e}}}};
    const QColor ground = brush.pigments().local(grounds[*town.wild]);
    if (brush.painting() != nullptr) {
        paintWild(brush, plan, town, ground);
        return;
    }
    const bool wet = town.wild == carcassonne::EdgeLook::Water || town.wild == carcassonne::EdgeLook::Marsh;
    for (const QPolygonF& border : town.walls) {
        brush.wash(ribbon(border, wallWidth + 1), wet ? palette::sand : faded(ground, 0.45F));
    }
    brush.fill(town.area, ground);
    std::vector<QPolygonF> ripples;
    for (Mask inside = plan.survey.streets[town.feature].shrunk(3); !inside.empty();) {
        const QPointF at = inside.pick(random);
        inside -= Mask::ofDisc(at, 4.5);
        ripples.push_back(QPolygonF({at - QPointF(1.3, 0), at + QPointF(0, wet ? 0.35 : -0.45), at + QPointF(1.3, 0)}));
    }
    brush.stroke(ripples, wet ? palette::foam : ground.darker(125), 0.2);
    brush.stroke(town.walls, ground.darker(160), 0.4);
}

} // namespace

void drawTowns(const Brushwork& brush, const Plan& plan, const Scenery& scenery) {
    Random random(mixedSeed(plan.seed, -5));
    for (const Town& town : plan.ground.towns) {
        if (has(plan.tile.features[town.feature].marks, carcassonne::Mark::Bridge)) {
            for (const QPolygonF& wall : town.walls) {
                brush.wash(between(wall, offset(wall, -3.2)), faded(palette::ink, 0.25F));
            }
        }
        if (town.wild) {
            drawWild(brush, plan, town, random);
            continue;
        }
        if (brush.painting() != nullptr) {
            paintStreets(brush, plan, town);
            for (const QPolygonF& wall : town.walls) {
                paintWall(brush, wall, random.next());
            }
            continue;
        }
        brush.fill(town.area, brush.pigments().of(Surface::Street));
        drawCobbles(brush, scenery.paving & plan.survey.streets[town.feature], random);
        for (const QPolygonF& wall : town.walls) {
            drawWall(brush, wall);
        }
    }
}

void drawRamparts(const Brushwork& brush, const Plan& plan) {
    const Masonry stone = isHalfOfBaradDur(plan.tile) || towerSideOf(plan.tile) ? blackStone : cityStoneOf(brush);
    const carcassonne::Sides sides = plan.ground.ramparts;
    for (const carcassonne::Side side : sides) {
        // Where no rampart follows round the corner it runs straight on, to meet that of the other half.
        const auto end = [&](int turn, double depth) {
            const carcassonne::Side next = stepped(side, turn);
            const double along = sides.contains(next) ? depth - tileSize / 2 : -tileSize / 2 - overshoot;
            return middleOf(side) + inward(side) * depth + inward(next) * along;
        };
        const auto lineAt = [&](double depth) { return QPolygonF({end(-1, depth), end(1, depth)}); };
        brush.wash(between(lineAt(rampartDepth), lineAt(rampartDepth + 0.9)), faded(palette::ink, 0.3F));
        brush.fill(between(lineAt(-overshoot), lineAt(rampartDepth)), stone.walk);
        brush.wash(between(lineAt(rampartDepth - 0.8), lineAt(rampartDepth)), stone.face);
        weather(brush, between(lineAt(-overshoot), lineAt(rampartDepth)));
        brush.stroke(lineAt(rampartDepth), brush.painting() != nullptr ? stone.face.darker(170) : palette::ink, 0.3);
    }
    for (const carcassonne::Side side : sides) {
        const QPointF along = inward(stepped(side, 1)) * (tileSize / 2 - 1.3);
        const QPointF middle = middleOf(side) + inward(side) * 1.3 + QPointF(0, 0.15);
        drawMerlons(brush, QPolygonF({middle - along, middle + along}), stone.merlon);
    }
}

} // namespace tilewright::art::tiles
