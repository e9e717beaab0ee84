#include "views/art/carcassonne/plan/directed_staging.h"

#include "model/common/per_thread.h"
#include "views/art/carcassonne/plan/directed_plan.h"
#include "views/art/carcassonne/plan/tethers.h"
#include "views/art/emblem.h"
#include "views/art/strokes.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <span>

namespace tilewright::art::tiles {
namespace {

using carcassonne::DirectedMark;

/// Of its longer side, in millimetres.
constexpr double ownBuildingSize = 14;

/// The extent of a picture that stands on the origin, and its shadow on the ground.
const ShapedMotif& figureOfPicture(QSize pixels) {
    constexpr int steps = 280;
    const QSize shape = pixels.scaled(steps, steps, Qt::KeepAspectRatio).expandedTo({1, 1});
    auto& figures = perThread([] { return std::map<std::pair<int, int>, ShapedMotif>(); });
    const auto [entry, isNew] = figures.try_emplace({shape.width(), shape.height()});
    if (isNew) {
        const QSizeF size = QSizeF(shape) * ownBuildingSize / steps;
        const QRectF box({-size.width() / 2, -size.height()}, size);
        const double depth = std::min(1.4, size.width() / 8);
        QPainterPath shadow;
        shadow.addEllipse(QPointF(0.5, -depth / 3), size.width() * 0.53, depth);
        entry->second = {{{shadow, QColor(0x2a, 0x33, 0x18, 61)}}, box, box | shadow.boundingRect(), {box}};
    }
    return entry->second;
}

/// What a side is decides where the tile fits, so nothing may hide a road or river where it crosses one.
Standing clearOfCrossings(const Plan& plan, Standing standing) {
    for (const carcassonne::Side side : every<carcassonne::Side>) {
        const carcassonne::FeatureKind kind = kindOn(plan.tile, side);
        const QPointF crossing = middleOf(side);
        if ((kind == carcassonne::FeatureKind::Road || kind == carcassonne::FeatureKind::River) &&
            standing.cells().overlaps(Mask::ofLine(QPolygonF({crossing, crossing + inward(side) * 3.5}), 1))) {
            const QPointF along = inward(stepped(side, 1));
            const double aside = QPointF::dotProduct(standing.middle() - crossing, along);
            const QRectF box = standing.bounds();
            const double clear = (std::abs(QPointF::dotProduct({box.width(), box.height()}, along)) + roadWidth) / 2;
            standing = keptOnTile(standing, standing.middle() + along * (std::copysign(clear, aside) - aside));
        }
    }
    return standing;
}

Standing posedAs(const DirectedMark& mark, const Standing& usual, const ShapedMotif& figure, double usualScale) {
    const QPointF middle = mark.at ? inMillimetres(*mark.at) : usual.middle();
    return keptOnTile({&figure, {}, mark.size ? usualScale * *mark.size / 100 : usual.scale, mark.turn, mark.mirrored},
                      middle);
}

const ShapedMotif& chosenAmong(const std::vector<std::string>& variants, const DirectedMark& mark,
                               const ShapedMotif& usual) {
    const auto chosen = static_cast<std::size_t>(mark.variant.value_or(0));
    return chosen >= 1 && chosen <= variants.size() ? figureNamed(variants[chosen - 1]) : usual;
}

class Director {
public:
    Director(const Plan& plan, Staging& staging) : plan_(plan), staging_(staging) {}

    void run(Backdrop backdrop) {
        const carcassonne::Direction& direction = **plan_.tile.direction;
        for (const DirectedMark& mark : direction.marks) {
            if (const std::optional<carcassonne::Bearer> bearer = bearerOf(plan_.tile, mark.name)) {
                follow(mark, *bearer);
            }
        }
        for (std::size_t index = 0; index < direction.props.size() && backdrop == Backdrop::Landscape; ++index) {
            addProp(index, direction.props[index]);
        }
        staging_.taken = (staging_.taken - left_) | claimed_;
        for (std::size_t index = 0; index < staging_.signs.size(); ++index) {
            if (!directed_.contains(index)) {
                stepAside(staging_.signs[index]);
            }
        }
        for (const auto& [index, isAstray] : directed_) {
            StagedSign& staged = staging_.signs[index];
            staged.tether = isAstray ? tetherFor(plan_, staging_, staged) : std::nullopt;
        }
        // A small mark is not lost behind a large one.
        std::ranges::stable_sort(staging_.signs, std::greater(), [](const StagedSign& staged) {
            return staged.standing.bounds().width() * staged.standing.bounds().height();
        });
    }

private:
    void follow(const DirectedMark& mark, const carcassonne::Bearer& bearer) {
        if (mark.name.what == carcassonne::Directable(carcassonne::Fixture::QuestArrow)) {
            moveArrow(mark);
        } else if (mark.name.what == carcassonne::Directable(carcassonne::Fixture::Cloister)) {
            Standing& cloister = staging_.landmarks[landmarkOf(staging_, *bearer.feature)];
            const QPointF old = cloister.middle();
            replace(cloister,
                    posedAs(mark, cloister, chosenAmong(variantsOfCloister(), mark, *cloister.figure), cloisterScale));
            staging_.buildings[*bearer.feature] = cloister.bounds();
            carriedBy_[*bearer.feature] += cloister.middle() - old;
        } else if (const std::optional<std::size_t> index = signFor(mark.name.what, bearer)) {
            StagedSign& staged = staging_.signs[*index];
            const std::vector<std::string> variants = variantsOf(staged.sign);
            const ShapedMotif& figure = chosenAmong(variants, mark, motifOf(plan_, staged.sign));
            DirectedMark legible = mark;
            legible.mirrored = mark.mirrored && staged.sign.count == 1;
            replace(staged.standing,
                    posedAs(legible, staged.standing, counted(figure, staged.sign.count), styleOf(staged.sign).scale));
            directed_[*index] = mark.at ? !standsByItsFeature(plan_, mark) : staged.tether.has_value();
        }
    }

    /// Where several are drawn as one with a number, the one that is asked for is taken out of them.
    std::optional<std::size_t> signFor(const carcassonne::Directable& what, const carcassonne::Bearer& bearer) {
        std::optional<std::size_t> heap;
        for (std::size_t index = 0; index < staging_.signs.size(); ++index) {
            const StagedSign& staged = staging_.signs[index];
            if (staged.sign.feature == bearer.feature && directableOf(staged.sign) == what) {
                if (staged.number == bearer.number) {
                    return index;
                }
                heap = staged.sign.count > 1 ? index : heap;
            }
        }
        if (!heap) {
            return std::nullopt;
        }
        StagedSign& rest = staging_.signs[*heap];
        rest.standing.figure = &counted(motifOf(plan_, rest.sign), --rest.sign.count);
        staging_.signs.push_back({{rest.sign.mark, rest.sign.feature}, rest.standing, {}, bearer.number});
        return staging_.signs.size() - 1;
    }

    void moveArrow(const DirectedMark& mark) {
        left_ |= Mask::ofDisc(*staging_.arrow, arrowRadius);
        staging_.arrowShare = mark.size.value_or(100) / 100.0;
        const QRectF room = withBleed(-arrowRadius * staging_.arrowShare);
        const QPointF wanted = mark.at ? inMillimetres(*mark.at) : *staging_.arrow;
        staging_.arrow = {std::clamp(wanted.x(), room.left(), room.right()),
                          std::clamp(wanted.y(), room.top(), room.bottom())};
        claimed_ |= Mask::ofDisc(*staging_.arrow, arrowRadius * staging_.arrowShare);
    }

    void replace(Standing& standing, const Standing& next) {
        left_ |= std::exchange(standing, clearOfCrossings(plan_, next)).cells();
        claimed_ |= standing.cells();
    }

    void addProp(std::size_t index, const carcassonne::PlacedProp& prop) {
        const carcassonne::Pose& pose = prop.pose;
        Standing standing{.scale = pose.size / 100.0, .turn = pose.turn, .mirrored = pose.mirrored};
        if (const auto* kind = std::get_if<carcassonne::Prop>(&prop.what)) {
            standing.figure = plan_.shunned.contains(*kind) ? nullptr : &figureOf(*kind);
            standing.scale *= propScale;
        } else if (const QImage image = imageOf(std::get<Artwork>(prop.what)); !image.isNull()) {
            standing.picture = &std::get<Artwork>(prop.what);
            standing.figure = &figureOfPicture(image.size());
        }
        if (standing.figure != nullptr) {
            standing = keptOnTile(standing, inMillimetres(pose.at));
            if (standing.picture != nullptr) {
                standing = clearOfCrossings(plan_, standing);
                claimed_ |= standing.cells();
            }
            staging_.props.push_back({index, standing});
        }
    }

    /// A cloister's marks go with it, and any mark leaves the place that the designer has given to another.
    void stepAside(StagedSign& staged) {
        const std::optional<std::size_t> feature = staged.sign.feature;
        const Mask cells = staged.standing.cells();
        const QPointF carried = feature && carriedBy_.contains(*feature) ? carriedBy_[*feature] : QPointF();
        if (lengthOf(carried) < 1 && (cells & claimed_).count() <= cells.count() / 8) {
            return;
        }
        const bool isOnIt = feature && (isArea(plan_.tile.features[*feature].kind) ||
                                        plan_.tile.features[*feature].kind == carcassonne::FeatureKind::Field);
        const Mask others = (staging_.taken - cells) | claimed_;
        for (const Mask& ground : {isOnIt ? groundOfFeature(plan_, *feature) : plan_.survey.open, ~Mask()}) {
            const Mask room =
                roomFor(*staged.standing.figure, staged.standing.scale, (ground & Mask::ofBox(withBleed(-1))) - others);
            if (!room.empty()) {
                staged.standing.at = room.nearest(staged.standing.at + carried);
                staging_.taken = others | staged.standing.cells();
                staged.tether = tetherFor(plan_, staging_, staged);
                return;
            }
        }
    }

    const Plan& plan_;
    Staging& staging_;
    /// Those of the signs that are directed, and whether each stands away from its feature.
    std::map<std::size_t, bool> directed_;
    /// How far each cloister has moved.
    std::map<std::size_t, QPointF> carriedBy_;
    /// Where directed things would have stood, and where they do.
    Mask left_;
    Mask claimed_;
};

} // namespace

carcassonne::Directable directableOf(const Sign& sign) {
    return sign.mark ? carcassonne::Directable(*sign.mark) : carcassonne::Fixture::Pennant;
}

std::size_t landmarkOf(const Staging& staging, std::size_t feature) {
    return static_cast<std::size_t>(std::ranges::count_if(std::span(staging.buildings).first(feature),
                                                          [](const QRectF& box) { return !box.isNull(); }));
}

Standing keptOnTile(Standing standing, QPointF middle) {
    const auto extent = [&] {
        const bool isDrawnWhole = standing.isPosed() || standing.picture != nullptr;
        return isDrawnWhole ? standing.pose().mapRect(standing.placed(standing.figure->reach)) : standing.bounds();
    };
    standing.scale *= std::min(1.0, tileSize / std::max(extent().width(), extent().height()));
    standing.at += middle - standing.middle();
    const QRectF box = extent();
    standing.at += QPointF(std::max(0.0, -box.left()) - std::max(0.0, box.right() - tileSize),
                           std::max(0.0, -box.top()) - std::max(0.0, box.bottom() - tileSize));
    return standing;
}

void followDirection(const Plan& plan, Backdrop backdrop, Staging& staging) {
    Director(plan, staging).run(backdrop);
}

} // namespace tilewright::art::tiles
