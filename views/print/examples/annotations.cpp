#include "views/print/examples/annotations.h"

#include "views/art/lettering.h"
#include "views/art/strokes.h"

#include <QObject>

#include <algorithm>

namespace tilewright::print {
namespace {

constexpr QColor highlighter{0xff, 0xe2, 0x3a};

QPainterPath plateFor(const QPainterPath& text, double height, double radius) {
    QPainterPath plate;
    plate.addRoundedRect(centred({std::max(height, text.boundingRect().width() + height * 0.45), height}), radius,
                         radius);
    return plate;
}

} // namespace

QColor colourOfSeat(int seat) {
    return art::palette::players[static_cast<std::size_t>(std::max(seat, 0)) % art::palette::players.size()];
}

Drawing letterPlate(const QString& letters, double height) {
    const QPainterPath text = art::lettering(letters, art::Typeface::BodyBold, height * 0.55);
    return [=, plate = plateFor(text, height, height / 6)](QPainter& painter) {
        art::fillOutlined(painter, plate, Qt::white, height / 16);
        painter.fillPath(text, art::palette::ink);
    };
}

Drawing valueBadge(const QString& value, double height, const QColor& ring) {
    const QPainterPath text = art::lettering(value, art::Typeface::BodyBold, height * 0.52);
    return [=, plate = plateFor(text, height, height / 2)](QPainter& painter) {
        painter.strokePath(plate, QPen(art::palette::ink, height * 0.17));
        painter.fillPath(plate, Qt::white);
        painter.strokePath(plate, QPen(ring, height * 0.11));
        painter.fillPath(text, art::palette::ink);
    };
}

Drawing crossMark(double size) {
    QPainterPath cross;
    for (const double slope : {1.0, -1.0}) {
        cross.moveTo(QPointF(-1, -slope) * size / 2);
        cross.lineTo(QPointF(1, slope) * size / 2);
    }
    return [=](QPainter& painter) {
        painter.strokePath(cross, art::roundPen(Qt::white, size * 0.32));
        painter.strokePath(cross, art::roundPen(art::palette::ink, size * 0.17));
    };
}

Drawing compassRose(double size) {
    const double reach = size * 0.3;
    const QStringList points{QObject::tr("N"), QObject::tr("E"), QObject::tr("S"), QObject::tr("W")};
    QPainterPath dark;
    QPainterPath light;
    QPainterPath letters;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const QTransform turn = QTransform().rotate(90.0 * quarter);
        const double waist = reach * 0.2;
        dark.addPath(turn.map(art::closedPath(QList<QPointF>{{0, 0}, {0, -reach}, {waist, -waist}})));
        light.addPath(turn.map(art::closedPath(QList<QPointF>{{0, 0}, {0, -reach}, {-waist, -waist}})));
        letters.addPath(art::lettering(points[quarter], art::Typeface::BodyBold, size * (quarter == 0 ? 0.15 : 0.12))
                            .translated(turn.map(QPointF(0, -size * 0.41))));
    }
    return [=](QPainter& painter) {
        painter.strokePath(art::disc(reach * 0.68), QPen(art::palette::earth, size / 60));
        art::fillOutlined(painter, light, Qt::white, size / 110);
        art::fillOutlined(painter, dark, art::palette::ink, size / 110);
        painter.fillPath(letters, art::palette::ink);
    };
}

Drawing highlight(const QPainterPath& outline, double width) {
    return [=](QPainter& painter) {
        painter.strokePath(outline, art::roundPen(art::palette::ink, width * 1.5));
        painter.strokePath(outline, art::roundPen(highlighter, width));
    };
}

Drawing arrowBetween(QPointF from, QPointF to, const ArrowStyle& style) {
    const QPointF way = to - from;
    if (way.manhattanLength() < style.width) {
        return [](QPainter&) {};
    }
    QPainterPath whole(from);
    whole.quadTo((from + to) / 2 + QPointF(way.y(), -way.x()) * style.bend, to);
    const double margin = std::min(style.margin, whole.length() / 5);
    const double head = std::min(style.width * 2.8, whole.length() / 3);
    const double first = whole.percentAtLength(margin);
    const double neck = whole.percentAtLength(whole.length() - margin - head);
    QPainterPath shaft(whole.pointAtPercent(first));
    constexpr int steps = 20;
    for (int step = 1; step <= steps; ++step) {
        shaft.lineTo(whole.pointAtPercent(first + (neck - first) * step / steps));
    }
    const QPointF base = shaft.currentPosition();
    const QPointF ahead = whole.pointAtPercent(whole.percentAtLength(whole.length() - margin)) - base;
    const QPointF across = QPointF(ahead.y(), -ahead.x()) * 0.55;
    const QPainterPath tip = art::closedPath(QList<QPointF>{base + across, base + ahead, base - across});
    return [=](QPainter& painter) {
        for (const auto& [colour, rim] :
             {std::pair{art::palette::ink, 0.85}, {QColor(Qt::white), 0.55}, {style.colour, 0.05}}) {
            painter.strokePath(shaft, art::roundPen(colour, style.width * (1 + rim)));
            painter.strokePath(tip, art::roundPen(colour, style.width * rim));
            painter.fillPath(tip, colour);
        }
    };
}

QRectF freeCornerOf(const QRectF& bounds, QSizeF size, const std::function<bool(const QRectF&)>& isFree) {
    constexpr int steps = 8;
    for (int step = 0; step < steps; ++step) {
        const double out = size.width() * step / steps;
        for (const double left : {bounds.right() - size.width() + out, bounds.left() - out}) {
            for (const double top : {bounds.top(), bounds.bottom() - size.height()}) {
                if (const QRectF place({left, top}, size); isFree(place)) {
                    return place;
                }
            }
        }
    }
    return {bounds.topRight(), size};
}

} // namespace tilewright::print
