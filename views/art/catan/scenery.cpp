#include "views/art/catan/scenery.h"

#include "model/common/per_thread.h"
#include "model/common/random.h"
#include "views/art/catan/geometry.h"
#include "views/art/motif.h"

#include <QLineF>

#include <algorithm>
#include <cmath>
#include <map>

namespace tilewright::art {
namespace {

using catan::Terrain;

/// Up to `count` props, each one of `motifs`.
struct Sowing {
    std::vector<const char*> motifs;
    int count = 1;
    /// The radius of the ground that each keeps to itself.
    double room = 3;
    double scale = 1;
    /// How far each stays from the centre, where a token would hide it.
    double clearing = 0;
    /// Nothing sown later may stand in front of it.
    bool landmark = false;
};

std::vector<Sowing> sowingsOf(Terrain terrain) {
    switch (terrain) {
    case Terrain::Forest:
        return {{{"cabin", "logs", "logs"}, 1, 5.5, 0.95, 21, true},
                {{"pine", "fir", "pine", "fir", "pine", "fir", "oak", "oak", "beech"}, 52, 3.1, 1.05, 11},
                {{"bush", "stump", "bush"}, 7, 1.8, 0.9}};
    case Terrain::Hills:
        return {{{"kiln"}, 1, 6, 1.1, 23, true},
                {{"clay-pit"}, 1, 7, 1, 22, true},
                {{"bricks"}, 2, 5, 1.05, 20, true},
                {{"mound", "mound", "mound-low"}, 12, 5.6, 1, 9},
                {{"bush", "bricks"}, 9, 2.3, 0.7}};
    case Terrain::Pasture:
        return {{{"oak", "beech", "cottage"}, 2, 5.5, 1.05, 25, true},
                {{"fence"}, 2, 5, 1, 22},
                {{"sheep", "sheep-right", "sheep-grazing", "sheep-grazing-right"}, 9, 4.9, 1.2, 18, true},
                {{"bush"}, 3, 2.5, 0.9, 24},
                {{"tuft", "tuft", "flowers"}, 34, 1.9}};
    case Terrain::Fields:
        return {{{"windmill", "windmill", "cottage"}, 1, 6, 1.1, 23, true},
                {{"sheaf", "sheaf", "haystack"}, 3, 3.6, 1.05, 20, true}};
    case Terrain::Mountains:
        return {{{"mine"}, 1, 7, 1, 23, true},
                {{"peak", "peak-broad"}, 7, 8, 1.1, 8},
                {{"crag"}, 7, 4.6, 0.9},
                {{"fir"}, 6, 2, 0.55, 22},
                {{"rock"}, 8, 2, 0.8}};
    case Terrain::Desert:
        return {{{"bones"}, 1, 5, 1, 20, true},
                {{"cactus"}, 3, 4, 1.1, 20, true},
                {{"dune"}, 7, 7.5, 1},
                {{"ripples", "ripples", "ripples", "rock"}, 14, 3, 0.85}};
    case Terrain::Gold:
        return {{{"gold-cart"}, 1, 5, 1.25, 21, true},
                {{"gold-crag"}, 6, 7, 1.1, 18, true},
                {{"nuggets"}, 10, 4, 1.1, 15},
                {{"glint", "glint", "rock"}, 12, 2, 0.8}};
    case Terrain::Sea:
        return {{{"wave"}, 6, 7, 1.15}, {{"swell", "swell", "swell", "swell", "swell", "swell", "gulls"}, 9, 4}};
    case Terrain::Lake:
        return {{{"poplar", "beech", "bush"}, 5, 3, 0.7, 32}, {{"reeds"}, 14, 2.2, 1, 27}};
    case Terrain::Volcano:
        return {{{"snag"}, 4, 3, 1, 29}, {{"cinder", "embers", "embers"}, 12, 2.6, 0.9, 28}};
    }
    return {};
}

/// The painted ground shows much by itself, and what stands on it is smaller.
std::vector<Sowing> paintedSowingsOf(Terrain terrain) {
    switch (terrain) {
    case Terrain::Forest:
        return {{{"cabin"}, 1, 5.5, 0.8, 21, true},
                {{"logs"}, 1, 4, 0.65, 21, true},
                {{"pine", "fir", "pine", "fir", "oak", "oak", "beech"}, 130, 2.15, 0.8},
                {{"bush"}, 24, 1.1, 0.8}};
    case Terrain::Hills:
        return {{{"kiln"}, 1, 7, 0.95, 23, true},
                {{"bricks"}, 3, 4.5, 0.8, 20, true},
                {{"mound", "mound", "mound-low"}, 14, 5.2, 1.05},
                {{"bush"}, 14, 1.4, 0.5}};
    case Terrain::Pasture:
        return {{{"cottage"}, 1, 5, 0.85, 24, true},
                {{"oak", "beech"}, 4, 2.6, 0.8, 27},
                {{"fence"}, 3, 4, 0.8, 22},
                {{"sheep", "sheep-right", "sheep-grazing", "sheep-grazing-right"}, 15, 3.3, 0.85, 16, true},
                {{"bush"}, 7, 1.6, 0.65, 24},
                {{"flowers"}, 14, 1.9, 0.6}};
    case Terrain::Fields:
        return {{{"windmill", "windmill", "cottage"}, 1, 6, 0.95, 23, true},
                {{"haystack"}, 3, 3.8, 0.9, 17, true},
                {{"wheat"}, 70, 1.3, 0.72, 12},
                {{"poplar", "bush", "bush"}, 5, 2, 0.55, 24}};
    case Terrain::Mountains:
        return {{{"peak", "peak-broad"}, 7, 8.6, 1.1, 12}, {{"crag"}, 9, 4.4, 0.95}, {{"fir"}, 22, 0.9, 0.34, 29}};
    case Terrain::Desert:
        return {{{"bones"}, 1, 5, 0.8, 20, true}, {{"cactus"}, 3, 4, 0.8, 20, true}, {{"rock"}, 6, 3, 0.5}};
    case Terrain::Gold:
        return {{{"gold-cart"}, 1, 7, 1.05, 23, true},
                {{"gold-crag"}, 8, 6.5, 1.1, 15},
                {{"nuggets"}, 10, 3.6, 0.85, 15},
                {{"glint"}, 10, 2, 0.6}};
    case Terrain::Volcano:
        return {{{"snag"}, 5, 3, 0.7, 31}};
    default:
        return sowingsOf(terrain);
    }
}

QRectF boxOf(const Prop& prop) {
    const QRectF box = motifBounds(prop.motif);
    return {prop.foot + box.topLeft() * prop.scale, box.size() * prop.scale};
}

class Plot {
public:
    explicit Plot(double margin) : edge_(hexagon(-margin)) {}

    /// Plants the prop, unless it would leave the hex or crowd another.
    bool plant(const Prop& prop, const Sowing& sowing) {
        const QRectF box = boxOf(prop);
        const auto crowds = [&](const Planted& other) {
            const QPointF gap = prop.foot - other.prop.foot;
            const bool hides = other.landmark && gap.y() > 0 &&
                               other.box.contains(QPointF(prop.foot.x(), box.top() + box.height() * 0.3));
            return hides || std::hypot(gap.x(), gap.y() * 1.15) < sowing.room + other.room;
        };
        if (!fits(box) || QLineF({}, box.center()).length() < sowing.clearing ||
            std::ranges::any_of(planted_, crowds)) {
            return false;
        }
        planted_.push_back({prop, box, sowing.room, sowing.landmark});
        return true;
    }

    std::vector<Prop> props() const {
        std::vector<Prop> props;
        std::ranges::transform(planted_, std::back_inserter(props), &Planted::prop);
        return props;
    }

private:
    struct Planted {
        Prop prop;
        QRectF box;
        double room;
        bool landmark;
    };

    // Motifs taper upward, so their upper corners are empty.
    bool fits(const QRectF& box) const {
        const double shoulder = box.width() * 0.25;
        const std::array points{box.bottomLeft(), box.bottomRight(), box.topLeft() + QPointF(shoulder, 0),
                                box.topRight() - QPointF(shoulder, 0)};
        return std::ranges::all_of(points, [&](QPointF point) { return edge_.containsPoint(point, Qt::OddEvenFill); });
    }

    QPolygonF edge_;
    std::vector<Planted> planted_;
};

void sowWheat(Plot& plot, Random& random) {
    const double slope = random.between(-0.14, 0.14);
    for (int row = -6; row <= 6; ++row) {
        for (int column = -8; column <= 8; ++column) {
            const double x = 4.9 * (column + (row & 1) / 2.0);
            const QPointF foot(x, 3 + 7.2 * row + slope * x + std::sin(x / 12 + row));
            plot.plant({"wheat", foot, random.between(0.9, 1.08)}, {.room = 1.8});
        }
    }
}

} // namespace

std::vector<Prop> sceneryOf(const TerrainFace& face, ArtStyle style) {
    const bool isPainted = style == ArtStyle::Painted;
    Random random(mixedSeed(indexOf(face.terrain), face.variety));
    // Waves keep clear of where the shallows may be laid over them.
    Plot plot(isLand(face.terrain) ? 1.6 : 8);
    for (const Sowing& sowing : isPainted ? paintedSowingsOf(face.terrain) : sowingsOf(face.terrain)) {
        for (int planted = 0, tries = 0; planted < sowing.count && tries < 200 + 25 * sowing.count; ++tries) {
            const Prop prop{random.pick(sowing.motifs),
                            {random.between(-hexWidth / 2, hexWidth / 2), random.between(-hexRadius, hexRadius)},
                            sowing.scale * random.between(0.88, 1.1)};
            planted += plot.plant(prop, sowing) ? 1 : 0;
        }
    }
    if (face.terrain == Terrain::Fields && !isPainted) {
        sowWheat(plot, random);
    }
    std::vector<Prop> props = plot.props();
    if (face.terrain == Terrain::Volcano && !isPainted) {
        props.push_back({"volcano", {0, 13}});
    }
    std::ranges::stable_sort(props, {}, [](const Prop& prop) { return prop.foot.y(); });
    return props;
}

const ShapedMotif& figureOf(const Prop& prop) {
    auto& figures = perThread([] { return std::map<QString, ShapedMotif>(); });
    const auto [entry, isNew] = figures.try_emplace(prop.motif);
    return isNew ? entry->second = shapesOf(prop.motif) : entry->second;
}

} // namespace tilewright::art
