#include "views/art/shapes.h"

#include "views/art/motif.h"
#include "views/art/stamp.h"
#include "views/art/strokes.h"

#include <QPaintEngine>

namespace tilewright::art {
namespace {

/// A surface that keeps what is painted on it as shapes.
class ShapeRecorder : public QPaintDevice, private QPaintEngine {
public:
    ShapeRecorder() : QPaintEngine(AllFeatures) {}

    QPaintEngine* paintEngine() const override { return const_cast<ShapeRecorder*>(this); }

    std::vector<Shape> shapes;

private:
    int metric(PaintDeviceMetric which) const override {
        return which == PdmDevicePixelRatio || which == PdmDevicePixelRatioScaled
                   ? (which == PdmDevicePixelRatio ? 1 : static_cast<int>(devicePixelRatioFScale()))
                   : 100;
    }
    bool begin(QPaintDevice*) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState&) override {}
    void drawPixmap(const QRectF&, const QPixmap&, const QRectF&) override {}

    void drawPath(const QPainterPath& path) override {
        const auto seen = [&](const QColor& colour) {
            return faded(colour, colour.alphaF() * static_cast<float>(state->opacity()));
        };
        Shape shape{state->transform().map(path)};
        if (state->brush().style() != Qt::NoBrush) {
            shape.fill = seen(state->brush().color());
        }
        if (state->pen().style() != Qt::NoPen && state->pen().brush().style() != Qt::NoBrush) {
            shape.line = seen(state->pen().color());
            shape.width = state->pen().widthF();
        }
        // The renderer fills a path and then strokes it.
        if (!shape.fill.isValid() && !shapes.empty() && !shapes.back().line.isValid() &&
            shapes.back().path == shape.path) {
            shape.fill = shapes.back().fill;
            shapes.pop_back();
        }
        if (shape.fill.isValid() || shape.line.isValid()) {
            shapes.push_back(shape);
        }
    }
};

bool isOpaque(const QColor& colour) {
    return colour.isValid() && colour.alpha() == 255;
}

} // namespace

ShapedMotif measured(std::vector<Shape> shapes) {
    ShapedMotif figure{std::move(shapes)};
    std::vector<QRectF> boxes;
    for (const Shape& shape : figure.shapes) {
        figure.reach |= shape.path.controlPointRect().adjusted(-shape.width, -shape.width, shape.width, shape.width);
        if (!isOpaque(shape.fill) && !isOpaque(shape.line)) {
            continue;
        }
        const QTransform finer = QTransform::fromScale(4, 4);
        for (const QPolygonF& outline : shape.path.toSubpathPolygons(finer)) {
            for (qsizetype index = 1; index < outline.size(); ++index) {
                const QRectF box = QRectF(outline[index - 1] / 4, outline[index] / 4).normalized();
                figure.bounds |= boxes.emplace_back(box.adjusted(-0.1, -0.1, 0.1, 0.1));
            }
        }
    }
    const int bands = figure.bounds.height() > 7.5 ? 5 : 1;
    const double height = figure.bounds.height() / bands;
    for (int band = 0; band < bands; ++band) {
        const QRectF strip(figure.bounds.left(), figure.bounds.top() + band * height, figure.bounds.width(), height);
        QRectF& covered = figure.bands.emplace_back();
        for (const QRectF& box : boxes) {
            covered |= box & strip;
        }
    }
    return figure;
}

ShapedMotif shapesOf(const QString& name) {
    ShapeRecorder recorder;
    {
        QPainter painter(&recorder);
        drawMotif(painter, name, {});
    }
    return measured(std::move(recorder.shapes));
}

void draw(QPainter& painter, const Shape& shape, bool lowInk) {
    if (!lowInk) {
        painter.setPen(shape.line.isValid() ? roundPen(shape.line, shape.width) : QPen(Qt::NoPen));
        painter.setBrush(shape.fill.isValid() ? QBrush(shape.fill) : QBrush());
    } else if (isOpaque(shape.fill) || isOpaque(shape.line)) {
        const bool outline = shape.line.isValid() && shape.line.lightness() < 80;
        painter.setPen(roundPen(outline ? QColor(Qt::black) : QColor(0x40, 0x40, 0x40), outline ? 0.13 : 0.09));
        painter.setBrush(isOpaque(shape.fill) ? QBrush(Qt::white) : QBrush());
    } else {
        return;
    }
    drawFine(painter, shape.path);
}

void draw(QPainter& painter, const ShapedMotif& figure, QPointF at, double scale, bool lowInk) {
    const QTransform before = painter.worldTransform();
    painter.setWorldTransform(QTransform(scale, 0, 0, scale, at.x(), at.y()), true);
    const void* identity = lowInk ? static_cast<const void*>(&figure.bands) : &figure.shapes;
    drawStamp(painter, {identity, figure.reach, [&figure, lowInk](QPainter& onto) {
                            for (const Shape& shape : figure.shapes) {
                                draw(onto, shape, lowInk);
                            }
                        }});
    painter.setWorldTransform(before);
}

} // namespace tilewright::art
