#include "views/print/sheets/guides.h"

#include "views/art/strokes.h"
#include "views/print/text/typeset.h"

#include <algorithm>
#include <numbers>

namespace tilewright::print {
namespace {

constexpr double clearance = 1;
constexpr double markLength = 4;

class MarkMaker {
public:
    MarkMaker(const Sheet& sheet, const Settings& settings, const QRectF& within)
        : settings_(settings), within_(within) {
        for (const Placed& piece : sheet) {
            const QPolygonF inked = piece.path(settings.bleed + 0.9 * clearance).toFillPolygon();
            inked_.emplace_back(inked.boundingRect(), inked);
        }
    }

    void mark(const Placed& piece) {
        const Outline& outline = piece.cutout->outline;
        if (outline.shape == Shape::Circle || settings_.marks == CropMarks::Lines) {
            marks.addPath(piece.path());
        }
        const double throughBleed = settings_.bleed * (outline.shape == Shape::Hexagon ? 2 / std::numbers::sqrt3 : 1);
        const QPolygonF corners = outline.corners().translated(piece.centre);
        for (qsizetype corner = 0; corner < corners.size(); ++corner) {
            const QPointF next = corners[(corner + 1) % corners.size()];
            extend(corners[corner], next, throughBleed);
            extend(next, corners[corner], throughBleed);
        }
    }

    QPainterPath marks;

private:
    bool isBlank(QPointF point) const {
        return within_.contains(point) && std::ranges::none_of(inked_, [&](const auto& ink) {
                   return ink.first.contains(point) && ink.second.containsPoint(point, Qt::OddEvenFill);
               });
    }

    void add(QPointF from, QPointF to) {
        marks.moveTo(from);
        marks.lineTo(to);
    }

    /// Carries a side on beyond its corner: through the piece's own bleed, where the guide outlasts the first cuts,
    /// and again on blank paper. With too little bleed to hold a mark, it goes on the cut itself.
    void extend(QPointF from, QPointF corner, double throughBleed) {
        constexpr double step = 0.5;
        constexpr double arm = 2;
        const QPointF along = (corner - from) / QLineF(from, corner).length();
        add(corner - along * (throughBleed < clearance ? arm : 0), corner + along * throughBleed);
        const QPointF start = corner + along * (throughBleed + 1.2 * clearance);
        int steps = 0;
        while (isBlank(start + along * step * steps) && steps * step <= markLength) {
            ++steps;
        }
        if (steps > 2) {
            add(start, start + along * step * (steps - 1));
        }
    }

    const Settings& settings_;
    QRectF within_;
    std::vector<std::pair<QRectF, QPolygonF>> inked_;
};

/// Millimetres above its line and inches below.
void drawRuler(QPainter& painter) {
    static const QPainterPath ticks = [] {
        QPainterPath path;
        path.lineTo(4 * inch, 0);
        for (int millimetre = 0; millimetre <= 100; ++millimetre) {
            path.moveTo(millimetre, 0);
            path.lineTo(millimetre, millimetre % 10 == 0 ? -1.7 : millimetre % 5 == 0 ? -1.1 : -0.6);
        }
        for (int quarter = 0; quarter <= 16; ++quarter) {
            path.moveTo(quarter * inch / 4, 0);
            path.lineTo(quarter * inch / 4, quarter % 4 == 0 ? 1.5 : 0.7);
        }
        return path;
    }();
    painter.strokePath(ticks, QPen(guideGrey, 0.12, Qt::SolidLine, Qt::FlatCap));
}

} // namespace

Item hairlines(const QPainterPath& path, Qt::PenStyle style) {
    constexpr double quarterPoint = 0.25 * inch / 72;
    QPen pen(Qt::black, quarterPoint, style, Qt::FlatCap);
    if (style != Qt::SolidLine) {
        pen.setDashPattern({24, 16});
    }
    return {[path, pen](QPainter& painter) { painter.strokePath(path, pen); }};
}

QPainterPath cropMarksFor(const Sheet& sheet, const Settings& settings, const QRectF& within) {
    if (settings.marks == CropMarks::None) {
        return {};
    }
    MarkMaker maker(sheet, settings, within);
    for (const Placed& piece : sheet) {
        maker.mark(piece);
    }
    return maker.marks;
}

void addRulers(Page& page, const QString& name, const QString& place, const QTransform& moved) {
    constexpr double line = printableInset + 1.8;
    constexpr double start = 12;
    constexpr double after = 4 * inch + 2;
    const Style small{.size = 2.2, .colour = guideGrey};
    const auto strip = [&](double length, const QString& text, const QString& atEnd) {
        const double room = length - 2 * start - after;
        return grouped({{drawRuler},
                        {label(text, small, room - (atEnd.isEmpty() ? 0 : 31)), {after, -1.5}},
                        {label(atEnd, small.aligned(Qt::AlignRight), room), {after, -1.5}}});
    };
    const QPointF lines = moved.map(QPointF(line, page.size.height() - line));
    page.guides.push_back(
        {strip(page.size.width(), QObject::tr("100 mm / 4 in. Print at 100%, not “fit to page”."), place),
         {start, lines.y()}});
    page.guides.push_back({strip(page.size.height(), name, {}), {lines.x(), page.size.height() - start}, 1, -90});
}

void addAdvice(Page& page, const QStringList& lines) {
    const Style style{.size = 2.4, .colour = guideGrey, .alignment = Qt::AlignHCenter};
    for (qsizetype line = 0; line < lines.size(); ++line) {
        page.guides.push_back({label(lines[line], style, page.size.width() - 2 * cutterMarkReach),
                               {cutterMarkReach, adviceReach(line) - 0.3}});
    }
}

void addCutterMarks(Page& page) {
    constexpr double arm = 20;
    const QRectF frame = grown({{}, page.size}, -10);
    QPainterPath corners;
    corners.addPolygon(QList{frame.topRight() - QPointF(arm, 0), frame.topRight(), frame.topRight() + QPointF(0, arm)});
    corners.addPolygon(
        QList{frame.bottomLeft() - QPointF(0, arm), frame.bottomLeft(), frame.bottomLeft() + QPointF(arm, 0)});
    page.guides.push_back({[=](QPainter& painter) {
        painter.fillRect(QRectF(frame.topLeft(), QSizeF(5, 5)), Qt::black);
        painter.strokePath(corners, QPen(Qt::black, 0.3, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    }});
}

} // namespace tilewright::print
