#include "views/art/carcassonne/paint/brushwork.h"

#include "views/art/painted/painting.h"
#include "views/art/painted/showing.h"
#include "views/art/sprite_image.h"

namespace tilewright::art::tiles {
namespace {

constexpr EnumSet<Surface> surfacesInMotifs{Surface::Grass, Surface::Roof, Surface::Wall, Surface::Water,
                                            Surface::Forest};

} // namespace

Brushwork::Brushwork(QPainter& painter, const TileLook& look)
    : painter_(painter), screenImage_(dynamic_cast<SpriteImage*>(painter.device())), box_(withBleed(look.bleed)),
      lowInk_(look.lowInk), pigments_(lowInk_ ? Styling() : Styling{.palette = look.art.palette}, surfacesInMotifs) {}

Brushwork::Brushwork(painted::Painting& painting, const TileLook& look)
    : painter_(painting.painter()), screenImage_(&painting.image()), box_(painting.area()), lowInk_(false),
      pigments_(look.art, surfacesInMotifs), painting_(&painting) {}

Brushwork Brushwork::forSigns() const {
    Brushwork brush = *this;
    brush.pigments_ = pigments_.showing({});
    brush.role_ = painted::Role::Sign;
    return brush;
}

std::optional<Rasteriser> Brushwork::rasteriser(std::optional<double> lineWidth) const {
    if (screenImage_ == nullptr || screenImage_->format() != QImage::Format_RGB32 || lowInk_ ||
        painter_.opacity() != 1 || !painter_.testRenderHint(QPainter::Antialiasing) ||
        (lineWidth && *lineWidth * std::sqrt(std::abs(painter_.worldTransform().determinant())) <= 1)) {
        return std::nullopt;
    }
    return Rasteriser(*screenImage_, painter_.worldTransform());
}

void Brushwork::fill(const QPolygonF& area, const QColor& colour) const {
    const QPolygonF kept = areaWithin(area, box_);
    if (kept.size() <= 2) {
        return;
    }
    if (std::optional<Rasteriser> quick = rasteriser()) {
        quick->addArea(kept);
        quick->paint(colour);
        return;
    }
    QPainterPath path = closedPath(kept);
    path.setFillRule(Qt::WindingFill);
    painter_.fillPath(path, lowInk_ ? QColor(Qt::white) : colour);
}

void Brushwork::wash(const QPolygonF& area, const QColor& colour) const {
    if (!lowInk_) {
        fill(area, colour);
    }
}

void Brushwork::haze(const QPolygonF& area, const QColor& colour) const {
    const PainterScope scope(painter_);
    painter_.setRenderHint(QPainter::Antialiasing, false);
    wash(area, colour);
}

void Brushwork::stroke(const std::vector<QPolygonF>& lines, const QColor& colour, double width) const {
    const QRectF inner = box_.adjusted(width / 2, width / 2, -width / 2, -width / 2);
    std::optional<Rasteriser> quick = rasteriser(width);
    QPainterPath path;
    for (const QPolygonF& line : lines) {
        for (const QPolygonF& run : runsWithin(line, inner)) {
            quick ? quick->addLine(run, width) : path.addPolygon(run);
        }
    }
    if (quick) {
        quick->paint(colour);
    } else if (!path.isEmpty()) {
        painter_.setPen(lowInk_ ? roundPen(Qt::black, width * 0.7) : roundPen(colour, width));
        painter_.setBrush(Qt::NoBrush);
        drawFine(painter_, path);
    }
}

void Brushwork::outlined(const QPolygonF& area, const QColor& colour, const QColor& line) const {
    fill(area, colour);
    stroke(closed(area), painting_ != nullptr ? faded(colour.darker(190), 0.7F) : line,
           painting_ != nullptr ? 0.14 : 0.2);
}

void Brushwork::blocks(const std::vector<QRectF>& boxes, const QColor& colour, double lineWidth) const {
    const QColor line = painting_ != nullptr ? colour.darker(190) : palette::ink;
    std::optional<Rasteriser> quick = rasteriser(lineWidth);
    if (!quick) {
        QPainterPath path;
        for (const QRectF& box : boxes) {
            path.addRect(box);
        }
        draw(painter_, {path, colour, line, lineWidth}, lowInk_);
        return;
    }
    for (const QRectF& box : boxes) {
        quick->addArea(box);
    }
    quick->paint(colour);
    for (const QRectF& box : boxes) {
        quick->addLine(box, lineWidth);
    }
    quick->paint(line);
}

void Brushwork::place(const ShapedMotif& figure, QPointF at, double scale) const {
    painting_ != nullptr ? paintFigure(painter_, figure, at, scale, pigments_, role_)
                         : draw(painter_, pigments_.recoloured(figure), at, scale, lowInk_);
}

void Brushwork::stand(const ShapedMotif& figure, QPointF at, double scale) const {
    const QTransform toTile(scale, 0, 0, scale, at.x(), at.y());
    lowInk_ || painting_ != nullptr || box_.contains(toTile.mapRect(figure.reach)) ? place(figure, at, scale)
                                                                                   : placeCut(figure, toTile);
}

void Brushwork::placeCut(const ShapedMotif& figure, const QTransform& toTile) const {
    if (painting_ != nullptr) {
        const PainterScope scope(painter_);
        painter_.setWorldTransform(toTile, true);
        place(figure, {});
        return;
    }
    constexpr double fineness = 8;
    for (const Shape& shape : pigments_.recoloured(figure).shapes) {
        std::vector<QPolygonF> lines;
        for (const QPolygonF& part : shape.path.toSubpathPolygons(toTile * QTransform::fromScale(fineness, fineness))) {
            const QPolygonF& line = lines.emplace_back(QTransform::fromScale(1 / fineness, 1 / fineness).map(part));
            if (shape.fill.isValid()) {
                shape.fill.alpha() == 255 ? fill(line, shape.fill) : wash(line, shape.fill);
            }
        }
        if (shape.line.isValid()) {
            stroke(lines, shape.line, shape.width * std::sqrt(toTile.determinant()));
        }
    }
}

void inStyle(QPainter& painter, const TileLook& look, const std::function<void(const Brushwork&)>& work,
             bool coversAll) {
    if (look.art.style != ArtStyle::Painted || look.lowInk) {
        work(Brushwork(painter, look));
        return;
    }
    painted::show(painter, withBleed(look.bleed), [&](double scale) {
        painted::Painting painting(withBleed(look.bleed), scale, !coversAll);
        work(Brushwork(painting, look));
        return painting.finished();
    });
}

} // namespace tilewright::art::tiles
