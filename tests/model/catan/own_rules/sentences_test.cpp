// The words and things that no pack or template shows.
#include "tests/support/own_catan_table.h"

using namespace tilewright;
using namespace tilewright::testing;

namespace {

/// Things and rules are each the inside of a YAML map on a line. The rules are called r1, r2 and so on.
CatanTable::Setting with(const QByteArray& things, const QByteArray& rules, const QString& pieces = {},
                         QByteArray keys = {}) {
    keys += things.isEmpty() ? "" : "\nthings:\n  - {" + QByteArray(things).replace("\n", "}\n  - {") + "}";
    keys += rules.isEmpty() ? "" : "\nplayed_rules:";
    for (int number = 0; const QByteArray& rule : rules.split('\n')) {
        keys += rule.isEmpty() ? QByteArray() : "\n  - {name: r" + QByteArray::number(++number) + ", " + rule + '}';
    }
    return {.keys = keys, .pieces = pieces};
}

const QByteArray withKnights = "modules: [cities-and-knights]";

} // namespace

class SentencesTest : public QObject {
    Q_OBJECT

private slots:
    void aNumberComesToWhatTheMapShows_data() {
        QTest::addColumn<QByteArray>("number");
        QTest::addColumn<int>("expected");
        const auto row = [](const char* number, int expected) {
            QTest::newRow(number) << QByteArray(number) << expected;
        };
        row("{count: land}", 15);
        row("{count: inland}", 3);
        row("{count: coast}", 12);
        row("{count: forest}", 3);
        row("{count: the-north}", 2);
        row("{count: hex, at: mill}", 3);
        row("{count: corner, at: desert}", 6);
        row("{count: coast-corner, at: the-north}", 6);
        row("{count: coast-edge, at: gold-field}", 6);
        row("{count: land, at: {hexes: desert, within: 1, at-least: 1}}", 6);
        row("{count: corner, at: {corners: mill, within: 2}}", 10);
        row("{count: edge, at: {edges: mill, within: 1}}", 9);
        row("{count: land, at: {hexes: desert, within: 9, through: {any: land, at: it}}}", 14);
        row("{count: building, of: rivals}", 1);
        row("{count: building, at: the-north}", 1);
        row("{count: road, where: {open-ended: it}}", 1);
        row("{count: corner, where: {joined: it}}", 2);
        row("{distance: mill, to: {all: city}}", 3);
        row("{number-on: {all: hex, at: mill}}", 6 + 5 + 8);
        row("{number-on: mill}", 4);
        row("{yield-of: {all: building}}", 3);
        row("{in-bank: ore}", 19 - 2);
        row("{held: card}", 3);
        row("{held: knight-card}", 1);
        row("{held: points, by: rivals}", 2);
        row("longest-route", 2);
        row("cards-left", 24);
        row("{sum: [{product: [red-die, 10]}, yellow-die]}", 12);
        row("roll", 3);
        row("round", 1);
    }

    void aNumberComesToWhatTheMapShows() {
        QFETCH(QByteArray, number);
        OwnCatanTable table(with("id: sum, kind: counter\nid: mill, kind: site",
                                 "when: after-roll, do: {take: sum, amount: " + number + '}',
                                 "1 settlement 2,2 N; 1 road 2,2 NE 2,2 E; 2 city 2,2 S",
                                 "regions: [{name: The North, cells: [[1, 1], [2, 1]]}]\n"
                                 "markers: [{thing: mill, corner: [2, 2, N], number: 4}]"));
        table.give(1, "2 ore 1 wool 1 knight");
        table.roll(1, 2);
        QTEST(table.held(1, "sum"), "expected");
    }

    void theEventsOfATurnComeInOrder() {
        QByteArray rules;
        for (int digit = 0; const char* event : {"game-starts", "draft-ends", "turn-starts", "picks-up-dice", "rolled",
                                                 "{pays: mountains}", "after-roll", "{built: road}", "turn-ends"}) {
            rules += "when: " + QByteArray(event) + ", do: {take: step, amount: " + QByteArray::number(++digit) + "}\n";
        }
        OwnCatanTable table(with("id: step, kind: counter", rules.trimmed(), "1 settlement 2,2 N"));
        QCOMPARE(table.held(1, "step"), 1 + 2 + 3);
        table.give(1, "1 lumber 1 brick");
        table.roll(4, 4);
        table.play("road 2,2 NE; end-turn");
        // The last is the start of the next player's turn.
        QCOMPARE(table.firedInOrder().join(' '), "r4 r5 r6 r7 r8 r9 r3");
    }

    void rulesHearOfTradesAndCards() {
        OwnCatanTable table(
            with("id: fame, kind: counter",
                 "when: {traded: wool}, do: {take: fame}\nwhen: buys-card, do: {take: fame, amount: 10}\n"
                 "when: {played: monopoly-card}, do: {take: fame, amount: 100}"));
        table.give(1, "5 wool 5 grain 1 monopoly");
        table.roll();
        table.play("bank-trade wool ore; bank-trade grain brick; buy-card; draw knight; play monopoly; name ore");
        QCOMPARE(table.held(1, "fame"), 111);
    }

    void aYieldAPriceARateAndTheHandLimitCountAsARuleSays() {
        OwnCatanTable table(with("",
                                 "counts: {yield: settlement}, if: {any: mountains, at: that-hex}, as: {times: 3}\n"
                                 "counts: {price: city, in: ore}, as: {add: -1}\n"
                                 "counts: {trade-rate: wool}, as: {add: -1}\ncounts: hand-limit, as: {add: -4}",
                                 "1 settlement 2,2 N"));
        table.give(1, "3 wool 1 grain");
        table.roll(4, 4);
        table.play("bank-trade wool grain; city 2,2 N");
        QCOMPARE(table.hand(1), "1 ore");
        table.give(1, "3 brick");
        table.play("end-turn");
        table.roll(3, 4);
        table.play("discard brick; discard brick; robber 1,4");
    }

    void aLowerTargetIsReachedSooner() {
        OwnCatanTable table(
            with("", "counts: target, if: {any: city, of: you}, as: {add: -7}", "1 settlement 2,2 N 2,2 S"));
        table.give(1, "3 ore 2 grain");
        table.roll();
        table.play("city 2,2 N");
        QCOMPARE(table.state().winner, 0);
    }

    void cardsAndTradesCanBeForbiddenAndTheRefusalNamesTheRule() {
        OwnCatanTable table(with("",
                                 "never: buys-card\nnever: {played: knight-card}\nnever: {traded: ore, side: taken}\n"
                                 "never: {traded: grain}"));
        table.give(1, "4 wool 4 grain 1 ore 1 knight 1 monopoly");
        table.roll();
        QVERIFY(!table.allows("buy-card") && !table.allows("play knight") && table.allows("play monopoly"));
        QVERIFY(!table.allows("bank-trade wool ore") && !table.allows("bank-trade grain brick"));
        QVERIFY(table.allows("bank-trade wool grain"));
        QVERIFY(CatanTable::text(moveFor(table.game, {.action = {"buy-card"}}).error()).contains("“r1” forbids it"));
    }

    void aNeverHoldsInTheDraftToo() {
        CatanTable::Setting setting =
            with("", "never: {built: settlement}, if: [in-draft, {any: desert, at: this-piece}]");
        setting.drafts = true;
        const OwnCatanTable table(setting);
        QVERIFY(!table.allows("settlement 3,2 N") && table.allows("settlement 2,2 N"));
    }

    void aHexChangesItsTerrainAndItsNumber() {
        OwnCatanTable table(with("",
                                 "when: {rolled: 3}, do: [{choose: desert}, {turn: that-hex, into: hills}, "
                                 "{renumber: that-hex, to: 8}, {remove: robber}]",
                                 "1 settlement 2,2 NE"));
        table.roll(1, 2);
        table.play("end-turn");
        table.roll(4, 4);
        QCOMPARE(table.hand(1), "1 brick and 1 ore");
        QVERIFY(*standingOf(table.state()).map.hexes.find({3, 2}) == (Hex{{3, 2}, Terrain::Hills, Number{8}}));
    }

    void floodedLandPaysNothingAndIsSeaForShipsRoadsAndTheRobber() {
        OwnCatanTable table(with("id: basin, kind: site", "may: in-turn, do: {turn: basin, into: sea}",
                                 "1 settlement 2,2 N",
                                 "modules: [seafarers]\nmarkers: [{thing: basin, edge: [2, 2, NE]}]"));
        table.give(1, "1 lumber 1 brick 1 wool");
        table.roll();
        QVERIFY(table.allows("road 2,2 NE") && table.options("ship") == 0);
        table.play("use r1");
        QVERIFY(!table.allows("road 2,2 NE") && table.allows("road 2,2 NW") && table.options("ship") == 3);
        table.play("end-turn; roll; dice 4 4; end-turn; roll; dice 3 4");
        QCOMPARE(table.count(1, "ore"), 0);
        QVERIFY(!table.allows("robber 2,2") && table.allows("robber 1,1"));
    }

    void theLogAndThePrintSayWhatASentenceLeavesUnsaid() {
        OwnCatanTable table(with("", "when: {built: road}, do: {take: ore}\nmay: in-turn, limit: 99, do: {pay: ore}",
                                 "1 settlement 2,2 N"));
        table.give(1, "1 lumber 1 brick");
        table.roll();
        table.play("road 2,2 NE; use r2");
        QVERIFY2(
            table.told().endsWith("“r1” applies.\nPlayer 1 takes 1 ore.\nPlayer 1 uses “r2”.\nPlayer 1 pays 1 ore."),
            qPrintable(table.told()));
        const auto passages = own::chaptersOf(table.scenario).at(0).text.passages;
        QCOMPARE(CatanTable::text(passages.at(0).body),
                 "When you build a road: take 1 ore. Starting pieces count too.");
        QCOMPARE(CatanTable::text(passages.at(1).body),
                 "While you trade and build, you may, as often as you like, pay 1 ore.");
    }

    void aRuleMovesTheRobberAsASevenDoes() {
        OwnCatanTable table(with("", "may: in-turn, do: [{pay: wool}, move-robber]", "2 settlement 2,2 N"));
        table.give(1, "1 wool");
        table.give(2, "1 ore");
        table.roll();
        table.play("use r1; robber 2,2; stolen ore");
        QCOMPARE(table.hand(1), "1 ore");
    }

    void aPriceThatCannotBePaidInFullIsNotPaidInPart() {
        OwnCatanTable table(with("", "may: in-turn, do: [{pay: ore}, {pay: resource, amount: 2}, {score: 1}]"));
        table.give(1, "1 ore 1 wool");
        table.roll();
        QVERIFY(!table.allows("use r1"));
        table.give(1, "1 ore");
        table.play("use r1; discard wool; discard ore");
        QCOMPARE(table.points(1), 1);
    }

    void aGiftThatCannotBeMadeEarnsNothing() {
        OwnCatanTable table(
            with("", "may: in-turn, limit: 2, do: [{choose: rivals}, {give: resource, to: that-player}, {score: 1}]"));
        table.give(1, "1 ore");
        table.roll();
        table.play("use r1 2; give ore");
        QCOMPARE(table.points(1), 1);
        QVERIFY(!table.allows("use r1 2"));
    }

    void theGiverPicksAmongSeveralPlayers() {
        OwnCatanTable table(with("", "may: in-turn, do: {give: ore, to: rivals}"));
        table.give(1, "1 ore");
        table.roll();
        QCOMPARE(table.options("use"), 2);
        table.play("use r1 3");
        QCOMPARE(table.hand(3), "1 ore");
    }

    void anOwnBuildingHasAPriceAStockAndAPlace() {
        OwnCatanTable table(with("id: abbey, kind: piece, plays_as: settlement, stock: 1, worth: 2, yield: 3, "
                                 "price: {wool: 2}, at: [desert]",
                                 "", "1 settlement 2,2 N; 1 road 2,2 NE 2,2 E 2,1 SE 2,2 NW 2,2 W"));
        table.give(1, "4 wool");
        table.roll();
        QVERIFY(table.allows("own-abbey 3,2 N") && !table.allows("own-abbey 2,2 SW"));
        table.play("own-abbey 2,2 SE");
        QCOMPARE(table.options("own-abbey"), 0);
        QCOMPARE(table.points(1), 3);
        table.play("end-turn");
        table.roll(4, 6);
        QCOMPARE(table.hand(1), "2 wool and 3 grain");
    }

    void aMarkerWithAPriceGoesBesideOnesBuilding() {
        OwnCatanTable table(
            with("id: mill, kind: piece, lies_on: hex, stock: 2, worth: 1, price: {lumber: 1}, at: [hills, forest]", "",
                 "1 settlement 2,2 N"));
        table.give(1, "3 lumber");
        table.roll();
        QCOMPARE(table.options("use"), 2);
        table.play("use buy/mill mill 2,1");
        QCOMPARE(table.options("use"), 1);
        QCOMPARE(table.points(1), 2);
    }

    void anOwnCardIsBoughtFromItsPileOrMixedInAndPlayedFromTheNextTurn() {
        OwnCatanTable table(with("id: feast, kind: card, count: 1, price: {grain: 1}\nid: raid, kind: card, count: 3",
                                 "when: {played: feast}, do: {score: 2}"));
        QCOMPARE(supplyOf(table.state(), Deck::Development), 28);
        table.give(1, "2 grain");
        table.roll();
        table.play("buy-own-feast; draw own-feast");
        QVERIFY(!table.allows("buy-own-feast") && !table.allows("play own-feast"));
        table.goRound();
        table.play("play own-feast");
        QCOMPARE(table.points(1), 2);
    }

    void anOwnGoodIsBoughtTradedInAndDiscardedButNeverSoldByTheBank() {
        OwnCatanTable table(with("id: salt, kind: good, count: 5, price: {wool: 1}", ""));
        table.give(1, "4 own-salt 6 wool");
        table.roll();
        QVERIFY(table.allows("bank-trade own-salt ore") && !table.allows("bank-trade wool own-salt"));
        table.play("use buy/salt");
        QCOMPARE(table.options("use"), 0);
        table.play("end-turn");
        table.roll(3, 4);
        QVERIFY(table.allows("discard own-salt"));
    }

    void aFaceWithoutANameGoesByItsValue() {
        OwnCatanTable table(
            with("id: luck, kind: die",
                 "when: turn-ends, do: {roll: luck}\nwhen: {drew: luck, showing: [5, 6]}, do: {score: 1}"));
        table.roll();
        table.play("end-turn; chance r1 4; roll; dice 1 1; end-turn; chance r1 5");
        QCOMPARE(table.points(1), 0);
        QCOMPARE(table.points(2), 1);
    }

    void aTokenIsClaimedOnce() {
        OwnCatanTable table(with(
            "id: lamp, kind: token",
            "may: in-turn, limit: 2, do: [{claim: {all: lamp, at: {all: building, of: you}}}, {score: 1}]",
            "1 settlement 2,2 N", "markers: [{thing: lamp, corner: [2, 2, N]}, {thing: lamp, corner: [2, 2, S]}]"));
        table.roll();
        QCOMPARE(table.options("use"), 1);
        table.play("use r1 lamp 2,2 N");
        QCOMPARE(table.options("use"), 0);
        QCOMPARE(table.held(1, "lamp"), 1);
    }

    void rulesSeeWhichKnightsAreActiveAndCannotRemoveThem() {
        OwnCatanTable table(with("id: sum, kind: counter",
                                 "when: after-roll, do: [{remove: {all: knight}}, {take: sum, amount: {strength: {all: "
                                 "knight, where: {active: it}}}}]",
                                 "1 city 2,2 N; 1 road 2,2 NE 2,2 E; 1 knight 2,2 NE 2,2 SE", withKnights));
        table.activate("2,2 NE");
        table.roll();
        QCOMPARE(table.held(1, "sum"), 1);
        QCOMPARE(table.pieceOn("2,2 SE"), "knight");
    }

    void aRuleThatGoesOnTooLongIsStoppedAndTheGameGoesOn() {
        OwnCatanTable table(
            with("id: a, kind: counter", "when: after-roll, do: {repeat: 999, do: {repeat: 999, do: {take: a}}}"));
        table.roll();
        QCOMPARE(table.step(), "turn");
        QVERIFY(std::ranges::any_of(table.log.events, [&](const Event& event) {
            return own::deedIn(table.game.rules(), event) == rules::Deed::What::RanOut;
        }));
    }
};

QTEST_GUILESS_MAIN(SentencesTest)
#include "sentences_test.moc"
