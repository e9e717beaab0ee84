// A designer's things and labels are made, placed and changed in the real window.
#include "tests/support/property_rows.h"
#include "tests/support/window_driver.h"
#include "views/catan/canvas/new_thing_dialog.h"
#include "views/catan/design/set_up_dialog.h"
#include "views/panels/property_panel.h"

#include <QComboBox>

using namespace tilewright;
using namespace tilewright::catan;
using namespace tilewright::testing;

namespace {

const QByteArray village = smallIsland + R"(things: [{id: village, kind: site, icon: village}]
markers: [{thing: village, corner: [1, 0, N]}]
)";

constexpr Corner cape{{1, 0}, CornerName::N};

void answerWithThing(const QString& name, int kindsDown = 0) {
    auto* dialog = qobject_cast<views::NewThingDialog*>(QApplication::activeModalWidget());
    QVERIFY(dialog != nullptr);
    QTest::keyClicks(dialog->findChild<QLineEdit*>(), name);
    for (int step = 0; step < kindsDown; ++step) {
        QTest::keyClick(dialog->findChild<QComboBox*>(), Qt::Key_Down);
    }
    QTest::keyClick(dialog->findChild<QLineEdit*>(), Qt::Key_Return);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace

class MarkersTest : public QObject {
    Q_OBJECT

    QTemporaryDir home_;

private slots:
    void initTestCase() { useHome(home_); }

    void aNewTokenIsNamedAndThenClickedOntoThreeCorners() {
        MapDriver driver(smallIsland);
        driver.pick("New Thing…");
        answerWithThing("lighthouse");
        driver.activate();
        const std::vector<Marker> wanted{{"lighthouse", cape},
                                         {"lighthouse", Corner{{2, 0}, CornerName::N}},
                                         {"lighthouse", Corner{{2, 2}, CornerName::S}}};
        for (const Marker& marker : wanted) {
            driver.click(marker.place);
        }
        QVERIFY(driver.map().markers == wanted);
        QVERIFY(driver.map().own.things.at(0)->emblem.icon == Icon::Lighthouse);
        driver.click(cape);
        QCOMPARE(driver.map().markers.size(), 2U);
    }

    void aThingThatIsUndoneLeavesThePaletteAndIsNotPlaced() {
        MapDriver driver(smallIsland);
        driver.press(Qt::Key_M);
        answerWithThing("Fish & <b>chips");
        driver.undo();
        const auto buttons = driver.window.findChildren<QToolButton*>();
        QVERIFY(std::ranges::none_of(buttons, [](auto* each) { return each->accessibleName().contains("chips"); }));
        driver.click(cape);
        QVERIFY(driver.map().markers.empty());
    }

    void aRiverIsClickedHexByHex() {
        MapDriver driver(smallIsland);
        driver.press(Qt::Key_N, Qt::ShiftModifier);
        answerWithThing("Esk", 4);
        driver.activate();
        driver.click(Cell{1, 1});
        driver.click(Cell{2, 1});
        QVERIFY(driver.map().markers == (std::vector<Marker>{{"esk", Cell{1, 1}, 1}, {"esk", Cell{2, 1}, 2}}));
        QVERIFY(driver.map().own.things.at(0)->style == rules::TrackStyle::River);
    }

    void aPacksThingIsInThePaletteAndGoesToAPlayer() {
        MapDriver driver(smallIsland + "packs: [event-cards]\n");
        driver.pick("Crack");
        const Edge edge{{1, 1}, Side::E};
        driver.click(edge);
        QVERIFY(driver.map().markers == (std::vector<Marker>{{.thing = "crack", .place = edge, .player = 1}}));
    }

    void typingOverAMarkerNumbersItAndNotItsHex() {
        MapDriver driver(village);
        const Scenario before = driver.map();
        driver.hover(cape);
        driver.press(Qt::Key_1);
        QCOMPARE(driver.map().markers.at(0).number, 1);
        driver.press(Qt::Key_1);
        QCOMPARE(driver.map().markers.at(0).number, 11);
        QVERIFY(driver.map().hexes == before.hexes);
        driver.press(Qt::Key_Backspace);
        QVERIFY(driver.map() == before);
    }

    void theEraserTakesAMarkerThatHasMadeWayForANumber() {
        MapDriver driver(smallIsland + R"(things: [{id: well, kind: site, lies_on: hex}]
markers: [{thing: well, at: [1, 0]}]
pieces: [{player: 1, kind: settlement, corner: [1, 0, N]}]
)");
        driver.press(Qt::Key_E);
        const QPointF well = art::positionOf(Cell{1, 0}) + QPointF(28, 0);
        driver.WindowDriver::drag(driver.canvas(), well, well);
        QVERIFY(driver.map().markers.empty());
        QCOMPARE(driver.map().pieces.size(), 1U);
    }

    void aLabelIsTypedPlacedAndReworded() {
        MapDriver driver(smallIsland);
        driver.pick("Label");
        QTest::keyClicks(QApplication::focusWidget(), "Bleak moor 2");
        driver.click(Cell{1, 1});
        QVERIFY(driver.map().labels == (std::vector<Label>{{"Bleak moor 2", Cell{1, 1}}}));
        driver.press(Qt::Key_V);
        driver.click(Cell{1, 1});
        setRow(driver, "Label 1,1", "Dry Moor");
        QCOMPARE(driver.map().labels.at(0).text, "Dry Moor");
    }

    void thePropertiesChangeAMarkersNumberCountAndOwner() {
        MapDriver driver(village);
        driver.press(Qt::Key_V);
        driver.click(Cell{1, 0});
        setRow(driver, "Number on it", 8);
        setRow(driver, "How many", 3);
        setRow(driver, "Owner", 2);
        QVERIFY(driver.map().markers.at(0) == (Marker{"village", cape, 8, 3, 2}));
    }

    void aPastedMarkerBringsItsThingIntoAnotherWindow() {
        {
            MapDriver source(village);
            source.press(Qt::Key_V);
            source.click(Cell{1, 0});
            source.press(Qt::Key_C, Qt::ControlModifier);
        }
        MapDriver target(smallIsland);
        target.hover(Cell{2, 0});
        target.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(target.map().markers == (std::vector<Marker>{{"village", Corner{{2, 0}, CornerName::N}}}));
        QVERIFY(target.map().own.things.at(0)->emblem.icon == Icon::Village);
        target.pick("Village");
    }

    void aSetUpHasItsOwnMarkersOfAThingThatAllShare() {
        MapDriver driver(village + "set_ups: [{players: 2, victory_points: 7}]\n");
        auto* dialog = new views::SetUpDialog(driver.window.document(), 0, &driver.window);
        dialog->open();
        dialog->activateWindow();
        QTRY_COMPARE(QApplication::activeWindow(), dialog);
        auto* canvas = dialog->findChild<views::MapCanvas*>();
        QTest::keyClick(canvas, Qt::Key_N, Qt::ShiftModifier);
        answerWithThing("lamp");
        QTest::mouseClick(canvas, Qt::LeftButton, {}, canvas->toPixels(art::positionOf(cape)).toPoint());
        dialog->accept();
        QCOMPARE(driver.map().own.things.size(), 2U);
        QCOMPARE(driver.map().markers.size(), 1U);
        QVERIFY(driver.map().setUps.at(0).markers == (std::vector<Marker>{{"village", cape}, {"lamp", cape}}));
    }

    void theCanvasFollowsAChangeOfAThingsPicture() {
        MapDriver driver(village);
        const QImage before = driver.canvas().grab().toImage();
        driver.window.document().edit<Scenario>("Edit", [](Scenario& next) {
            next.own.things.at(0).edit([](rules::Thing& thing) { thing.emblem.icon = Icon::Anchor; });
        });
        QVERIFY(driver.canvas().grab().toImage() != before);
    }
};

QTEST_MAIN(MarkersTest)
#include "markers_test.moc"
