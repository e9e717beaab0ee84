#include "tests/views/print/printed.h"
#include "views/print/parts.h"
#include "views/print/vision.h"

#include <QTest>

using namespace tilewright;
using namespace tilewright::print;
using namespace tilewright::testing;

namespace {

constexpr double tolerance = 0.2;

bool isInked(const QImage& image, QPoint pixel) {
    return image.valid(pixel) && qBlue(image.pixel(pixel)) < 225;
}

/// The bounds in millimetres of each patch of ink that is large enough to be a piece, in reading order.
QList<QRectF> piecesOn(const Pdf& pdf, int page) {
    constexpr double scale = 2;
    QImage image = pdf.picture(page, scale);
    QList<QRectF> pieces;
    for (int index = 0; index < image.width() * image.height(); ++index) {
        QRect bounds;
        for (QList<QPoint> open{{index % image.width(), index / image.width()}}; !open.isEmpty();) {
            if (const QPoint pixel = open.takeLast(); isInked(image, pixel)) {
                image.setPixel(pixel, qRgb(255, 255, 255));
                bounds |= QRect(pixel, pixel);
                open << pixel + QPoint(1, 0) << pixel - QPoint(1, 0) << pixel + QPoint(0, 1) << pixel - QPoint(0, 1);
            }
        }
        if (std::min(bounds.width(), bounds.height()) > 15 * scale) {
            pieces << QRectF(QPointF(bounds.topLeft()) / scale, QSizeF(bounds.size()) / scale);
        }
    }
    return pieces;
}

/// Where a test first and last holds along a line, in millimetres, on a picture of ten pixels to one.
std::pair<double, double> spanOf(const QRectF& piece, Qt::Orientation way, const std::function<bool(QPoint)>& holds) {
    const bool across = way == Qt::Horizontal;
    const auto at = [&](int along) {
        return across ? QPoint(along, qRound(piece.center().y() * 10)) : QPoint(qRound(piece.center().x() * 10), along);
    };
    int first = qRound((across ? piece.left() : piece.top()) * 10) - 10;
    int last = qRound((across ? piece.right() : piece.bottom()) * 10) + 10;
    while (first < last && !holds(at(first))) {
        ++first;
    }
    while (first < last && !holds(at(last))) {
        --last;
    }
    return {first / 10.0, last / 10.0};
}

QPointF centreOf(const QImage& fine, const QRectF& piece) {
    const auto middle = [&](Qt::Orientation way) {
        const auto [first, last] = spanOf(piece, way, [&](QPoint pixel) { return isInked(fine, pixel); });
        return (first + last + 0.1) / 2;
    };
    return {middle(Qt::Horizontal), middle(Qt::Vertical)};
}

bool isNear(double actual, double expected) {
    const bool near = std::abs(actual - expected) <= tolerance + 1e-9;
    if (!near) {
        qWarning("%.2f is not %.2f", actual, expected);
    }
    return near;
}

using Counts = std::map<QString, int>;

Counts countsOf(const AnyScenario& scenario, Part part, const std::optional<QStringList>& boxes = {}) {
    const Settings settings{.parts = {part}, .onlyMissing = boxes.has_value()};
    const files::Library library = libraryOwning(scenario, boxes.value_or(QStringList()));
    const auto game = std::visit([&](const auto& value) { return partsOf(value, library, settings); }, scenario);
    Counts counts;
    for (const Cutout& cutout : part == Part::Tiles   ? game->tiles()
                                : part == Part::Cards ? game->cards()
                                                      : game->tokens()) {
        if (cutout.copies > 0) {
            counts[cutout.name] += cutout.copies;
        }
    }
    return counts;
}

int totalOf(const Counts& counts) {
    return std::accumulate(counts.begin(), counts.end(), 0,
                           [](int sum, const auto& each) { return sum + each.second; });
}

} // namespace

class SheetsTest : public QObject {
    Q_OBJECT

private slots:
    void piecesAreTrueSizeInsideTheMargins_data() {
        QTest::addColumn<bool>("hexes");
        QTest::addColumn<Paper>("paper");
        QTest::addColumn<double>("bleed");
        for (const bool hexes : {false, true}) {
            for (const Paper paper : every<Paper>) {
                for (const double bleed : {0, 2, 3}) {
                    QTest::addRow("%s, %s, bleed %g", hexes ? "hexes" : "tiles", labelOf(paper), bleed)
                        << hexes << paper << bleed;
                }
            }
        }
    }

    void piecesAreTrueSizeInsideTheMargins() {
        QFETCH(const bool, hexes);
        QFETCH(const Paper, paper);
        QFETCH(const double, bleed);
        const AnyScenario scenario = hexes ? AnyScenario(mapOf(4)) : meadows(12);
        const double size = hexes ? 79 : 45;
        Settings settings{
            .paper = paper, .parts = {Part::Tiles}, .bleed = bleed, .gutter = 3, .marks = CropMarks::None};
        const Pdf plain(scenario, settings);
        settings.marks = CropMarks::Lines;
        const QImage art = plain.picture(1, 10);
        const QImage marked = Pdf(scenario, settings).picture(1, 10);
        const QList<QRectF> pieces = piecesOn(plain, 1);
        QCOMPARE(pieces.size(), hexes ? 4 : 12);
        for (const QRectF& piece : pieces) {
            const auto [left, right] = spanOf(piece, Qt::Horizontal, [&](QPoint at) { return isInked(art, at); });
            QVERIFY(isNear(right + 0.1 - left, size + 2 * bleed));
            const auto isCut = [&](QPoint at) { return qGray(art.pixel(at)) - qGray(marked.pixel(at)) > 35; };
            for (const Qt::Orientation way : hexes ? QList{Qt::Horizontal} : QList{Qt::Horizontal, Qt::Vertical}) {
                const auto [first, last] = spanOf(piece, way, isCut);
                QVERIFY(isNear(last - first, size));
            }
            QVERIFY(grown({{}, sizeOf(paper)}, -9.5).contains(piece));
        }
    }

    void sheetsAreFull_data() {
        QTest::addColumn<bool>("hexes");
        QTest::addColumn<Settings>("settings");
        QTest::addColumn<int>("count");
        const auto row = [](const char* name, bool hexes, const Settings& settings, int count) {
            QTest::newRow(name) << hexes << settings << count;
        };
        row("A4 without bleed", false, {.bleed = 0}, 24);
        row("Letter without bleed", false, {.paper = Paper::Letter, .bleed = 0}, 20);
        row("A4", false, {}, 15);
        row("Letter", false, {.paper = Paper::Letter}, 15);
        row("A4, narrow margins", false, {.margin = 5}, 20);
        row("Letter, narrow margins", false, {.paper = Paper::Letter, .margin = 5}, 20);
        row("straight cuts", true, {.bleed = 0}, 5);
        row("a grid", true, {.bleed = 0, .hexLayout = HexLayout::Grid}, 6);
        row("a grid with bleed", true, {.margin = 5, .hexLayout = HexLayout::Grid}, 6);
    }

    void sheetsAreFull() {
        QFETCH(const bool, hexes);
        QFETCH(Settings, settings);
        settings.parts = {Part::Tiles};
        const Kit kit = kitFrom(hexes ? AnyScenario(mapOf(30)) : meadows(30), settings);
        QTEST(static_cast<int>(kit.pages.front().cuts.size()), "count");
    }

    void smallPiecesFillTheGapsThatLargeOnesLeave() {
        const auto kitOfParts = [](int cards, int tokens) {
            carcassonne::Scenario set = meadows(1);
            for (int index = 0; index < std::max(cards, tokens); ++index) {
                set.about.components.push_back({"Event", ComponentShape::Card, index < cards ? 1 : 0});
                set.about.components.push_back({"Token", ComponentShape::Token, index < tokens ? 1 : 0});
            }
            return kitFrom(set, {.parts = {Part::Tokens}});
        };
        // A sheet takes three rows of three cards, or nine rows of six tokens.
        QCOMPARE(kitOfParts(8, 1).sheets(), 1);
        const Kit kit = kitOfParts(8, 36);
        QCOMPARE(kit.sheets(), 2);
        QCOMPARE(kit.pages[0].cuts.size() + kit.pages[1].cuts.size(), 44U);
        for (const Page& page : kit.pages) {
            for (const QPainterPath& cut : page.cuts) {
                const QRectF inked = grown(cut.boundingRect(), 1.99);
                QVERIFY(grown({{}, page.size}, -10).contains(inked));
                QCOMPARE(std::ranges::count_if(page.cuts,
                                               [&](const QPainterPath& other) {
                                                   return grown(other.boundingRect(), 1.99).intersects(inked);
                                               }),
                         1);
            }
        }
    }

    void aLoneTokenSharesASheet() {
        carcassonne::Scenario set = meadows(7);
        set.about.components = {{"Eye"}};
        const Kit kit = kitFrom(set, {.parts = {Part::Tiles, Part::Tokens}});
        QCOMPARE(kit.sheets(), 1);
        QCOMPARE(kit.pages.front().cuts.size(), 8U);
        QCOMPARE(kitFrom(set, {.parts = {Part::Tiles}}).pages.front().cuts.size(), 7U);

        const Drawing blank = [](QPainter&) {};
        const Outline disc{Shape::Circle, 25};
        const Pages folded =
            sheetsOf({{"Flat", disc, 1, blank}, {"Turned", disc, 3, blank, blank, true}}, Part::Tokens, {}, {});
        QCOMPARE(folded->size(), 1U);
        QCOMPARE(folded->front().cuts.size(), 4U);
    }

    void noCutThroughHexesCrossesAnother() {
        const Kit kit = kitFrom(mapOf(5), {.parts = {Part::Tiles}, .bleed = 0});
        const std::vector<QPainterPath>& hexes = kit.pages.front().cuts;
        for (const QPainterPath& hex : hexes) {
            for (int side = 0; side < 6; ++side) {
                const QLineF cut(hex.elementAt(side), hex.elementAt(side + 1));
                for (const QPainterPath& other : hexes) {
                    const QPointF offset = other.boundingRect().center() - cut.p1();
                    QVERIFY(std::abs(offset.x() * cut.dy() - offset.y() * cut.dx()) / cut.length() > 39.49);
                }
            }
        }
    }

    void everyCutKeepsAGuideWhenTheMarginsAreGone() {
        const Settings bare{.parts = {Part::Tiles}, .bleed = 0, .marks = CropMarks::None};
        const QImage art = Pdf(meadows(24), bare).picture(1, 10);
        const Settings crossed{.parts = {Part::Tiles}, .bleed = 0};
        const QImage marked = Pdf(meadows(24), crossed).picture(1, 10);
        const auto kit = kitFrom(meadows(24), crossed);
        for (const QPainterPath& cut : kit.pages.front().cuts) {
            const QRect alongTheTop =
                QRectF(cut.boundingRect().topLeft() * 10 + QPointF(5, -2), QSizeF(10, 4)).toRect();
            QVERIFY(differenceOf(art.copy(alongTheTop), marked.copy(alongTheTop)) > 10);
        }
    }

    void backsLieBehindTheirFronts_data() {
        QTest::addColumn<Flip>("flip");
        QTest::addColumn<QPointF>("offset");
        QTest::newRow("long edge") << Flip::LongEdge << QPointF();
        QTest::newRow("short edge") << Flip::ShortEdge << QPointF();
        QTest::newRow("a printer that is off") << Flip::LongEdge << QPointF(1.5, -0.7);
    }

    void backsLieBehindTheirFronts() {
        QFETCH(const Flip, flip);
        QFETCH(const QPointF, offset);
        const Pdf pdf(meadows(4), {.parts = {Part::Tiles, Part::Backs},
                                   .gutter = 3,
                                   .marks = CropMarks::None,
                                   .flip = flip,
                                   .offsetX = offset.x(),
                                   .offsetY = offset.y()});
        const QImage front = pdf.picture(1, 10);
        const QImage back = pdf.picture(2, 10);
        const QList<QRectF> backs = piecesOn(pdf, 2);
        QCOMPARE(backs.size(), 4);
        for (const QRectF& piece : piecesOn(pdf, 1)) {
            const QPointF at = centreOf(front, piece);
            const QPointF wanted =
                offset + (flip == Flip::LongEdge ? QPointF(210 - at.x(), at.y()) : QPointF(at.x(), 297 - at.y()));
            const auto behind = std::ranges::find_if(backs, [&](const QRectF& each) { return each.contains(wanted); });
            QVERIFY(behind != backs.end());
            QVERIFY(isNear(centreOf(back, *behind).x(), wanted.x()) && isNear(centreOf(back, *behind).y(), wanted.y()));
        }
    }

    void aFoldBringsEachBackOntoItsFront() {
        const Pdf pdf(meadows(2),
                      {.parts = {Part::Tiles, Part::Backs}, .gutter = 3, .marks = CropMarks::None, .flip = Flip::Fold});
        const QImage sheet = pdf.picture(1, 10);
        const QList<QRectF> pieces = piecesOn(pdf, 1);
        QCOMPARE(pieces.size(), 4);
        QVERIFY(isNear(centreOf(sheet, pieces[0]).x(), centreOf(sheet, pieces[2]).x()));
        QVERIFY(isNear(centreOf(sheet, pieces[0]).y() + centreOf(sheet, pieces[2]).y(), 297));
    }

    void readingMatterNeverPushesABackOntoTheWrongSheet() {
        const Kit kit =
            kitFrom(mapFrom(fullIsland), {.parts = {Part::Map, Part::Test, Part::Tiles, Part::Tokens, Part::Backs}});
        for (std::size_t index = 0; index < kit.pages.size(); ++index) {
            const Face face = kit.pages[index].face;
            QVERIFY(index % 2 == 0 ? face != Face::Back : face != Face::Front);
        }
    }

    void theRulerMeasuresFourInchesOnBothAxes() {
        const QImage sheet = Pdf(meadows(1), {.parts = {Part::Tiles}}).picture(1, 10);
        const auto length = [&](QPoint start, QPoint step) {
            int pixels = 0;
            const QPoint aside = step.transposed();
            for (QPoint at = start; isInked(sheet, at) || isInked(sheet, at + aside) || isInked(sheet, at - aside);
                 at += step) {
                ++pixels;
            }
            return pixels / 10.0;
        };
        QVERIFY(isNear(length({120, 2902}, {1, 0}), 101.6));
        QVERIFY(isNear(length({68, 2849}, {0, -1}), 101.6));
    }

    void aPieceTooLargeForThePaperIsToldWhatWouldFit() {
        const AnyScenario map = mapOf(1);
        const auto kit = kitOf(map, libraryOwning(map), {.parts = {Part::Tiles}, .hexSize = 200});
        QVERIFY(!kit);
        QVERIFY(translated(kit.error()).endsWith("the largest that fits is 186 mm, and A3 paper would take this one"));
    }

    void theKitHasTheTokensOfEveryCatanModule() {
        const Counts counts = countsOf(mapFrom(fullIsland), Part::Tokens);
        const Counts some{{"number 5", 2},
                          {"harbour 2:1 ore", 1},
                          {"fishing 3", 1},
                          {"Camps", 6},
                          {"Barbarians", 10 * 3},
                          {"1 gold", 25},
                          {"5 gold", 15},
                          {"District of player 4", 6},
                          {"Harbour of player 1", 1},
                          {"Knight of player 2", 6},
                          {"1 fish", 11},
                          {"2 fish", 10},
                          {"3 fish", 8},
                          {"old boot", 1},
                          {"Knighthood", 14},
                          {"Swift Knight", 4},
                          {"Treason", 4},
                          {"Intrigue", 4}};
        for (const auto& [name, count] : some) {
            QVERIFY2(counts.contains(name) && counts.at(name) == count, qPrintable(name));
        }
        QVERIFY(!counts.contains("District of player 5") && !counts.contains("Robber"));
        QCOMPARE(totalOf(countsOf(mapFrom(fullIsland), Part::Cards)), 95 + 36 + 54);
        QCOMPARE(totalOf(countsOf(mapOf(1), Part::Cards)), 95 + 25);
    }

    void ownedBoxesLeaveOnlyWhatIsMissing() {
        const catan::Scenario map = mapFrom(fullIsland);
        const QStringList boxes{"base", "seafarers", "cities-and-knights", "traders-and-barbarians"};
        QCOMPARE(countsOf(map, Part::Tiles, boxes), (Counts{{"volcano", 2}}));
        Counts tokens{{"fishing 3", 1}};
        for (const QString player : {"1", "2", "3", "4"}) {
            tokens.insert({{"District of player " + player, 6},
                           {"Harbour of player " + player, 1},
                           {"Wall of player " + player, 4}});
        }
        QCOMPARE(countsOf(map, Part::Tokens, boxes), tokens);
        QVERIFY(Pdf(map, {.parts = {Part::Rules}, .onlyMissing = true}, boxes).text().contains("use a camel"));
    }

    void officialTilesAreLeftOutAndFanTilesAreNot() {
        const auto set =
            tileSetFrom("modules: [castle-lords]\nsets: [base, castle-lords]\ntiles: [{id: own, count: 7}]");
        QCOMPARE(totalOf(countsOf(set, Part::Tiles)), 72 + 4 + 7);
        QCOMPARE(totalOf(countsOf(set, Part::Tiles, QStringList())), 4 + 7);
    }

    void theKingsTokensFollowTheModules() {
        QCOMPARE(countsOf(tileSetFrom("modules: [return-of-the-king]\nsets: [return-of-the-king]"), Part::Tokens),
                 (Counts{{"Eye", 1}}));
        QCOMPARE(countsOf(tileSetFrom("modules: [return-of-the-king, river, siege, apothecaries-and-tithes]\n"
                                      "sets: [river, return-of-the-king]"),
                          Part::Tokens),
                 (Counts{{"Eye", 1}, {"Pennant", 1}, {"Cathar", 1}, {"Herb", 1}}));
    }

    void thePosterIsTrueSizeOnOnePageOrOverlappingSheets() {
        const catan::Scenario row = mapOf(6, catan::Terrain::Sea);
        const QList<QRectF> whole = piecesOn(Pdf(row, {.parts = {Part::Poster}, .onePagePoster = true}), 1);
        QCOMPARE(whole.size(), 1);
        QVERIFY(std::abs(whole.front().width() - 6 * 79) < 1);

        const Pdf tiled(row, {.parts = {Part::Poster}});
        QVERIFY(tiled.text().contains("2 sheets at true size") && tiled.text().contains("sheet A2"));
        // A sheet on its side shows 277 mm, of which the last 10 are the next one's first.
        const QImage end = tiled.picture(2, 10).copy(2772, 200, 96, 1700);
        const QImage start = tiled.picture(3, 10).copy(102, 200, 96, 1700);
        QVERIFY(darknessOf(end) > 0.1);
        QVERIFY(differenceOf(end, start) < 0.5);
    }

    void lowInkCoversLessThanATenthOfEveryPage() {
        const Settings settings{.parts = {Part::Rules, Part::Map, Part::Tiles, Part::Tokens, Part::Backs},
                                .lowInk = true,
                                .bleed = 0,
                                .hexLayout = HexLayout::Grid};
        for (const AnyScenario& scenario :
             {AnyScenario(mapFrom(fullIsland)), AnyScenario(tileSetFrom("sets: [base, return-of-the-king]"))}) {
            for (const Page& page : kitFrom(scenario, settings).pages) {
                const double ink = darknessOf(imageOf(page, 4));
                QVERIFY2(ink < 0.1, qPrintable(QString("%1: %2").arg(labelOf(page.part)).arg(ink)));
            }
        }
    }

    void terrainsDifferWithoutColour() {
        for (const Vision vision : {Vision::Grey, Vision::NoGreen}) {
            std::vector<QImage> seen;
            for (const catan::Terrain terrain : every<catan::Terrain>) {
                const Kit kit = kitFrom(mapOf(1, terrain), {.format = Format::Images, .parts = {Part::Tiles}});
                const QImage hex = asSeenWith(vision, imageOf(kit.pages.front(), 2)).copy(30, 45, 105, 100);
                for (const QImage& other : seen) {
                    QVERIFY2(differenceOf(hex, other) > 12, labelOf(terrain));
                }
                seen.push_back(hex);
            }
        }
    }
};

QTEST_MAIN(SheetsTest)
#include "sheets_test.moc"
