#include "views/art/carcassonne/paint/brushwork.h"

#include "views/art/sprite_image.h"

namespace tilewright::art::tiles {

Brushwork::Brushwork(QPainter& painter, const TileLook& look)
    : painter_(painter), screenImage_(dynamic_cast<SpriteImage*>(painter.device())), box_(withBleed(look.bleed)),
      lowInk_(look.lowInk) {}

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
    stroke(closed(area), line, 0.2);
}

void Brushwork::blocks(const std::vector<QRectF>& boxes, const QColor& colour, double lineWidth) const {
    std::optional<Rasteriser> quick = rasteriser(lineWidth);
    if (!quick) {
        QPainterPath path;
        for (const QRectF& box : boxes) {
            path.addRect(box);
        }
        draw(painter_, {path, colour, palette::ink, lineWidth}, lowInk_);
        return;
    }
    for (const QRectF& box : boxes) {
        quick->addArea(box);
    }
    quick->paint(colour);
    for (const QRectF& box : boxes) {
        quick->addLine(box, lineWidth);
    }
    quick->paint(palette::ink);
}

void Brushwork::stand(const ShapedMotif& figure, QPointF at, double scale) const {
    const QTransform toTile(scale, 0, 0, scale, at.x(), at.y());
    lowInk_ || box_.contains(toTile.mapRect(figure.reach)) ? place(figure, at, scale) : placeCut(figure, toTile);
}

void Brushwork::placeCut(const ShapedMotif& figure, const QTransform& toTile) const {
    constexpr double fineness = 8;
    for (const Shape& shape : figure.shapes) {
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

} // namespace tilewright::art::tiles
