#include "views/art/carcassonne/painted/masonry.h"

#include "model/common/random.h"
#include "views/art/carcassonne/painted/ground.h"
#include "views/art/painted/painting.h"

#include <algorithm>
#include <array>

namespace tilewright::art::tiles {
namespace {

using namespace painted;

constexpr QPointF wallTop{0, -0.9};
constexpr QPointF wallFoot{0, 1.15};
constexpr double halfWalk = 0.72;
constexpr double stoneLength = 0.85;
constexpr int stoneCourses = 4;

class Mason {
public:
    Mason(const Brushwork& brush, std::uint64_t seed)
        : brush_(brush), stone_(paintOf(brush.pigments().of(Surface::Wall))), random_(seed) {}

    void build(const QPolygonF& line) {
        const std::array sides{offset(line, -halfWalk), offset(line, halfWalk)};
        brush_.fill(between(line.translated(wallTop), line.translated(wallFoot)), shade(-0.4));
        for (std::size_t side = 0; side < sides.size(); ++side) {
            layFace(sides[side], side == 0 ? -1 : 1);
        }
        const std::array tops{sides[0].translated(wallTop), sides[1].translated(wallTop)};
        brush_.stroke({tops[0], tops[1]}, faded(shade(-0.6), 0.6F), 0.22);
        brush_.fill(between(tops[0], tops[1]), shade(-0.02));
        // The walk lies in the shade of the parapet.
        brush_.wash(ribbon(line.translated(wallTop), 0.6), faded(shade(-0.4), 0.55F));
        QPolygonF merlons;
        for (const double hand : {-1.0, 1.0}) {
            const QPolygonF parapet = offset(line, hand * (halfWalk - 0.2)).translated(wallTop);
            for (qsizetype index = 0; index < parapet.size(); index += 2) {
                merlons << parapet[index];
            }
        }
        std::ranges::sort(merlons, {}, &QPointF::y);
        for (const QPointF at : merlons) {
            raiseMerlon(at);
        }
    }

private:
    QColor shade(double light) const { return colourOf(lit(stone_, static_cast<float>(light))); }

    /// Those stretches of one side that look south, stone by stone.
    void layFace(const QPolygonF& side, double hand) {
        const QPointF course = (wallFoot - wallTop) / stoneCourses;
        for (qsizetype index = 0; index + 1 < side.size(); ++index) {
            const QPointF facing = hand * normalAt(side, index);
            if (facing.y() <= 0) {
                continue;
            }
            const QPointF from = side[index] + wallTop;
            const QPointF way = side[index + 1] - side[index];
            const double light = -0.1 - 0.26 * facing.x();
            brush_.fill(QPolygonF({from - way * 0.1, from + way, from + way + course * stoneCourses,
                                   from - way * 0.1 + course * stoneCourses}),
                        shade(light - 0.24));
        }
        for (qsizetype index = 0; index + 2 < side.size() && brush_.painting()->scale() > 3; ++index) {
            const QPointF facing = hand * normalAt(side, index);
            for (int row = 0; row < stoneCourses && facing.y() > 0; ++row) {
                const double stagger = row % 2 == 0 ? 0 : 0.5;
                const QPointF from = side[index] + (side[index + 1] - side[index]) * stagger + wallTop + course * row;
                const QPointF to =
                    side[index + 1] + (side[index + 2] - side[index + 1]) * stagger + wallTop + course * row;
                const QPointF end = from + (to - from) * 0.92;
                brush_.fill(QPolygonF({from, end, end + course * 0.86, from + course * 0.86}),
                            shade(-0.05 - 0.26 * facing.x() - 0.045 * row + random_.between(-0.08, 0.08)));
            }
        }
    }

    void raiseMerlon(QPointF at) {
        const double light = random_.between(-0.05, 0.05);
        brush_.fill(QRectF(at + QPointF(-0.34, -0.62), QSizeF(0.86, 0.9)), faded(shade(-0.62), 0.6F));
        brush_.fill(QRectF(at + QPointF(-0.36, -0.4), QSizeF(0.7, 0.56)), shade(light - 0.1));
        brush_.fill(QRectF(at + QPointF(-0.36, -0.66), QSizeF(0.7, 0.36)), shade(light + 0.2));
    }

    const Brushwork& brush_;
    Paint stone_;
    Random random_;
};

} // namespace

void paintWall(const Brushwork& brush, const QPolygonF& line, std::uint64_t seed) {
    Painting& painting = *brush.painting();
    constexpr float softness = 1.3F;
    Field shadow(painting.area(), std::min(painting.scale(), 2.0), -softness);
    addBand(shadow, line.translated(0.85, 1.25), 2, softness);
    painting.coat(shadow, -softness, [](float x, float y, float depth) {
        // The next tile has no part of it.
        return thinned(shadowGlaze, 0.42F * ramp(-softness, 0.5F, depth) * ramp(-0.3F, 2.5F, fromRim(x, y)));
    });
    // The stones are counted from beyond any bleed, so that a tile is the same with and without one.
    for (const QPolygonF& run : runsWithin(line, withBleed(8))) {
        if (const QPolygonF stones = paced(run, stoneLength); stones.size() > 2) {
            Mason(brush, seed).build(stones);
        }
    }
}

} // namespace tilewright::art::tiles
