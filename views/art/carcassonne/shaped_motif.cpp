#include "views/art/carcassonne/shaped_motif.h"

#include "model/carcassonne/foreign_marks.h"
#include "model/common/random.h"
#include "views/art/lettering.h"
#include "views/art/motif.h"
#include "views/art/stamp.h"
#include "views/art/strokes.h"

#include <QPaintEngine>

#include <map>

namespace tilewright::art::tiles {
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

ShapedMotif badgeFor(const std::string& symbol) {
    constexpr std::array colours{palette::crimson,         palette::pine,           palette::slate, palette::timber,
                                 QColor(0x1f, 0x4f, 0xa0), QColor(0x6d, 0x3a, 0x96)};
    const QPointF centre(0, -3.3);
    QPainterPath letters = lettering(initialsOf(symbol), Typeface::Heading, 2.7);
    const double fit = std::min(1.0, 4.1 / std::max(letters.boundingRect().width(), 1.0));
    letters = QTransform::fromScale(fit, fit).map(letters).translated(centre);
    return measured({{disc(3.3, centre), palette::wheat, palette::ink},
                     {disc(2.75, centre), Random(seedFrom(symbol)).pick(colours)},
                     {letters, palette::parchment}});
}

} // namespace

const ShapedMotif& figureNamed(std::string_view name) {
    thread_local std::map<std::string, ShapedMotif, std::less<>> figures;
    if (const auto found = figures.find(name); found != figures.end()) {
        return found->second;
    }
    ShapeRecorder recorder;
    {
        QPainter painter(&recorder);
        drawMotif(painter, "carcassonne/" + QString::fromLatin1(name.data(), std::ssize(name)), {});
    }
    return figures.emplace(name, measured(std::move(recorder.shapes))).first->second;
}

const Emblem* emblemOf(const carcassonne::AnyMark& mark, const carcassonne::Library* library) {
    const auto* symbol = std::get_if<carcassonne::SymbolId>(&mark);
    if (symbol == nullptr || library == nullptr) {
        return nullptr;
    }
    const auto found = library->emblems.find(*symbol);
    return found == library->emblems.end() || found->second.empty() ? nullptr : &found->second;
}

std::optional<carcassonne::Bearing> arrowOf(const carcassonne::AnyMark& mark, const carcassonne::Library* library) {
    const auto* symbol = std::get_if<carcassonne::SymbolId>(&mark);
    return symbol != nullptr && library != nullptr && library->arrows.contains(*symbol)
               ? std::optional(library->arrows.at(*symbol))
               : std::nullopt;
}

const ShapedMotif& figureOf(const carcassonne::AnyMark& mark) {
    if (const auto* known = std::get_if<carcassonne::Mark>(&mark)) {
        return figureNamed(keyOf(*known));
    }
    thread_local std::map<std::string, ShapedMotif> badges;
    const std::string symbol(shortNameOf(std::get<carcassonne::SymbolId>(mark)));
    const auto found = badges.find(symbol);
    return found != badges.end() ? found->second : badges[symbol] = badgeFor(symbol);
}

const ShapedMotif& counted(const ShapedMotif& figure, int count) {
    if (count == 1) {
        return figure;
    }
    thread_local std::map<std::pair<const ShapedMotif*, int>, ShapedMotif> figures;
    const auto [entry, isNew] = figures.try_emplace({&figure, count});
    if (isNew) {
        const QPainterPath number = lettering("×" + QString::number(count), Typeface::BodyBold, 2.6);
        const QRectF label(figure.bounds.right() + 0.1, figure.bounds.center().y() - 2.1,
                           number.boundingRect().width() + 1.6, 4.2);
        QPainterPath plate;
        plate.addRoundedRect(label, 1.2, 1.2);
        std::vector<Shape> shapes = figure.shapes;
        shapes.push_back({plate, palette::ivory, palette::ink});
        shapes.push_back({number.translated(label.center()), palette::ink, palette::ink, 0.02});
        entry->second = measured(std::move(shapes));
    }
    return entry->second;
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

} // namespace tilewright::art::tiles
