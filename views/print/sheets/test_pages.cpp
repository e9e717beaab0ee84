#include "views/art/strokes.h"
#include "views/print/sheets/guides.h"
#include "views/print/sheets/sheets.h"
#include "views/print/text/flow.h"

namespace tilewright::print {
namespace {

constexpr Style figures{.size = 2.6, .colour = guideGrey};

Item stroked(const QPainterPath& path, double width) {
    return {[=](QPainter& painter) { painter.strokePath(path, QPen(Qt::black, width, Qt::SolidLine, Qt::FlatCap)); }};
}

/// The piece's outline, a bar for its left side, and a line for each width near the chosen one.
Illustration gaugeFor(const Outline& piece, double tallest) {
    const QRectF box = piece.bounds();
    const double half = std::min(box.height(), tallest) / 2;
    QPainterPath lines = box.height() <= tallest ? piece.path() : QPainterPath();
    std::vector<Item> items{stroked(art::closedPath(QRectF(box.left() - 0.5, -half, 0, 2 * half)), 1)};
    for (int step = -2; step <= 2; ++step) {
        const QPointF end(box.right() + step, step * -4.5 - 1.5);
        lines.addPolygon(QList{QPointF(end.x(), 12), end, end + QPointF(5 - step, 0)});
        items.push_back(
            {label(QString::number(piece.width + step) + " mm", figures, 20), end + QPointF(6 - step, -1.7)});
    }
    items.push_back(stroked(lines, 0.12));
    return {grouped(items), QRectF(box.left() - 2, -std::max(half, 13.0), box.width() + 22, 2 * std::max(half, 13.0))};
}

Drawing crossHair() {
    QPainterPath cross;
    cross.addPolygon(QList<QPointF>{{-24, 0}, {24, 0}});
    cross.addPolygon(QList<QPointF>{{0, -24}, {0, 24}});
    return stroked(cross, 0.35).drawing;
}

/// Two scales, each of which one arm of the cross passes through.
Drawing offsetScales() {
    QPainterPath ticks;
    std::vector<Item> items;
    const Style centredFigures{.size = 2.2, .colour = guideGrey, .alignment = Qt::AlignHCenter};
    for (int half = -10; half <= 10; ++half) {
        const double at = half / 2.0;
        const double reach = half % 10 == 0 ? 6 : half % 2 == 0 ? 4 : 2;
        ticks.addPolygon(QList<QPointF>{{at, -12}, {at, -12 - reach}});
        ticks.addPolygon(QList<QPointF>{{12, at}, {12 + reach, at}});
        if (half % 10 == 0) {
            const QString text = (half > 0 ? "+" : "") + QString::number(at);
            items.push_back({label(text, centredFigures, 8), {at - 4, -21.5}});
            items.push_back({label(text, centredFigures, 8), {17, at - 1.5}});
        }
    }
    items.push_back(stroked(ticks, 0.12));
    items.push_back({label(QObject::tr("right"), centredFigures, 20), {-10, -25}});
    items.push_back({label(QObject::tr("down"), figures, 20), {25, -1.8}});
    return grouped(items);
}

} // namespace

std::vector<Page> testPages(const Outline& tile, const Settings& settings, const QString& name) {
    const QSizeF paper = sizeOf(settings.paper);
    Flow front(Part::Test, paper, settings.lowInk);
    front.title(QObject::tr("Test page"), QObject::tr("Print this sheet first, at 100%"));
    front.heading(QObject::tr("Do the pieces fit yours?"));
    front.paragraph(
        QObject::tr("Check the two rulers in the margin against a real one. Then lay a piece from your game "
                    "against the thick bar, read its width at the far side, and export with that size."));
    if (const Illustration gauge = gaugeFor(tile, 95); gauge.bounds.width() <= front.width()) {
        front.picture(gauge, gauge.bounds.height());
    } else {
        front.paragraph(QObject::tr("These pieces are too wide for a gauge on this paper."));
    }
    const bool duplex = settings.flip != Flip::Fold;
    if (duplex) {
        front.heading(QObject::tr("Do the backs meet the fronts?"));
        front.paragraph(
            QObject::tr("Print both sides, turning on the %1. Then read the other side against a light.")
                .arg(settings.flip == Flip::ShortEdge ? QObject::tr("short edge") : QObject::tr("long edge")));
    }
    std::vector<Page> pages = front.pages();
    pages.front().face = Face::Front;
    addRulers(pages.front(), name, translated(Text("{}", Part::Test)));
    if (!duplex) {
        return pages;
    }

    // Off both middles, so that turning on the wrong edge shows at once.
    const QPointF target(paper.width() / 2 - 35, paper.height() - 42);
    pages.front().items.push_back({crossHair(), target});
    Flow reverse(Part::Test, paper, settings.lowInk);
    reverse.heading(QObject::tr("Reading the offset"));
    reverse.paragraph(translated(
        Text("Hold this side towards you, against a light. The cross on the front passes through both scales. Add what "
             "they read to the offsets of the backs, which were {} mm right and {} mm down for this sheet. If the "
             "cross is nowhere near the scales, the printer turned the sheet on its other edge.",
             shortNumber(settings.offsetX), shortNumber(settings.offsetY))));
    Page back = reverse.pages().front();
    back.face = Face::Back;
    back.items = {{grouped(back.items), {0, paper.height() / 2 - 40}}, {offsetScales(), toBack(settings).map(target)}};
    addRulers(back, name, QObject::tr("Test page · back"));
    pages.push_back(std::move(back));
    return pages;
}

} // namespace tilewright::print
