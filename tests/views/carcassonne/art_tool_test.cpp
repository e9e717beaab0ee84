#include "tests/support/program.h"
#include "tests/support/property_rows.h"
#include "views/art/carcassonne/directing/inspector.h"
#include "views/carcassonne/art/art_handles.h"
#include "views/carcassonne/art/art_tool.h"
#include "views/carcassonne/tiles/tile_canvas.h"
#include "views/print/own_art.h"

#include <QMenu>
#include <QSlider>
#include <QToolBar>

using namespace tilewright;
using namespace testing;
using namespace carcassonne;
using enum Side;

namespace {

const QByteArray innTile =
    "format: 1\ngame: carcassonne\nsets: [base]\nmodules: [inns-and-cathedrals, arrows-and-pairs]\n"
    "tiles:\n  - id: t\n    quest: S\n    features: [{kind: city, edges: [N], pennants: 1}, "
    "{kind: road, edges: [W, E], marks: [inn]}]\n";

const MarkName pennant{Fixture::Pennant, {N}};
const MarkName inn{AnyMark(Mark::Inn), {E, W}};

class ArtDriver : public WindowDriver {
public:
    explicit ArtDriver(const QByteArray& yaml = innTile) : WindowDriver(yaml) {
        pick("Art");
        QCoreApplication::processEvents();
    }

    views::TileCanvas& canvas() const { return *find<views::TileCanvas>(); }
    const Tile& tile() const { return *window.document().as<Scenario>().tiles.at(0); }
    const Direction& art() const { return directionOf(tile()); }
    int steps() const { return window.document().history().index(); }
    art::ArtItem item(const ArtTarget& target) const {
        return art::ArtLayout(tile(), canvas().look()).find(target).value();
    }

    void drag(QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {}) {
        WindowDriver::drag(canvas(), from, to, modifiers);
    }
    void click(QPointF point) { drag(point, point); }

    /// Opens the menu of a button of the bar, and clicks a picture in it.
    void choose(const QString& button, const QString& name) {
        QMenu* menu = qobject_cast<QToolButton*>(buttonCalled(button))->defaultAction()->menu();
        menu->popup({});
        for (QToolButton* each : menu->findChildren<QToolButton*>()) {
            if (each->accessibleName() == name && each->isVisible()) {
                QTest::mouseClick(each, Qt::LeftButton);
            }
        }
        menu->close();
        activate();
    }

    void trigger(const QString& text) const {
        const auto actions = window.findChildren<QAction*>();
        (*std::ranges::find(actions, text, &QAction::text))->trigger();
    }
};

bool isNear(Tenths point, QPointF wanted) {
    return QLineF(QPointF(point.x, point.y) / 10, wanted).length() < 0.5;
}

} // namespace

class ArtToolTest : public QObject {
    Q_OBJECT

    QTemporaryDir home_;

private slots:
    void initTestCase() {
        useHome(home_);
        qputenv("XDG_CACHE_HOME", home_.filePath("cache").toUtf8());
        enlistArtInspector(art::inspectArt);
    }

    void aClickOnlyPicksAndADragIsOneUndoStep() {
        ArtDriver driver;
        driver.click(driver.item(pennant).middle);
        QCOMPARE(driver.steps(), 0);
        driver.drag(driver.item(pennant).middle, {22, 5});
        QCOMPARE(driver.window.document().history().undoText(), "Move the pennant");
        QVERIFY(driver.steps() == 1 && isNear(*driver.art().marks.at(0).at, {22, 5}));
        driver.undo();
        QVERIFY(!driver.tile().direction);
    }

    void theHandlesSizeAndTurnAMark() {
        ArtDriver driver(innTile + "    art: {marks: [{mark: inn, at: [22, 30], size: 60}]}");
        const QPointF middle(22, 30);
        driver.click(middle);
        art::ArtItem item = driver.item(inn);
        const QPointF corner = views::ArtHandles(item, driver.canvas().zoom()).corners()[2];
        driver.drag(corner, middle + (corner - middle) * 1.5);
        QCOMPARE_LE(std::abs(*driver.art().marks[0].size - 90), 3);
        item = driver.item(inn);
        driver.drag(*views::ArtHandles(item, driver.canvas().zoom()).knob(), middle + QPointF(12, 0));
        QCOMPARE_LE(std::abs(driver.art().marks[0].turn - 90), 2);
        QVERIFY(driver.steps() == 2 && isNear(*driver.art().marks[0].at, middle));
    }

    void theKeysDoAllThatTheMouseDoes() {
        ArtDriver driver(innTile + "    art: {marks: [{mark: inn, at: [22, 30], size: 80}]}");
        for (int tries = 0; tries < 3 && !(driver.canvas().artTool().selected() &&
                                           driver.canvas().artTool().selected()->target == ArtTarget(inn));
             ++tries) {
            driver.press(Qt::Key_Space);
        }
        for (const int key : {Qt::Key_Right, Qt::Key_Plus, Qt::Key_Period, Qt::Key_X, Qt::Key_N}) {
            driver.press(key);
        }
        driver.press(Qt::Key_Up, Qt::ShiftModifier);
        QVERIFY(driver.art().marks[0] == (DirectedMark{{AnyMark(Mark::Inn)}, Tenths{225, 275}, 90, 15, true, 2}));
        QVERIFY(driver.steps() == 6 && driver.tile().count == 1);
        driver.press(Qt::Key_Delete);
        QVERIFY(!driver.tile().direction);
    }

    void aVariantIsChosenByItsPictureAndASizeTyped() {
        ArtDriver driver;
        driver.click(driver.item(pennant).middle);
        driver.choose("Variant", "Variant 3");
        QVERIFY(driver.art().marks.at(0).variant == 3);
        setRow(driver, "Size, %", 75);
        QVERIFY(driver.art().marks.at(0).size == 75);
        driver.pick("Reset");
        QVERIFY(!driver.tile().direction);
    }

    void theQuestArrowMovesButPointsAsItDid() {
        ArtDriver driver;
        driver.drag(driver.item(MarkName{Fixture::QuestArrow}).middle, {38, 36});
        driver.press(Qt::Key_Period);
        driver.press(Qt::Key_X);
        QVERIFY(driver.steps() == 1 && driver.tile().quest == S && isNear(*driver.art().marks.at(0).at, {38, 36}));
    }

    void escapeAbandonsADrag() {
        ArtDriver driver;
        const QPoint from = driver.canvas().toPixels(driver.item(pennant).middle).toPoint();
        QTest::mousePress(&driver.canvas(), Qt::LeftButton, {}, from);
        QTest::mouseMove(&driver.canvas(), from + QPoint(0, 60));
        driver.press(Qt::Key_Escape);
        QTest::mouseRelease(&driver.canvas(), Qt::LeftButton, {}, from + QPoint(0, 60));
        QCOMPARE(driver.steps(), 0);
    }

    void aMarkDraggedOffItsFeatureIsAWarningWhoseFixPutsItBack() {
        ArtDriver driver;
        const QPointF home = driver.item(pennant).middle;
        driver.drag(home, {8, 38});
        const auto& findings = driver.window.document().findings();
        const auto stray =
            std::ranges::find(findings, "mark-off-feature", [](const auto& each) { return each.rule().id; });
        QVERIFY(stray != findings.end() && stray->rule().severity == Severity::Warning);
        driver.window.document().fix(files::Finding(*stray));
        QVERIFY(!driver.hasProblem("mark-off-feature") && isNear(driver.item(pennant).pose.at, home));
    }

    void theCommandWarnsOfItOnItsLine() {
        const QString path = fileWith(home_.filePath("stray.yaml"),
                                      innTile + "    art:\n      marks:\n        - {figure: pennant, at: [8, 38]}");
        const Run run({"check", path});
        QCOMPARE(run.status, 0);
        QVERIFY2(
            run.output.contains(":11:11: warning: the pennant of “t” is drawn away from the city on the north side"),
            run.output);
    }

    void aRoadBendsAsFarAsItMay() {
        ArtDriver driver(innTile + "    art: {density: 0, marks: [{mark: inn, at: [9, 31]}]}");
        const QPointF middle = driver.item(Bend{W}).middle;
        driver.drag(middle, middle + QPointF(0, 6));
        QVERIFY(driver.steps() == 1 && isNear(driver.art().bends.at(0).by, {0, 6}));
        driver.drag(middle + QPointF(0, 6), {22.5, 2});
        QVERIFY(driver.art().bends.size() == 1 && driver.art().bends[0].by.y < 0);
        QVERIFY(driver.item(Bend{W}).middle.y() > 12 && !driver.hasProblem("bend-misleads"));
        driver.pick("Straighten");
        QVERIFY(driver.art().bends.empty());
    }

    void sceneryIsPlacedMovedAndRemoved() {
        ArtDriver driver;
        driver.choose("Place", "Windmill");
        driver.click({8, 37});
        driver.click({37, 37});
        driver.press(Qt::Key_Escape);
        QCOMPARE(driver.art().props.size(), 2U);
        driver.drag({8, 37}, {10, 34});
        QVERIFY(isNear(driver.art().props[0].pose.at, {10, 34}));
        driver.press(Qt::Key_Delete);
        QVERIFY(driver.steps() == 4 && driver.art().props.size() == 1 &&
                isNear(driver.art().props[0].pose.at, {37, 37}));
    }

    void thePaintersOwnSceneryCanBeMovedToo() {
        ArtDriver driver("format: 1\ngame: carcassonne\ntiles: [{id: t}]");
        const art::ArtItem front = art::ArtLayout(driver.tile(), {}).items().front();
        driver.drag(front.middle, {22, 10});
        QVERIFY(std::get<Prop>(driver.art().props.at(0).what) == std::get<GrownProp>(front.target).kind);
        QVERIFY(!art::ArtLayout(driver.tile(), {}).find(front.target));
    }

    void thePickerRefusesWhatLooksLikeASymbol() {
        ArtDriver driver(innTile + "packs: [wells]");
        driver.choose("Place", "Well");
        driver.click({8, 37});
        QVERIFY(driver.art().props.empty());
    }

    void rerollingAndASlideOfTheDensityAreAStepEach() {
        ArtDriver driver;
        driver.pick("Reroll");
        auto* slider = driver.find<QToolBar>("art")->findChild<QSlider*>();
        const int y = slider->height() / 2;
        QTest::mousePress(slider, Qt::LeftButton, {}, {slider->width() - 5, y});
        QTest::mouseMove(slider, {slider->width() / 2, y});
        QTest::mouseMove(slider, {0, y});
        QTest::mouseRelease(slider, Qt::LeftButton, {}, {0, y});
        QVERIFY(driver.steps() == 2 && driver.art().roll == 1 && driver.art().density == 0);
        driver.undo();
        QCOMPARE(slider->value(), 100);
    }

    void anOwnBuildingLosesItsPaperTravelsInTheFileAndIsCredited() {
        QImage drawing(200, 200, QImage::Format_RGB32);
        drawing.fill(Qt::white);
        QPainter(&drawing).fillRect(80, 40, 40, 100, Qt::red);
        QPainter(&drawing).fillRect(60, 120, 80, 20, Qt::red);
        drawing.save(home_.filePath("tower.png"));
        ArtDriver driver;
        answerWithFile(home_.filePath("tower.png"));
        driver.pick("Own Building…");
        const QImage kept =
            QImage::fromData(QByteArray::fromStdString(*std::get<Artwork>(driver.art().props.at(0).what).bytes));
        QVERIFY(kept.size() == QSize(80, 100) && kept.pixelColor(0, 0).alpha() == 0);

        Document& document = driver.window.document();
        QVERIFY(document.save(home_.filePath("tower.yaml")));
        QCOMPARE(Run({"convert", home_.filePath("tower.yaml"), home_.filePath("tower.tilewright")}).status, 0);
        QVERIFY(Document::open(home_.filePath("tower.tilewright")).value()->scenario() == document.scenario());
        QCOMPARE(print::ownPicturesOf(document.scenario(), document.library()).at(0).subject.str(),
                 "a building on the tile “t”");
    }

    void aTileGoesOutAndComesBackAsItsFace() {
        for (const QString ending : {"svg", "png"}) {
            ArtDriver driver;
            const QString sheet = home_.filePath("sheet." + ending);
            answerWithFile(sheet);
            driver.trigger("Send to a Paint Program…");
            answerWithFile(sheet);
            driver.trigger("Bring Back a Painted Face…");
            QVERIFY(driver.steps() == 1 && !driver.tile().picture.value().showsMarks);

            QDir(home_.path()).mkdir(ending);
            const QString path = home_.filePath(ending + "/painted.yaml");
            QVERIFY(driver.window.document().save(path));
            const auto saved = std::move(Document::open(path).value());
            const Picture picture = *saved->as<Scenario>().tiles[0]->picture;
            const PictureFile file = saved->library().forCarcassonne.pictures.at(picture.file);
            const int margin = ending == "png" ? 180 : 0;
            QVERIFY(file.usable() && cropOf(picture, file) == (Crop{margin, margin, 1080}));
        }
    }

    void aStrangersFileChangesNothing() {
        ArtDriver driver;
        QString headline;
        answerWithFile(fileWith(home_.filePath("other.svg"), "<svg viewBox='0 0 9 9'/>"));
        answerWith(QMessageBox::Ok, &headline);
        driver.trigger("Bring Back a Painted Face…");
        QVERIFY(driver.steps() == 0 && headline.contains("cannot be the tile's face"));
    }

    void theCommandWritesTheSheetOrNamesTheNearestTile() {
        const QString sheet = home_.filePath("command.png");
        QCOMPARE(Run({"export", "frozen/carcassonne-6-art.yaml", "--paint-tile", "crossing", "-o", sheet}).status, 0);
        QCOMPARE(QImage(sheet).size(), QSize(1440, 1440));
        const Run wrong({"export", "frozen/carcassonne-6-art.yaml", "--paint-tile", "crosing", "-o", sheet});
        QVERIFY(wrong.status == 2 && wrong.messages.contains("the nearest is \"crossing\""));
    }

    void onlyATileWhoseArtHasChangedIsPrintedAgain() {
        const QString old = fileWith(home_.filePath("old.yaml"), innTile);
        const QString next =
            fileWith(home_.filePath("new.yaml"), innTile + "    art: {marks: [{mark: inn, variant: 2}]}");
        const Run run({"export", next, "--since", old, "--parts", "tiles", "--format", "images", "--json", "-o",
                       home_.filePath("since.png")});
        QCOMPARE(run.json()["files"].toArray().size(), 1);
    }
};

QTEST_MAIN(ArtToolTest)
#include "art_tool_test.moc"
