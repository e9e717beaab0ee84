// A Catan designer's things, on the sheets and in the kit.
#include "model/files/yaml/changes.h"
#include "tests/views/print/printed.h"
#include "views/print/catan/supplies.h"
#include "views/print/forum_post.h"

#include <QTest>

using namespace tilewright;
using namespace tilewright::print;
using namespace tilewright::testing;

namespace {

const QByteArray everything = R"(packs: [harbormaster, event-cards]
things:
  - {id: lamp, kind: token}
  - {id: cloth, kind: token, count: 7}
  - {id: village, kind: site}
  - {id: dragon, kind: figure}
  - {id: chest, kind: deck, faces: [{value: 1, count: 3}, {value: 2, name: gem}]}
  - {id: course, kind: track}
  - {id: river, kind: track, drawn_as: river}
  - {id: flag, kind: piece, stock: 3}
  - {id: keep, kind: piece, replaces: city, price: {ore: 2}}
  - {id: oil, kind: good, count: 5}
  - {id: favour, kind: card, price: {wool: 1}, count: 4, text: Bow deeply.}
  - {id: fame, kind: counter, cap: 3}
played_rules:
  - {name: Lighting up, may: in-turn, do: [{pay: brick}, {score: 1}]}
markers:
  - {thing: lamp, corner: [1, 0, N]}
  - {thing: lamp, corner: [2, 0, N]}
  - {thing: village, corner: [1, 2, S], number: 6}
  - {thing: village, corner: [2, 2, S], number: 9}
  - {thing: cloth, corner: [1, 2, S], count: 5}
  - {thing: chest, edge: [2, 1, E]}
  - {thing: course, at: [1, 0], number: 1}
  - {thing: course, at: [2, 0], number: 2}
  - {thing: river, at: [0, 1], number: 1}
  - {thing: flag, at: [1, 1], player: 2}
labels: [{text: Dry Moor, at: [1, 1]}]
)";

/// By the name in the list of what players need.
std::map<QString, std::vector<Cutout>> cutoutsOf(const catan::Scenario& scenario) {
    const Settings settings;
    const files::Library library = libraryOwning(scenario);
    Island island(scenario, library.forCatan, settings);
    std::map<QString, std::vector<Cutout>> cutouts;
    for (const Supply& supply : pieceSupplies(island)) {
        cutouts[translated(supply.name).toLower()] = supply.cutouts;
    }
    return cutouts;
}

int copiesIn(const std::vector<Cutout>& cutouts) {
    int copies = 0;
    for (const Cutout& cutout : cutouts) {
        copies += cutout.copies;
    }
    return copies;
}

} // namespace

class OwnThingsTest : public QObject {
    Q_OBJECT

private slots:
    void theKitHasEveryThingAsOftenAsTheGameTakesIt() {
        auto kit = cutoutsOf(islandWith(everything));
        const std::map<QString, int> wanted{{"lamp", 2},        {"cloth", 7},       {"village", 2}, {"dragon", 1},
                                            {"chest", 4},       {"course", 2},      {"river", 1},   {"flag", 6},
                                            {"keep", 2},        {"oil", 5},         {"favour", 4},  {"fame", 6},
                                            {"event card", 36}, {"harbormaster", 1}};
        for (const auto& [name, copies] : wanted) {
            QVERIFY2(copiesIn(kit[name]) == copies, qPrintable(name));
        }
        QVERIFY(kit["event card"].front().outline.shape == Shape::Rectangle);
        QVERIFY(std::ranges::all_of(kit["chest"], &Cutout::turnsOver));
    }

    void theKitHasEnoughForTheLargestSetUp() {
        catan::Scenario map = islandWith(everything);
        map.players = {2, 3};
        map.setUps.push_back({.players = {3, 3}, .markers = {{{"lamp", catan::Cell{1, 1}, 0, 5}}}});
        QCOMPARE(copiesIn(cutoutsOf(map)["lamp"]), 5);
    }

    void anOwnDevelopmentCardHasTheWholeDeckPrinted() {
        const QString cards =
            sheetOf(islandWith("things: [{id: favour, kind: card, text: Bow deeply.}]"), Part::Tokens);
        QVERIFY(cards.contains("Bow deeply.") && cards.contains("Monopoly"));
    }

    void theKeyOfTheMapNamesWhatLiesOnIt() {
        const QString map = sheetOf(islandWith(everything), Part::Map);
        for (const char* name : {"Lamp", "Village", "Chest, face down", "Course", "River", "Flag"}) {
            QVERIFY2(map.contains(name), name);
        }
        QVERIFY(!map.contains("Dragon"));
    }

    void theSheetTheAidAndAPostTellTheRulesAndCreditThePacks() {
        const catan::Scenario map = islandWith(everything);
        const QStringList pages = Pdf(map, {.parts = {Part::Rules}, .fullRules = true}).pages();
        QVERIFY(pages.last().contains("Player aid") && pages.last().contains("Lighting up"));
        for (const QString& text :
             {pages.join(' ').simplified(), forumText(map, libraryOwning(map), Markup::Markdown)}) {
            QVERIFY(text.contains("Lighting up") && text.contains("Rich year"));
            QVERIFY(text.contains("The rules of “Event Cards” are by"));
        }
    }

    void aMarkersNumberAndALabelsWordsAreAmongTheChanges() {
        const catan::Scenario before = islandWith(everything);
        catan::Scenario after = before;
        after.markers.front().number = 4;
        after.labels.front().text = "Wet Moor";
        const std::vector<files::Change> changes = files::changesBetween(before, after);
        QCOMPARE(changes.size(), 2U);
        QVERIFY(changes.back().describe().contains("Dry Moor → Wet Moor"));
    }
};

QTEST_MAIN(OwnThingsTest)
#include "own_things_test.moc"
