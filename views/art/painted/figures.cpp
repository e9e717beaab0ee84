#include "views/art/painted/figures.h"

#include "model/common/per_thread.h"
#include "views/art/painted/foliage.h"
#include "views/art/painted/noise.h"
#include "views/art/painted/painting.h"
#include "views/art/painted/texture.h"
#include "views/art/strokes.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

namespace tilewright::art::painted {
namespace {

/// Each figure of the scenery is painted so many ways.
constexpr int figureVariants = 3;
constexpr qsizetype keptFigureBytes = 32 << 20;

struct PaintedFigure {
    QImage image;
    QRectF area;
};

bool isSolid(const QColor& colour) {
    return colour.isValid() && colour.alpha() == 255;
}

bool isInk(const QColor& colour) {
    return colour.isValid() && colour.lightness() < 60;
}

/// The flat blot on which storybook stands a figure.
bool isBlot(const Shape& shape) {
    const QRectF box = shape.path.boundingRect();
    return shape.fill.isValid() && !isSolid(shape.fill) && shape.fill.lightness() < 80 &&
           box.width() > 1.8 * box.height() && box.bottom() > 0;
}

/// Large, dull and dark, and neither square like a wall nor round like a ball.
bool isRock(const Shape& shape) {
    const QRectF box = shape.path.boundingRect();
    const bool isBall = std::abs(box.width() - box.height()) < 0.1;
    return isSolid(shape.fill) && box.width() * box.height() > 22 && shape.fill.hslSaturationF() < 0.25F &&
           shape.fill.lightness() > 35 && shape.fill.lightness() < 165 && !isBall &&
           !shape.path.contains(box.topLeft() + QPointF(0.3, 0.3));
}

QPolygonF outlineOf(const Shape& shape) {
    return QTransform::fromScale(0.25, 0.25).map(shape.path.toFillPolygon(QTransform::fromScale(4, 4)));
}

bool isKnoll(const ShapedMotif& figure) {
    return !figure.shapes.empty() && figure.bounds.width() > 2 * figure.bounds.height() &&
           isShadeOf(Surface::Grass, figure.shapes.front().fill);
}

class FigurePainter {
public:
    FigurePainter(const ShapedMotif& figure, const Pigments& pigments, Role role, double scale, int variant)
        : figure_(figure), pigments_(pigments), isSign_(role == Role::Sign),
          random_(static_cast<std::uint64_t>(variant) + 1), cast_(isSign_ ? 0 : static_cast<float>(variant - 1)),
          body_(areaOf(figure), scale, true), dabs_(Grain::Dabs, scale / 2, random_.next()),
          grit_(Grain::Grit, scale, random_.next()) {}

    PaintedFigure run() {
        if (!isSign_ && isKnoll(figure_)) {
            paintKnoll(figure_.shapes.front());
            return {body_.finished(), body_.area()};
        }
        for (const Shape& shape : figure_.shapes) {
            if (!isBlot(shape) && !paintAsFoliage(shape) && !paintAsStraw(shape)) {
                paintFill(shape);
                paintLine(shape);
            }
        }
        Painting whole(body_.area(), body_.scale(), true);
        const QImage body = body_.finished();
        if (!isSign_ || std::ranges::any_of(figure_.shapes, isBlot)) {
            castShadow(whole, body);
        }
        whole.painter().drawImage(whole.area(), body);
        return {whole.finished(), whole.area()};
    }

private:
    /// How far its shadow reaches for each millimetre of height. What is much wider than high lies on the ground.
    static double slantOf(const ShapedMotif& figure) {
        return figure.bounds.width() > 1.75 * figure.bounds.height() ? 0.2 : 0.62;
    }

    static QRectF areaOf(const ShapedMotif& figure) {
        return (figure.reach | figure.bounds.adjusted(0, 0, slantOf(figure) * figure.bounds.height(), 0))
            .adjusted(-0.6, -0.5, 0.9, 1.1);
    }

    void castShadow(Painting& onto, const QImage& body) const {
        const double slant = slantOf(figure_);
        const double softness = 0.22 + 0.03 * figure_.bounds.height();
        Painting flat(onto.area(), std::min(onto.scale(), 6.0), true);
        flat.painter().setWorldTransform(QTransform(1, 0, -slant, slant < 0.5 ? 0.85 : 0.36, 0.15, 0.42), true);
        flat.painter().drawImage(onto.area(), body);
        const QImage thrown = flat.finished();
        Field shadow(onto.area(), flat.scale());
        for (int row = 0; row < thrown.height(); ++row) {
            for (int column = 0; column < thrown.width(); ++column) {
                shadow(column, row) = static_cast<float>(qAlpha(thrown.pixel(column, row))) / 255;
            }
        }
        blur(shadow, softness);
        onto.coat(shadow, 0.004F, [](float, float, float depth) { return thinned(shadowGlaze, 0.44F * depth); });
    }

    bool paintAsFoliage(const Shape& shape) {
        const QRectF box = shape.path.boundingRect();
        const bool isGreen = isSolid(shape.fill) && shape.fill.hslHue() >= 65 && shape.fill.hslHue() <= 165;
        // The motif's own highlights and outline of a crown give way to the leaves.
        if (crown_.contains(box.center()) &&
            (isGreen ? !shape.line.isValid() : !shape.fill.isValid() && box == crown_)) {
            return true;
        }
        if (isSign_ || !isGreen || !isShadeOf(Surface::Forest, shape.fill) || std::min(box.width(), box.height()) < 1 ||
            box.width() > 2.2 * box.height() || shape.path.length() > 2.3 * (box.width() + box.height())) {
            return false;
        }
        // Green within a wall is grass that is seen through an arch.
        if (wall_.adjusted(0, 0, 0, 0.5).contains(box)) {
            return false;
        }
        crown_ = box;
        const Paint green =
            parched(lit(mixed(paintOf(pigments_.local(shape.fill)), paintOf(pigments_.of(Surface::Forest)), 0.4F),
                        0.2F + 0.06F * cast_),
                    0.08F + 0.09F * cast_);
        // A conifer is pointed, and so leaves the upper corners of its box well clear.
        const bool isConifer = shape.fill.hslHue() > 120 &&
                               !shape.path.contains(box.topLeft() + QPointF(0.3 * box.width(), 0.22 * box.height()));
        isConifer ? paintNeedles(body_, shape.path, green, random_) : paintLeaves(body_, shape.path, green, random_);
        return true;
    }

    /// A grassy knoll, which grows out of the ground and so takes the place of its whole figure.
    void paintKnoll(const Shape& shape) {
        const Paint grass = paintOf(pigments_.of(Surface::Grass));
        const Field depths = depthsIn(outlineOf(shape), body_.area(), 4, 3);
        const Texture blades(Grain::Blades, body_.scale(), random_.next());
        body_.coat(depths, -0.4F, [&](float x, float y, float depth) {
            const float blade = blades.at(x, y);
            const float form = 0.42F * (depths.at(x + 0.6F, y) - depths.at(x - 0.6F, y));
            return thinned(lit(grass, 0.06F * blade + form - 0.055F * y),
                           ramp(-0.15F, 0.1F, depth + 0.05F * blade) * ramp(0.3F, -1.2F, y));
        });
    }

    /// Corn, hay or thatch, with a ragged edge of stalks.
    bool paintAsStraw(const Shape& shape) {
        const QRectF box = shape.path.boundingRect();
        if (isSign_ || !isSolid(shape.fill) || !isShadeOf(Surface::Fields, shape.fill) ||
            shape.path.length() > 2.3 * (box.width() + box.height()) || shape.fill.lightness() > 190 ||
            box.width() < 2 || box.height() < 1.5) {
            return false;
        }
        const Paint straw = localPaint(shape.fill);
        const Texture stalks(Grain::Blades, body_.scale() / 1.3, random_.next());
        const Field depths = depthsIn(outlineOf(shape), body_.area(), 4, 1);
        body_.coat(depths, -0.4F, [&](float x, float y, float depth) {
            const float stalk = stalks.at(1.3F * x, 0.8F * y);
            const float form = 0.28F * (depths.at(x + 0.3F, y + 0.3F) - depth);
            return thinned(lit(straw, 0.1F * stalk + form - 0.12F * ramp(0.5F, 0, depth)),
                           ramp(-0.12F, 0.06F, depth + 0.08F * stalk));
        });
        return true;
    }

    Paint localPaint(const QColor& colour) const {
        const Paint local = paintOf(pigments_.local(colour));
        return isSign_ ? mixed(local, paintOf(colour), 0.6F) : local;
    }

    /// The light and dark of courses of tiles.
    float tiling(float x, float y) const {
        const int course = floored(y / 0.42F);
        const float down = y / 0.42F - static_cast<float>(course);
        const float sharpness = ramp(4, 9, static_cast<float>(body_.scale()));
        return 0.11F * tiles_.lot(floored(x / 0.4F + 0.5F * static_cast<float>(course)), course) +
               sharpness * (0.08F - 0.26F * ramp(0.55F, 1, down));
    }

    void paintRock(const Shape& shape) {
        body_.coat(shape.path, [&, stone = localPaint(shape.fill)](float x, float y) {
            const float facet = tiles_.ridges(x + 0.12F, 0.45F * y, 3) - tiles_.ridges(x - 0.12F, 0.45F * y, 3);
            return lit(stone, 1.25F * facet + 0.04F * grit_.at(x, y) + 0.03F);
        });
    }

    void paintFill(const Shape& shape) {
        QPainter& painter = body_.painter();
        const QRectF box = shape.path.boundingRect();
        if (!shape.fill.isValid()) {
            return;
        }
        wall_ = isShadeOf(Surface::Wall, shape.fill) && !wall_.contains(box) ? box : wall_;
        if (isRock(shape)) {
            paintRock(shape);
            return;
        }
        if (!isSolid(shape.fill) || isInk(shape.fill)) {
            painter.fillPath(shape.path, colourOf(thinned(localPaint(shape.fill), isSign_ ? 1 : 0.88F)));
            return;
        }
        const bool isRoof = !isSign_ && isShadeOf(Surface::Roof, shape.fill);
        if (isRoof || shape.line.isValid()) {
            // It shades what it overhangs.
            painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
            for (const double depth : {0.16, 0.36}) {
                painter.fillPath(shape.path.translated(depth / 2, depth),
                                 colourOf(thinned(shadowGlaze, isRoof ? 0.2F : 0.08F)));
            }
            painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
        }
        const Paint base = lit(localPaint(shape.fill), (isRoof ? 0.08F : 0.02F) * cast_);
        const float strength = isSign_ ? 0.5F : 1;
        const auto middleX = static_cast<float>(box.center().x());
        const auto middleY = static_cast<float>(box.center().y());
        const auto width = static_cast<float>(std::max(box.width(), 1.0));
        const auto height = static_cast<float>(std::max(box.height(), 1.0));
        body_.coat(shape.path, [&](float x, float y) {
            const float form = -0.16F * (x - middleX) / width - 0.2F * (y - middleY) / height;
            const float weather = 0.042F * dabs_.at(2 * x, 2 * y) + 0.02F * grit_.at(x, y);
            return lit(base, strength * (form + weather) + (isRoof ? tiling(x, y) + 0.04F : 0));
        });
    }

    void paintLine(const Shape& shape) {
        if (!shape.line.isValid()) {
            return;
        }
        // A line of ink as wide as a leg is one. Narrower it is an outline, and wider it lies under a coloured line.
        const bool isLimb = !shape.fill.isValid() && shape.width >= 0.42 && shape.width < 1;
        const bool isOutline = isInk(shape.line)
                                   ? !isLimb
                                   : !isSign_ && isSolid(shape.fill) && shape.line.lightness() < shape.fill.lightness();
        Paint paint = localPaint(shape.line);
        if (isOutline && isSolid(shape.fill)) {
            paint = thinned(lit(localPaint(shape.fill), isSign_ ? -0.68F : -0.5F), isSign_ ? 1 : 0.55F);
        } else if (isOutline) {
            paint = thinned(paint, isSign_ ? 0.8F : 0.36F);
        }
        QPainter& painter = body_.painter();
        painter.setBrush(Qt::NoBrush);
        painter.setPen(
            roundPen(colourOf(paint), shape.width * (isOutline && !isSign_ && shape.width < 1 ? 0.65 : 0.9)));
        drawFine(painter, shape.path);
    }

    const ShapedMotif& figure_;
    const Pigments& pigments_;
    bool isSign_;
    Random random_;
    /// How this variant leans, from -1 for darker and cooler to 1.
    float cast_;
    Painting body_;
    Texture dabs_;
    Texture grit_;
    Noise tiles_{random_.next()};
    /// The boxes of the latest of each.
    QRectF crown_;
    QRectF wall_;
};

} // namespace

void paintFigure(QPainter& painter, const ShapedMotif& figure, QPointF at, double scale, const Pigments& pigments,
                 Role role) {
    using Key = std::tuple<const ShapedMotif*, int, int, Role, Pigments>;
    auto& kept = perThread([] { return std::map<Key, PaintedFigure>(); });
    thread_local qsizetype keptBytes = 0;
    if (keptBytes > keptFigureBytes) {
        kept.clear();
        keptBytes = 0;
    }
    // Somewhat finer than it is shown, so that smoothing does not blur it.
    const double shown = scale * std::sqrt(std::abs(painter.worldTransform().determinant()));
    const int fineness = qCeil(1.5 * std::log2(std::max(1.1 * shown, 1.0)));
    const int variant =
        role == Role::Sign ? 0 : Random(mixedSeed(0, qRound(31 * at.x() + 977 * at.y()))).below(figureVariants);
    const auto [entry, isNew] = kept.try_emplace({&figure, fineness, variant, role, pigments});
    if (isNew) {
        entry->second = FigurePainter(figure, pigments, role, std::exp2(fineness / 1.5), variant).run();
        keptBytes += entry->second.image.sizeInBytes();
    }
    const auto& [image, area] = entry->second;
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(QRectF(at + area.topLeft() * scale, area.size() * scale), image);
}

} // namespace tilewright::art::painted
