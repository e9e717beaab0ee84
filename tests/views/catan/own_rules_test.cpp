#include "model/catan/games.h"
#include "model/catan/modules/own/own.h"
#include "model/files/bundled.h"
#include "tests/support/rules_driver.h"
#include "tests/support/small_maps.h"
#include "views/catan/rules/hex_menus.h"
#include "views/catan/table/catan_table.h"

#include <QComboBox>
#include <QSpinBox>

using namespace tilewright;
using namespace testing;
using catan::Corner;
using catan::CornerName;

namespace {

using HexRules = RulesDriver<catan::Scenario, views::CatanTable, Qt::Key_3>;

QByteArray island(const QByteArray& keys = {}) {
    return "format: 1\ngame: catan\n" + flowerText(keys);
}

/// A 5 pays the first player a brick, and a 10 two ore.
const QByteArray settled = R"(pieces:
  - {player: 1, kind: settlement, corner: [2, 0, NE]}
  - {player: 1, kind: city, corner: [1, 2, SW]}
  - {player: 1, kind: road, edge: [2, 0, NE]}
  - {player: 1, kind: road, edge: [1, 2, SW]}
  - {player: 2, kind: settlement, corner: [1, 0, N]}
  - {player: 2, kind: settlement, corner: [2, 2, SE]}
  - {player: 2, kind: road, edge: [1, 0, NW]}
  - {player: 2, kind: road, edge: [2, 2, E]}
)";

/// The first player has a brick and three ore before `last`, one of them from the start.
QByteArray gameEndingIn(const QByteArray& last) {
    return "examples:\n  - title: A game\n    players: 2\n    moves: [{do: roll}, {do: dice, dice: [2, 3]}, "
           "{do: end-turn}, {do: roll}, {do: dice, dice: [4, 6]}, {do: end-turn}, {do: roll}, "
           "{do: dice, dice: [1, 1]}, " +
           last + "]\n";
}

engine::Replay<catan::play::Game> replayOf(const catan::Scenario& scenario) {
    return catan::play::replay(scenario, *scenario.examples.at(0)).value();
}

QByteArray saved(const HexRules& driver) {
    return textOf(driver.window.document().file());
}

void enter(HexRules& driver, const QString& field, const QString& number) {
    driver.shown<QSpinBox>(field)->setFocus();
    driver.shown<QSpinBox>(field)->selectAll();
    QTest::keyClicks(driver.shown<QSpinBox>(field), number);
}

} // namespace

class CatanOwnRulesTest : public QObject {
    Q_OBJECT

    QTemporaryDir home_;

private slots:
    void initTestCase() { useHome(home_); }

    void aDuplicateTakesAnExactNumberInPlaceOfItsRange() {
        HexRules driver(
            island("played_rules: [{name: Towns, when: rolled, if: {count: city, at-least: 2}, do: {score: 1}}]"));
        driver.selectRow("Towns");
        driver.push("Duplicate");
        driver.clickWords("there are");
        driver.pickEntry("+ exactly some number");
        QVERIFY2(saved(driver).contains("if: {count: city, at-least: 2}") &&
                     saved(driver).contains("if: {count: city, exactly: 1}"),
                 saved(driver));
        QCOMPARE(driver.scenario().own.sentences.at(1)->name, "Towns 2");
    }

    void theLighthousesTakeAtMost30Gestures() {
        HexRules driver(island(settled));
        driver.fromGallery("pay to claim");
        driver.clickWords("…");
        driver.pickEntry("brick");
        driver.clickWords("brick");
        driver.pickEntry("+ and pay something else too");
        driver.clickWords("…");
        driver.pickEntry("ore");
        driver.clickWords("1", 1);
        QTest::keyClicks(HexRules::menu().findChild<QSpinBox*>(), "2\r");
        driver.gestures += 2;
        driver.clickWords("…");
        driver.pickNew("New token…", "lighthouse");
        driver.push("Place it on the map");
        for (const Corner corner : {Corner{{2, 0}, CornerName::N}, {{0, 1}, CornerName::NW}, {{2, 2}, CornerName::S}}) {
            ++driver.gestures;
            driver.drag(*driver.find<views::MapCanvas>("map"), art::positionOf(corner), art::positionOf(corner));
        }
        QVERIFY2(driver.gestures <= 30, qPrintable(QString::number(driver.gestures)));

        QCOMPARE(driver.scenario().markers.size(), 3U);
        QCOMPARE(complaintsAbout(driver.scenario(), Severity::Warning), QStringList());
        const auto lighting = [&](const QByteArray& corner) {
            const QByteArray move = "{do: use, rule: pay-to-claim, answer: lighthouse, corner: [" + corner + "]}";
            return replayOf(std::get<catan::Scenario>(fileFrom(saved(driver) + gameEndingIn(move)).scenario));
        };
        const auto lit = lighting("2, 0, N");
        QVERIFY2(!lit.misplay, lit.misplay ? lit.misplay->reason.str().c_str() : "");
        // A settlement, a city and the lighthouse.
        QCOMPARE(engine::pointsOf(lit.game), (std::vector{1 + 2 + 1, 2}));
        QCOMPARE(lit.game.rules().inWords(lit.game.state().hands[0]).str(), "1 ore");
        // One is beside nobody's building, and one beside the other player's.
        QVERIFY(lighting("0, 1, NW").misplay);
        QVERIFY(lighting("2, 2, S").misplay);
    }

    void everyPatternHasNoFlawButItsBlanks() {
        const auto patterns = std::get<catan::Scenario>(files::loadBundled(":/patterns/catan.yaml").scenario);
        const auto design = catan::own::designOf(patterns);
        for (const rules::Flaw& flaw : design->program->flaws) {
            QVERIFY2(flaw.rule.id == "blank-empty", flaw.message.str().c_str());
        }
    }

    void aMenuOffersNothingThatItsWordWouldPassOver() {
        HexRules driver(island("things: [{id: buoy, kind: token}, {id: ghost, kind: figure}]"));
        driver.fromGallery("pay to claim");
        driver.clickWords("something");
        const QStringList entries = HexRules::entries();
        HexRules::menu().close();
        QVERIFY2(entries.contains("buoy") && !entries.contains("ghost") && !entries.contains("road"),
                 qPrintable(entries.join('|')));
    }

    void everyNameInTheBundledRulesIsOnOfferWhereItStands() {
        QStringList paths = files::templatePaths();
        for (const std::string& id : files::packIdsOf(Game::Catan)) {
            paths << files::pathOfPack(Game::Catan, id);
        }
        QStringList lacking;
        for (const QString& path : std::as_const(paths)) {
            const files::ScenarioFile file = files::loadBundled(path);
            if (gameOf(file.scenario) != Game::Catan) {
                continue;
            }
            const auto design = catan::own::designOf(std::get<catan::Scenario>(file.scenario));
            const rules::Program& program = *design->program;
            for (const rules::Node& node : program.nodes) {
                if (node.named != rules::noKind && !program.sources[program.rules[node.rule].source].isDerived &&
                    (std::ranges::count(replacementsFor(program, node), node.named, &rules::Offer::kind) == 0 ||
                     !views::makesSenseOnHexes(*design, node, program.kinds[node.named]))) {
                    lacking << QString::fromStdString(node.text + " in " + program.rules[node.rule].id);
                }
            }
        }
        QCOMPARE(lacking.join(", "), "");
    }

    void everyNatureOfCatanHasAFormAndNoOtherIsOffered() {
        HexRules driver(island());
        QStringList natures;
        driver.openMenuOf("Thing", [&] { natures = HexRules::entries(); });
        QVERIFY(natures.contains("Track…") && !natures.contains("Symbol…") && !natures.contains("Feature…"));
        for (const QString& nature : std::as_const(natures)) {
            driver.openMenuOf("Thing", [&] { driver.pickNew(nature, "my " + nature.chopped(1)); });
            QCOMPARE(driver.shown<QLineEdit>("Name")->text(), "my " + nature.chopped(1));
        }
        QVERIFY(std::get<catan::Scenario>(fileFrom(saved(driver)).scenario) == driver.scenario());
    }

    void aBuildingGetsItsPriceItsPlaceAndWhatItReplaces() {
        HexRules driver(island("things: [{id: palace, kind: piece}, {id: silk, kind: good, from: [forest]}]"));
        enter(driver, "ore", "3");
        enter(driver, "silk", "1");
        driver.openMenuOf("Built only at", [&] {
            driver.pickEntry("Hexes");
            driver.pickEntry("coast hex");
        });
        auto* likeness = driver.shown<QComboBox>("Plays as");
        QTest::keyClick(likeness, Qt::Key_End);
        QCOMPARE(likeness->currentText(), "A building that replaces your city");
        enter(driver, "Cards from a hex", "3");
        const catan::Scenario byHand = flower(
            "things: [{id: palace, kind: piece, replaces: city, yield: 3, price: {ore: 3, silk: 1}, at: [coast]}]");
        QVERIFY2(driver.scenario().own.things.front() == byHand.own.things.front(), saved(driver).constData());
    }

    void aThingsMarkersOutliveItsNameAndGoWithIt() {
        HexRules driver(island("things: [{id: well, kind: site, lies_on: hex}, {id: ruin, kind: site, lies_on: hex}]\n"
                               "markers: [{thing: well, at: [1, 1]}, {thing: ruin, at: [1, 0]}]"));
        driver.type("Name", "oasis");
        QVERIFY(!driver.hasProblem("marker-unknown"));
        const catan::Scenario before = driver.scenario();
        QCOMPARE(before.markers.size(), 2U);
        driver.selectRow("oasis");
        driver.push("Remove");
        QCOMPARE(driver.scenario().markers.size(), 1U);
        QCOMPARE(driver.scenario().markers.front().thing, "ruin");
        driver.undo();
        QVERIFY(driver.scenario() == before);
    }

    void aProblemIsMendedOnItsThingsForm() {
        HexRules driver(island("things: [{id: mill, kind: piece, price: {bricks: 1}}]"));
        driver.push("Use “brick”");
        QVERIFY(!driver.hasProblem("good-unknown"));
    }

    void aPackIsMixedInSetAndTakenOut() {
        HexRules driver(island());
        const catan::Scenario before = driver.scenario();
        driver.openMenuOf("Pack", [&] { driver.pickEntry("A Bundled Pack"); });
        driver.activate();
        QTest::keyClicks(QApplication::focusWidget(), "friendly");
        driver.pick("Play with it");
        driver.pick("Read Its Rules");
        enter(driver, "Points up to which a player is safe", "4");
        QVERIFY2(saved(driver).contains("safe-points: 4"), saved(driver).constData());
        driver.push("Remove");
        QVERIFY2(driver.scenario() == before, saved(driver).constData());
    }

    void aPackFromAFileIsMixedInOrItsFaultIsNamed() {
        HexRules driver(island());
        const auto mixIn = [&](const QByteArray& text) {
            QFile file(home_.filePath("wells.yaml"));
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(text) > 0 && file.flush());
            answerWithFile(file.fileName());
            driver.openMenuOf("Pack", [&] { driver.pickEntry("Another Designer's File…"); });
        };
        QString fault;
        answerWith(QMessageBox::Ok, &fault);
        mixIn("format: 1\ngame: carcassonne\n");
        QVERIFY2(fault.contains("Carcassonne"), qPrintable(fault));
        QVERIFY(driver.scenario().packs.empty());
        mixIn(island("things: [{id: well, kind: token}]"));
        QVERIFY(catan::own::thingNamed(driver.scenario(), "well") != nullptr);
    }

    void anAdoptedPackKeepsItsOptionsAndItsExamples() {
        HexRules driver(island(settled + "packs: [dry-roll]\noptions: {dry-roll: {pennies-a-card: 1}}\n" +
                               gameEndingIn("{do: use, rule: dry-roll/spend-pennies}")));
        QVERIFY(!replayOf(driver.scenario()).misplay);
        driver.selectRow("Pack:");
        driver.push("Copy for editing");
        QVERIFY(driver.scenario().packs.empty() && driver.scenario().settings.empty());
        QCOMPARE(driver.scenario().examples.front()->moves.back().rule, "spend-pennies");
        QVERIFY(!replayOf(driver.scenario()).misplay);
    }

    void tryThisRuleOpensTheDealThatTheBotsPlayed() {
        HexRules driver(
            island("options: {base: {shuffle_terrain: true}}\n"
                   "played_rules: [{name: Feast, may: in-turn, do: [{pay: wool, amount: 3}, {score: 5}]}]"));
        driver.push("Try this rule");
        QVERIFY(driver.table().isVisible());
        const int before = driver.pointsOf(0) + driver.pointsOf(1);
        const QList<QToolButton*> buttons = driver.buttons();
        const auto feast = std::ranges::find_if(buttons, [](auto* each) { return each->text().contains("Feast"); });
        QVERIFY(feast != buttons.end());
        QTest::mouseClick(*feast, Qt::LeftButton);
        QCOMPARE(driver.pointsOf(0) + driver.pointsOf(1), before + 5);
    }
};

QTEST_MAIN(CatanOwnRulesTest)
#include "own_rules_test.moc"
