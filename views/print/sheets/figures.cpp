#include "views/print/sheets/figures.h"

#include "views/art/catan/pieces.h"
#include "views/art/strokes.h"
#include "views/print/text/typeset.h"

#include <vector>

namespace tilewright::print {
namespace {

// In millimetres, for a figure whose counter would be as wide as a number token.
constexpr double standWidth = 20;
constexpr double standHeight = 24;
constexpr double flapDepth = 11;
constexpr Outline standOutline{Shape::Rectangle, standWidth, 2 * (standHeight + flapDepth)};

Item wordsIn(const QString& text, const QRectF& frame, double size, const QColor& colour) {
    const Illustration words =
        textWithin(text, {art::Typeface::BodyBold, size, colour, Qt::AlignHCenter}, frame.size());
    return {words.drawing, frame.center() - words.bounds.center()};
}

/// From the ridge, at the origin, down to the base.
Drawing sideOf(const CounterFace& face, bool lowInk) {
    std::vector<Item> items{{[rim = face.rim, lowInk](QPainter& painter) {
        QPainterPath panel;
        panel.addRoundedRect(-standWidth / 2 + 1.4, 1.8, standWidth - 2.8, standHeight - 4.2, 2.5, 2.5);
        lowInk ? painter.strokePath(panel, QPen(rim, 0.6)) : painter.fillPath(panel, art::palette::ivory);
    }}};
    if (face.picture) {
        items.push_back(fitted(*face.picture, {-7.6, 2.8, 15.2, face.caption.isEmpty() ? 17.8 : 13.4}, 4));
    }
    if (!face.caption.isEmpty()) {
        items.push_back(wordsIn(face.caption, {-8.2, 16.2, 16.4, 5.2}, 3.4, art::palette::ink));
    }
    return grouped(std::move(items));
}

Drawing standDrawing(const CounterFace& face, const QString& underneath, double bleed, bool lowInk) {
    const QRectF inked = standOutline.grownBy(bleed).bounds();
    const QColor ground = lowInk ? QColor(Qt::white) : face.rim;
    const QColor ink = art::inkOn(ground);
    QPainterPath creases;
    for (const double y : {-standHeight, 0.0, standHeight}) {
        creases.moveTo(inked.left(), y);
        creases.lineTo(inked.right(), y);
    }
    QPen dashes(ink, 0.2, Qt::CustomDashLine, Qt::FlatCap);
    dashes.setDashPattern({6, 4});
    // Black crop marks are lost on dark colours. This line lies in the bleed, and is cut away.
    const QPainterPath edge = bleed > 0.3 ? standOutline.grownBy(0.15).path() : QPainterPath();
    const Drawing folds = [=](QPainter& painter) {
        painter.strokePath(creases, dashes);
        painter.strokePath(edge, QPen(ink, 0.15));
    };
    const Drawing side = sideOf(face, lowInk);
    const QRectF flap(-standWidth / 2 + 1, standHeight + 2, standWidth - 2, flapDepth - 4);
    return shared({grouped({{[inked, ground](QPainter& painter) { painter.fillRect(inked, ground); }},
                            {side},
                            {side, {}, 1, 180},
                            wordsIn(underneath, flap, 3.4, ink),
                            {grouped({wordsIn(QObject::tr("glue"), flap, 3.4, ink)}), {}, 1, 180},
                            {folds}}),
                   inked})
        .drawing;
}

} // namespace

Cutout figureOf(const QString& name, int copies, double size, const Settings& settings, const CounterFace& face,
                const std::optional<CounterFace>& inactive) {
    if (!settings.standsFigures()) {
        return counterOf(name, copies, size, settings, face, inactive);
    }
    const double scale = size * settings.tokenSize / art::tokenSize;
    const QString underneath = inactive ? inactive->caption : QObject::tr("base");
    Cutout figure{name, standOutline.scaled(scale), copies,
                  grouped({{standDrawing(face, underneath, settings.bleed / scale, settings.lowInk), {}, scale}})};
    figure.advice << QObject::tr("Figures: cut out, fold back along the three dashed lines into a tent, and stick the "
                                 "base over the flap marked “glue”.");
    if (inactive) {
        figure.advice << QObject::tr("Where the rules turn a piece over, tip it onto its side so that its base shows.");
    }
    return figure;
}

Cutout stripOf(const QString& name, int copies, const Settings& settings, const QColor& colour, int seat) {
    const Outline outline{Shape::Rectangle, settings.tokenSize, settings.tokenSize / 4};
    const QColor ground = settings.lowInk ? QColor(Qt::white) : colour;
    const QRectF inked = outline.grownBy(settings.bleed).bounds();
    const QRectF inner = outline.grownBy(-outline.height / 8).bounds();
    const Drawing paint = [=, line = settings.lowInk ? colour : art::inkOn(colour)](QPainter& painter) {
        painter.fillRect(inked, ground);
        painter.strokePath(art::closedPath(inner), QPen(line, 0.25));
    };
    // The seat's number tells the players apart without colour.
    const Item number = wordsIn(QString::number(seat), inner, inner.height() / 1.5, art::inkOn(ground));
    return {name, outline, copies, shared({grouped({{paint}, number}), inked}).drawing};
}

} // namespace tilewright::print
