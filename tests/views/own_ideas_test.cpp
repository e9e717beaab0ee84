#include "model/catan/regions.h"
#include "tests/support/property_rows.h"
#include "tests/support/window_driver.h"
#include "views/art/carcassonne/tile_pixmaps.h"
#include "views/print/kit.h"

#include <QPushButton>

using namespace tilewright;
using namespace tilewright::testing;

namespace {

const QByteArray oneTile =
    "format: 1\ngame: carcassonne\nsets: [base]\ntiles: [{id: t, count: 2, features: [{kind: road, edges: [S, E]}]}]\n";

print::Kit kitOf(const Document& document, print::Part part) {
    return print::kitOf(document.scenario(), document.library(), {.parts = {part}}).value();
}

QString ruleSheetOf(const Document& document) {
    QStringList words;
    for (const print::Page& page : kitOf(document, print::Part::Rules).pages) {
        std::ranges::transform(page.items, std::back_inserter(words), &print::Item::words);
    }
    return words.join(' ');
}

} // namespace

class OwnIdeasTest : public QObject {
    Q_OBJECT

    QTemporaryDir home_;

    QString redPicture() const {
        QImage image(900, 700, QImage::Format_RGB32);
        image.fill(Qt::red);
        image.save(home_.filePath("red.png"));
        return home_.filePath("red.png");
    }

private slots:
    void initTestCase() { useHome(home_); }

    void aNewEdgeIsDrawnCheckedAndExplained() {
        WindowDriver driver(oneTile);
        pressRow(driver, "Add an edge of my own");
        setRow(driver, "Edge 1", "Moor");
        setRow(driver, "A tile, finished", 4);
        driver.clickTab("Tiles");
        driver.pick("Moor");
        driver.drag(*driver.find<views::Canvas>("tile"), {22.5, 1}, {1, 22.5});

        const auto& set = driver.window.document().as<carcassonne::Scenario>();
        const carcassonne::Feature* moor = featureOn(*set.tiles[0], carcassonne::Side::W);
        QVERIFY(moor != nullptr && moor->ownId() == "moor" && moor->sides.size() == 2);
        QVERIFY(fileFrom(textOf({set})).scenario == driver.window.document().scenario());
        QVERIFY(ruleSheetOf(driver.window.document()).contains("It scores 4 a tile then"));
        // Two corners cannot close on each other.
        QTRY_VERIFY_WITH_TIMEOUT(driver.hasProblem("feature-unclosable"), 60'000);
        pressRow(driver, "Remove this edge");
        QCOMPARE(set.tiles[0]->features.size(), 1U);
    }

    void aSymbolShowsItsIconOrTheDesignersPicture() {
        WindowDriver driver(oneTile);
        const Document& document = driver.window.document();
        const auto face = [&] {
            return art::tilePixmap(*document.as<carcassonne::Scenario>().tiles[0], 180,
                                   {.library = &document.library().forCarcassonne})
                .toImage();
        };
        driver.pick("New Symbol…");
        QTest::keyClicks(driver.find<QDialog>()->findChild<QLineEdit*>(), "Zigzag\r");
        setRow(driver, "Sits on", 1);
        driver.drag(*driver.find<views::Canvas>("tile"), {22.5, 43}, {22.5, 43});
        QVERIFY(rowsCalled(panelWith(driver, "Tool in hand"), "Remove this symbol").isEmpty());
        const QImage initials = face();
        setRow(driver, "Icon", 1);
        QVERIFY(face() != initials);

        const auto redPixels = [&] {
            const QImage image = face();
            return std::ranges::count_if(std::span(reinterpret_cast<const QRgb*>(image.constBits()), 180 * 180),
                                         [](QRgb pixel) { return qRed(pixel) > 240 && qGreen(pixel) < 20; });
        };
        QCOMPARE(redPixels(), 0);
        answerWithFile(redPicture());
        QTreeView& panel = panelWith(driver, "Icon");
        const QModelIndex icon = rowCalled(panel, "Icon");
        pressRow(panel, icon.siblingAtRow(icon.row() + 1));
        QCOMPARE_GT(redPixels(), 300);
        QVERIFY(fileFrom(textOf(document.file())).scenario == document.scenario());
    }

    void ownComponentsAreListedAndPrinted() {
        WindowDriver driver(oneTile);
        pressRow(driver, "Add a token or card");
        setRow(driver, "Component 1", "Toll <pass>");
        QTreeView& panel = panelWith(driver, "Kind");
        const QModelIndex kind = rowCalled(panel, "Kind");
        panel.model()->setData(kind.siblingAtColumn(1), 1);
        panel.model()->setData(kind.sibling(kind.row() + 1, 1), 5);
        QVERIFY(ruleSheetOf(driver.window.document()).contains("5 × Toll <pass> (card)"));
        QCOMPARE(kitOf(driver.window.document(), print::Part::Tokens).pages.front().cuts.size(), 5U);
    }

    void fogFillsItsPoolAndThePrintedMapDoesNotShowWhatIsDrawnBeneath() {
        MapDriver driver(smallIsland +
                         "  - {at: [3, 1], terrain: gold, number: 3}\nregions: [{name: Mist, cells: [[3, 1]]}]\n");
        pressRow(driver, "Fog", Qt::Key_Space);
        QVERIFY(driver.map().regions[0]->pool.hexes == std::vector<catan::HexKind>{{catan::Terrain::Gold}});
        const auto printedMap = [&] {
            return imageOf(kitOf(driver.window.document(), print::Part::Map).pages.front(), 2);
        };
        const QImage before = printedMap();
        driver.window.document().edit<catan::Scenario>({}, [](auto& next) { next.hexes.put({{3, 1}}); });
        QCOMPARE(printedMap(), before);
    }
};

QTEST_MAIN(OwnIdeasTest)
#include "own_ideas_test.moc"
