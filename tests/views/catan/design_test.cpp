#include "model/catan/set_ups.h"
#include "model/files/boxes_file.h"
#include "tests/support/program.h"
#include "tests/support/property_rows.h"
#include "tests/support/small_maps.h"
#include "tests/support/window_driver.h"
#include "views/art/palette.h"
#include "views/catan/design/box_dialog.h"
#include "views/catan/design/boxes_panel.h"
#include "views/catan/design/overlay_marks.h"
#include "views/catan/design/proposal_dialog.h"
#include "views/catan/design/set_up_dialog.h"

#include <QAbstractItemModelTester>
#include <QJsonArray>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QTreeWidget>

using namespace tilewright;
using namespace tilewright::testing;
using catan::Cell;
using catan::Corner;
using catan::CornerName;
using catan::Terrain;

namespace {

constexpr int patience = 120'000;

QByteArray flowerFile(const QByteArray& keys = {}, const QByteArrayList& hexes = {}) {
    return "format: 1\ngame: catan\n" + flowerText(keys, hexes);
}

QString hintAt(MapDriver& driver, const catan::Place& place) {
    driver.hover(Cell{2, 2});
    driver.hover(place);
    return driver.window.findChild<QLabel*>("hint")->text();
}

void tick(QAbstractButton* box) {
    QTest::mouseClick(box, Qt::LeftButton, {}, {8, box->height() / 2});
}

void enter(QSpinBox* box, const QString& text) {
    box->selectAll();
    QTest::keyClicks(box, text);
}

/// What the dialog says once its work is done.
QString outcomeOf(const QDialog& dialog) {
    const auto* outcome = dialog.findChild<QLabel*>("outcome");
    return QTest::qWaitFor([&] { return outcome->text() != "Working…"; }, patience) ? outcome->text() : QString();
}

} // namespace

class CatanDesignToolsTest : public QObject {
    Q_OBJECT

    QTemporaryDir home_;

private slots:
    void initTestCase() { useHome(home_); }

    void cleanup() {
        QFile::remove(files::boxesPath());
        // A window starts with its docks as the last one left them, which may hide Properties behind Boxes.
        QSettings().clear();
    }

    void eachOverlayDrawsAndExplains() {
        MapDriver driver(flowerFile("modules: [cities-and-knights, fishermen, districts]",
                                    {"at: [0, 2], terrain: desert, camp: true, barbarians: 3"}));
        const QImage plain = driver.canvas().grab().toImage();
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5, Qt::Key_0}) {
            driver.press(key, Qt::AltModifier);
            QCOMPARE(driver.canvas().grab().toImage() == plain, key == Qt::Key_0);
        }
        driver.press(Qt::Key_1, Qt::AltModifier);
        QVERIFY(hintAt(driver, Corner{{1, 1}, CornerName::N}).endsWith("takes 9 cards in 36 rolls"));
        driver.press(Qt::Key_2, Qt::AltModifier);
        QVERIFY(hintAt(driver, Cell{1, 0}).endsWith("Lumber has 10 pips; its fair share is 8.0"));
        driver.press(Qt::Key_4, Qt::AltModifier);
        QVERIFY(hintAt(driver, Cell{1, 1}).contains("2 more barbarians"));
        driver.press(Qt::Key_5, Qt::AltModifier);
        QVERIFY(hintAt(driver, Cell{1, 1}).contains("An island of 8 hexes"));
    }

    void everyColourOfAnOverlayStandsOutOnAnyGround() {
        const auto hasLightAndDark = [](const QImage& image) {
            int darkest = 255;
            int lightest = 0;
            for (int pixel = 0; pixel < image.width() * image.height(); ++pixel) {
                const int grey = qGray(image.pixel(pixel % image.width(), pixel / image.width()));
                darkest = std::min(darkest, grey);
                lightest = std::max(lightest, grey);
            }
            return lightest - darkest > 80;
        };
        for (const QColor& colour : art::palette::players) {
            // A chip on its own colour, so small that it is only a dot.
            QImage image(400, 200, QImage::Format_RGB32);
            image.fill(colour);
            QPainter painter(&image);
            painter.setRenderHint(QPainter::Antialiasing);
            views::drawChips(painter, {{{20, 20}, "5", colour, 6}}, image.rect());
            QVERIFY2(hasLightAndDark(image), qPrintable(colour.name()));

            // A bar and a swatch, in a legend without a word.
            for (const std::optional<double> bar : {std::optional(1.0), std::optional<double>()}) {
                painter.resetTransform();
                painter.fillRect(image.rect(), Qt::black);
                views::drawLegend(painter, {{}, {}, {{colour, {}, bar}}}, image.rect());
                QVERIFY2(hasLightAndDark(image), qPrintable(colour.name()));
            }
        }
    }

    void theLavaOverlayFollowsAVolcanosTurnAndNumber() {
        MapDriver driver(flowerFile("modules: [volcano]", {"at: [1, 1], terrain: volcano, number: 2"}));
        const Corner top{{1, 1}, CornerName::N};
        driver.press(Qt::Key_3, Qt::AltModifier);
        QVERIFY(hintAt(driver, top).endsWith("once in 36 rolls"));
        driver.press(Qt::Key_V, Qt::ShiftModifier);
        driver.click(Cell{1, 1});
        QVERIFY(hintAt(driver, top).endsWith("No roll sends lava here"));
        driver.hover(Cell{1, 1});
        driver.press(Qt::Key_9);
        QVERIFY(hintAt(driver, top).endsWith("once in 36 rolls"));
    }

    void balanceShowsBothScoresAndIsOneUndoStep() {
        MapDriver driver(
            flowerFile("", {"at: [2, 0], terrain: hills, number: 8", "at: [2, 2], terrain: forest, number: 5"}));
        const catan::Scenario before = driver.map();
        QVERIFY(driver.hasProblem("red-numbers-adjacent"));
        driver.press(Qt::Key_B, Qt::ControlModifier);
        auto* dialog = driver.find<views::ProposalDialog>();
        QVERIFY(outcomeOf(*dialog).contains("on the table"));
        const QTreeWidgetItem* total =
            dialog->findChild<QTreeWidget*>("scores")->findItems("Unevenness in all", {}).at(0);
        QVERIFY(total->text(2).toDouble() < total->text(1).toDouble());
        QVERIFY(driver.map() == before);
        QTest::keyClick(dialog, Qt::Key_Return);
        QVERIFY(!driver.hasProblem("red-numbers-adjacent"));
        driver.undo();
        QVERIFY(driver.map() == before);
    }

    void balanceMovesWhatIsTickedAndPointsOutALopsidedSet() {
        MapDriver driver(
            flowerFile("", {"at: [2, 0], terrain: hills, number: 8", "at: [2, 1], terrain: fields, number: 6"}));
        const catan::Scenario before = driver.map();
        driver.press(Qt::Key_B, Qt::ControlModifier);
        auto* dialog = driver.find<views::ProposalDialog>();
        tick(dialog->findChild<QAbstractButton*>("move-terrain"));
        QVERIFY(outcomeOf(*dialog).contains("on the table"));
        QVERIFY(dialog->findChild<QLabel*>("lopsided")->text().contains("4 of the 6 numbers are red"));
        QTest::keyClick(dialog, Qt::Key_Return);
        QVERIFY(driver.map() != before);
        QVERIFY(std::ranges::equal(driver.map().hexes, before.hexes, {}, &catan::Hex::terrain, &catan::Hex::terrain));
    }

    void generateKeepsTheDesignersRules() {
        MapDriver driver(flowerFile("victory_points: 7\nprices: {road: {ore: 1}}\npacks: [dry-roll]\n"
                                    "options: {base: {robber: false}, dry-roll: {pennies-a-card: 3}}\n"
                                    "played_rules: [{name: Toll, when: rolled, do: {score: 1}}]"));
        const catan::Scenario old = driver.map();
        driver.press(Qt::Key_G, Qt::ControlModifier);
        const auto* dialog = driver.find<views::ProposalDialog>();
        outcomeOf(*dialog);
        QTest::mouseClick(dialog->findChild<QPushButton*>("apply"), Qt::LeftButton);
        const catan::Scenario& next = driver.map();
        QVERIFY(next.hexes != old.hexes && next.victoryPoints == 7 && next.options == old.options);
        QVERIFY(next.own == old.own && next.prices == old.prices && next.packs == old.packs &&
                next.settings == old.settings);
    }

    void generateNamesAnImpossibleRequestAndThenMakesALegalMap() {
        MapDriver driver("format: 1\ngame: catan\n");
        driver.press(Qt::Key_G, Qt::ControlModifier);
        const auto* dialog = driver.find<views::ProposalDialog>();
        auto* apply = dialog->findChild<QPushButton*>("apply");
        enter(dialog->findChild<QSpinBox*>("players"), "6");
        tick(dialog->findChild<QAbstractButton*>("volcano"));
        tick(dialog->findChild<QAbstractButton*>("districts"));
        QVERIFY(dialog->findChild<QAbstractButton*>("fishermen")->isChecked());
        enter(dialog->findChild<QSpinBox*>("volcanoes"), "11");
        QVERIFY(outcomeOf(*dialog).contains("11 volcanoes need 11 different numbers"));
        QVERIFY(!apply->isEnabled());

        enter(dialog->findChild<QSpinBox*>("volcanoes"), "3");
        const QString outcome = outcomeOf(*dialog);
        QTest::mouseClick(apply, Qt::LeftButton);
        QVERIFY(driver.map().victoryPoints >= 15 &&
                outcome.contains(QString("played to %1 points").arg(driver.map().victoryPoints)));
        QVERIFY(driver.window.document().isLegal());
        QCOMPARE(std::ranges::count(driver.map().hexes, Terrain::Volcano, &catan::Hex::terrain), 3);
        QCOMPARE(std::ranges::count_if(driver.map().hexes, &catan::Hex::camp), 4);
        driver.undo();
        QVERIFY(driver.map().hexes.empty());
    }

    void tickingAndCorrectingABoxChangesWhatIsLacking() {
        MapDriver driver(flowerFile("", {"at: [1, 1], terrain: gold, number: 3"}));
        driver.clickTab("Boxes");
        auto* panel = driver.find<views::BoxesPanel>();
        const QAbstractItemModelTester tester(panel->findChild<QTreeView*>("stock")->model());
        auto* boxes = panel->findChild<QListWidget*>("boxes");
        const auto* summary = panel->findChild<QLabel*>("stock-summary");
        QCOMPARE(summary->text(), "24 × 23 cm on the table. Tick the boxes that you own.");
        boxes->setCurrentRow(0);
        QTest::keyClick(boxes, Qt::Key_Space);
        QVERIFY(summary->text().endsWith("You lack 1 piece."));
        QCOMPARE(tester.model()->index(0, 0).data(), "Gold field hexes");
        QVERIFY(driver.hasProblem("box-short"));

        QTest::mouseClick(panel->findChild<QPushButton*>("edit-box"), Qt::LeftButton);
        auto* gold = panel->findChild<views::BoxDialog*>()->findChild<QSpinBox*>("hexes-gold");
        enter(gold, "1");
        QTest::keyClick(gold, Qt::Key_Return);
        QVERIFY(summary->text().endsWith("Your boxes hold every piece."));
        QVERIFY(!driver.hasProblem("box-short"));
        QCOMPARE(countIn(*files::loadBoxes()->owned(), Terrain::Gold), 1);
    }

    void aRegionIsPaintedNamedAndGivenAPool() {
        MapDriver driver(flowerFile());
        driver.press(Qt::Key_U);
        driver.drag(Cell{0, 1}, Cell{2, 1});
        QCOMPARE(driver.map().regions.size(), 1);
        QCOMPARE(driver.map().regions[0]->cells.size(), 3);
        QCOMPARE(driver.window.document().history().count(), 1);
        setRow(driver, "Region 1", "The Belt");
        setRow(driver, "Bonus", 2);
        pressRow(driver, "Fill it with what is drawn");
        setRow(driver, "Desert", 0);
        QCOMPARE(driver.map().regions[0]->name, "The Belt");
        QCOMPARE(driver.map().regions[0]->bonus, 2);
        QVERIFY(driver.hasProblem("pool-short"));
        driver.undo();
        QVERIFY(!driver.hasProblem("pool-short"));
    }

    void eachOfARegionsBansIsOneStep() {
        MapDriver driver(flowerFile("regions: [{name: Shore, cells: [[0, 1]]}]"));
        for (const char* ban : {"No buildings", "No robber", "Pays nothing"}) {
            pressRow(driver, ban, Qt::Key_Space);
        }
        const catan::Region& region = *driver.map().regions[0];
        QVERIFY(!region.takesBuildings && !region.takesRobber && !region.pays);
        QCOMPARE(driver.window.document().history().count(), 3);
    }

    void aPriceIsKeptOnlyWhileItDiffers() {
        MapDriver driver(flowerFile());
        QTreeView& panel = panelWith(driver, "Road");
        const auto setOre = [&](int count) {
            panel.model()->setData(panel.model()->index(4, 1, rowCalled(panel, "Road")), count);
        };
        setOre(2);
        QVERIFY(driver.map().prices == flower("prices: {road: {lumber: 1, brick: 1, ore: 2}}").prices);
        setOre(0);
        QVERIFY(driver.map().prices.empty());
    }

    void anOwnTerrainIsMadePaintedAndGivenAPicture() {
        MapDriver driver(flowerFile());
        driver.pick("New Terrain…");
        QTest::keyClicks(driver.find<QDialog>()->findChild<QLineEdit*>(), "Salt\r");
        setRow(driver, "Terrain 1", "Salt Flat");
        driver.click(Cell{2, 2});
        QVERIFY(textOf({driver.map()}).contains("{at: [2, 2], terrain: salt-flat}"));

        QImage picture(64, 48, QImage::Format_RGB32);
        picture.fill(Qt::magenta);
        QVERIFY(picture.save(home_.filePath("salt.png")));
        answerWithFile(home_.filePath("salt.png"));
        pressRow(driver, "Choose a picture…");
        driver.hover(Cell{1, 0});
        const QColor shown = driver.canvas().grab().toImage().pixelColor(
            driver.canvas().toPixels(art::positionOf(Cell{2, 2})).toPoint());
        QVERIFY2(shown.red() > 240 && shown.green() < 16 && shown.blue() > 240, qPrintable(shown.name()));

        pressRow(driver, "Remove this terrain");
        QCOMPARE(*driver.map().hexes.find({2, 2}), (catan::Hex{{2, 2}, Terrain::Desert}));
    }

    void aSetUpIsDrawnWithTheUsualTools() {
        MapDriver driver(flowerFile("players: [2, 3]"));
        pressRow(driver, "Add a set-up");
        setRow(driver, "Its target", 8);
        pressRow(driver, "Edit its map…");
        auto* dialog = driver.find<views::SetUpDialog>();
        dialog->activateWindow();
        QTRY_COMPARE(QApplication::activeWindow(), dialog);
        auto* canvas = dialog->findChild<views::MapCanvas*>();
        QTest::keyClick(canvas, Qt::Key_G, Qt::ShiftModifier);
        QTest::mouseClick(canvas, Qt::LeftButton, {}, canvas->toPixels(art::positionOf(Cell{1, 1})).toPoint());
        dialog->accept();

        QVERIFY(forPlayers(driver.map(), 2).hexes.is({1, 1}, Terrain::Gold));
        QCOMPARE(forPlayers(driver.map(), 2).victoryPoints, 8);
        QVERIFY(forPlayers(driver.map(), 3).hexes.is({1, 1}, Terrain::Desert));
        driver.undo();
        QVERIFY(driver.map().setUps.at(0).hexes.empty());
    }

    void infoGivesTheOverlaysFigures() {
        const QString path = fileWith(home_.filePath("lava.yaml"),
                                      flowerFile("modules: [volcano]\nharbours: [{edge: [1, 0, W], trade: ore}]",
                                                 {"at: [1, 1], terrain: volcano, number: 3"}));
        const Run run({"info", path, "--json"});
        QCOMPARE(run.status, 0);
        const QJsonObject info = run.json();
        QCOMPARE(info["terrain"]["forest"], 2);
        QCOMPARE(info["numbers"]["2,1"], 4);
        QCOMPARE(info["harbours"], (QJsonObject{{"ore", 1}}));
        QCOMPARE(info["islands"], 1);
        QCOMPARE(info["land_corners"], 24);
        QCOMPARE(info["lava"]["1,1"]["NE"].toDouble(), 1 / 36.0);
        QCOMPARE(info["lava"]["1,1"]["SE"], 0);
        QCOMPARE(info["resources"]["lumber"]["fair_pips"], 8);
    }

    void infoCountsTilesInPlay() {
        const QString path = fileWith(home_.filePath("tiles.yaml"), "format: 1\ngame: carcassonne\nsets: [base]\n");
        const QJsonObject info = Run({"info", path, "--json"}).json();
        QCOMPARE(info["tiles"], 72);
        QCOMPARE(info["set_aside"], QJsonArray());
    }

    void theCommandsBalanceGenerateAndRefuse() {
        const QString in =
            fileWith(home_.filePath("in.yaml"), "# Mine\n" + flowerFile("", {"at: [2, 0], terrain: hills, number: 8"}));
        const QString out = home_.filePath("out.yaml");
        const Run balanced({"balance", in, "-o", out, "--seed", "3", "--json"});
        QCOMPARE(balanced.status, 0);
        QVERIFY(balanced.json()["after"].toDouble() < balanced.json()["before"].toDouble());
        const QByteArray written = contentsOf(out);
        QVERIFY(written.startsWith("# Mine\n"));

        QVERIFY(balanced.json()["lopsided"].isArray());
        const QString reds = fileWith(
            home_.filePath("reds.yaml"),
            flowerFile("", {"at: [2, 0], terrain: hills, number: 8", "at: [2, 1], terrain: fields, number: 6"}));
        const Run lopsided({"balance", reds, "-o", reds, "--move", "numbers", "--json"});
        QCOMPARE(lopsided.status, 0);
        QVERIFY(lopsided.messages.contains("4 of the 6 numbers are red"));
        QCOMPARE(lopsided.json()["lopsided"].toArray().size(), 1);
        QCOMPARE(Run({"balance", in, "-o", out, "--move", "robber"}).status, 2);
        QCOMPARE(Run({"balance", in, "-o", out, "--move", "harbours"}).status, 1);

        const Run refused({"generate", "-o", out, "--volcanoes", "11"});
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.messages.contains("11 volcanoes"));
        QCOMPARE(Run({"balance", in}).status, 2);
        QCOMPARE(Run({"generate", "-o", out, "--style", "atoll"}).status, 2);
        QCOMPARE(contentsOf(out), written);

        QCOMPARE(Run({"generate", "-o", out, "--shape", in, "--players", "2"}).status, 0);
        QCOMPARE(Run({"check", out}).status, 0);
    }
};

QTEST_MAIN(CatanDesignToolsTest)
#include "design_test.moc"
