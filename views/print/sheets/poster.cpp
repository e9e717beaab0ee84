#include "views/art/strokes.h"
#include "views/print/sheets/guides.h"
#include "views/print/sheets/sheets.h"
#include "views/print/text/flow.h"

#include <cmath>

namespace tilewright::print {
namespace {

constexpr double overlap = 10;
constexpr int mostPosterSheets = 400;
/// The most that a PDF page may measure.
constexpr double longestPage = 5080;

/// How the poster is divided. Lengths are those on paper, from the poster's top left corner.
struct Tiling {
    QSizeF paper;
    QRectF frame;
    int columns = 1;
    int rows = 1;
    QPointF origin;

    Tiling(QSizeF poster, QSizeF sheet, double margin) : paper(sheet), frame(grown({{}, sheet}, -margin)) {
        const auto along = [](double length, double window) {
            return static_cast<int>(std::clamp(std::ceil((length - overlap) / (window - overlap)), 1.0, 1e4));
        };
        columns = along(poster.width(), frame.width());
        rows = along(poster.height(), frame.height());
        const QPointF covered = windowOf(columns - 1, rows - 1).bottomRight();
        origin = (QPointF(poster.width(), poster.height()) - covered) / 2;
    }

    QRectF windowOf(int column, int row) const {
        return {origin + QPointF(column * (frame.width() - overlap), row * (frame.height() - overlap)), frame.size()};
    }
};

/// "A1", "B3", "AA2".
QString sheetName(int column, int row) {
    constexpr int letters = 26;
    QString name = QString::number(column + 1);
    for (int rest = row + 1; rest > 0; rest = (rest - 1) / letters) {
        name.prepend(QChar('A' + (rest - 1) % letters));
    }
    return name;
}

/// The margins are painted over, because an SVG loses clipping.
Item whiteMargins(QSizeF paper, const QRectF& frame) {
    QPainterPath margins;
    margins.addRect(grown({{}, paper}, 1));
    margins.addRect(frame);
    return {[margins](QPainter& painter) { painter.fillPath(margins, Qt::white); }};
}

/// Ticks in the margins where the picture is to be trimmed, and where the next sheet's edge comes to lie.
Item joinMarks(const Tiling& tiling, int column, int row) {
    const QRectF& frame = tiling.frame;
    const QRectF outer = grown(frame, 1.3);
    QPainterPath marks;
    const auto tick = [&](QPointF from, QPointF to) { marks.addPolygon(QList{from, to}); };
    for (const double x : {frame.left(), frame.right() - (column + 1 < tiling.columns ? overlap : 0)}) {
        tick({x, frame.top() - 4}, {x, frame.top()});
        tick({x, frame.bottom()}, {x, outer.bottom()});
    }
    for (const double y : {frame.top(), frame.bottom() - (row + 1 < tiling.rows ? overlap : 0)}) {
        tick({outer.left(), y}, {frame.left(), y});
        tick({frame.right(), y}, {frame.right() + 4, y});
    }
    return {
        [marks](QPainter& painter) { painter.strokePath(marks, QPen(Qt::black, 0.2, Qt::SolidLine, Qt::FlatCap)); }};
}

Page posterSheet(const Tableau& tableau, double scale, const QRectF& window, QSizeF paper, const QRectF& frame) {
    const QRectF area(tableau.extent.topLeft() + window.topLeft() / scale, window.size() / scale);
    Page page{Part::Poster, paper, Face::Front};
    if (std::vector<Item> items = tableau.itemsIn(area); !items.empty()) {
        page.items = {{grouped(std::move(items)), frame.topLeft() - area.topLeft() * scale, scale},
                      whiteMargins(paper, frame)};
    }
    return page;
}

Item namedWindow(const QRectF& window, const QString& name) {
    const double letters = window.width() / 9;
    const QPainterPath text = art::lettering(name, art::Typeface::BodyBold, letters).translated(window.center());
    return {[=](QPainter& painter) {
        painter.strokePath(art::closedPath(window), QPen(art::palette::ink, letters / 20));
        art::fillOutlined(painter, art::closedPath(grown(text.boundingRect(), letters / 2.5)), Qt::white, letters / 20);
        painter.fillPath(text, art::palette::ink);
    }};
}

std::vector<Page> posterKey(const Illustration& key, int sheets, const Settings& settings, const QString& name) {
    Flow flow(Part::Poster, sizeOf(settings.paper), settings.lowInk);
    flow.title(QObject::tr("The poster"), translated(Text("{} sheets at true size", sheets)));
    flow.paragraph(
        QObject::tr("Print at 100%, and start with sheet A1. Trim the white margin from the left and the top "
                    "of each further sheet, and glue it over its neighbours so that its edges meet the "
                    "ticks in their margins. Neighbours share 10 mm of the picture."));
    flow.picture(key, flow.height() - flow.length() - 8);
    std::vector<Page> pages = flow.pages();
    addFooters(pages, name);
    return pages;
}

} // namespace

Pages posterOf(const Tableau& tableau, const Illustration& overview, double scale, const Settings& settings,
               const QString& name) {
    if (tableau.things.empty()) {
        return {};
    }
    const QSizeF poster = tableau.extent.size() * scale;
    const double margin = std::max(settings.margin, 10.0);
    const Text size("{} by {} mm", qRound(poster.width()), qRound(poster.height()));
    if (settings.onePagePoster) {
        const QSizeF paper = (poster + QSizeF(2 * margin, 2 * margin)).expandedTo({210, 150});
        if (std::max(paper.width(), paper.height()) > longestPage) {
            return tl::unexpected(Text("the poster measures {}, and no page can be longer than {} mm; choose smaller "
                                       "pieces, or a poster of several sheets",
                                       size, qRound(longestPage)));
        }
        const QRectF frame = centred(poster).translated(QRectF({}, paper).center());
        Page page = posterSheet(tableau, scale, {{}, poster}, paper, frame);
        addRulers(page, name, translated(size));
        return std::vector{page};
    }

    const Tiling upright(poster, sizeOf(settings.paper), margin);
    const Tiling sideways(poster, sizeOf(settings.paper).transposed(), margin);
    const Tiling& tiling = sideways.columns * sideways.rows < upright.columns * upright.rows ? sideways : upright;
    if (tiling.columns * tiling.rows > mostPosterSheets) {
        return tl::unexpected(Text("the poster measures {} and would take {} sheets, where the most is {}; choose "
                                   "smaller pieces or larger paper",
                                   size, tiling.columns * tiling.rows, mostPosterSheets));
    }
    std::vector<Page> sheets;
    std::vector<Item> key{{overview.drawing, -tableau.extent.topLeft() * scale, scale}};
    for (int row = 0; row < tiling.rows; ++row) {
        for (int column = 0; column < tiling.columns; ++column) {
            Page page = posterSheet(tableau, scale, tiling.windowOf(column, row), tiling.paper, tiling.frame);
            if (!page.items.empty()) {
                page.guides.push_back(joinMarks(tiling, column, row));
                addRulers(page, name, QObject::tr("Poster · sheet %1").arg(sheetName(column, row)));
                sheets.push_back(std::move(page));
                key.push_back(namedWindow(tiling.windowOf(column, row), sheetName(column, row)));
            }
        }
    }
    if (sheets.size() == 1) {
        return sheets;
    }
    const QRectF all = tiling.windowOf(0, 0) | tiling.windowOf(tiling.columns - 1, tiling.rows - 1);
    std::vector<Page> pages = posterKey({grouped(key), all}, static_cast<int>(sheets.size()), settings, name);
    std::ranges::move(sheets, std::back_inserter(pages));
    return pages;
}

} // namespace tilewright::print
