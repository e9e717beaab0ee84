#include "model/files/bundled.h"
#include "tests/views/print/printed.h"
#include "views/print/kit_choice.h"
#include "views/print/output/output.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <set>

using namespace tilewright;
using namespace testing;

namespace {

AnyScenario bundled(const QString& name) {
    return files::loadBundled(":/scenarios/" + name + ".yaml").scenario;
}

QPointF placeOf(const QJsonValue& object) {
    return {object["Transform"]["posX"].toDouble(), object["Transform"]["posZ"].toDouble()};
}

bool isFaceDown(const QJsonValue& object) {
    return object["Transform"]["rotZ"].toInt() == 180;
}

QStringList contentsOf(const QJsonValue& pile, const char* key = "Nickname") {
    QStringList values;
    for (const QJsonValue& piece : pile["ContainedObjects"].toArray()) {
        values << (piece[key].isUndefined() ? piece["CustomImage"][key] : piece[key]).toVariant().toString();
    }
    return values;
}

struct Table {
    explicit Table(const AnyScenario& scenario, const QString& urlBase = {})
        : kit(kitFrom(scenario, withChoice({.format = print::Format::Tabletop, .urlBase = urlBase},
                                           print::KitChoice::WholeGame, scenario))),
          saved(QJsonDocument::fromJson(kit.savedGame([](const QString& suffix) { return suffix; })).object()) {}

    QList<QJsonValue> all(const QString& name, const char* key = "Nickname") const {
        QList<QJsonValue> found;
        for (const QJsonValue& object : saved["ObjectStates"].toArray()) {
            if (QRegularExpression("^(" + name + ")$").match(object[key].toString()).hasMatch()) {
                found << object;
            }
        }
        return found;
    }

    QJsonValue one(const QString& name) const {
        const QList<QJsonValue> found = all(name);
        return found.size() == 1 ? found.front() : QJsonValue();
    }

    QImage picture(const QJsonValue& suffix) const {
        return imageOf(*std::ranges::find(kit.pages, suffix.toString(), &print::Page::suffix), 1);
    }

    print::Kit kit;
    QJsonValue saved;
};

} // namespace

class TabletopTest : public QObject {
    Q_OBJECT

private slots:
    void theMapLiesAsItIsDrawnWithItsNumbersAndHarbours() {
        const Table table(fileFrom(smallIsland + "harbours: [{edge: [2, 1, E], trade: ore}]\n").scenario);
        const QJsonValue desert = table.one("desert");
        // A hexagon of scale 1 is 2 across its corners.
        const double width = std::sqrt(3.0) * desert["Transform"]["scaleX"].toDouble();
        const auto isAt = [&](const QString& name, QPointF hexes) {
            return QLineF(placeOf(table.one(name)) - placeOf(desert), hexes * width).length() < 0.02;
        };
        QVERIFY(isAt("fields", {1, 0}) && isAt("number 4", {1, 0}) && isAt("pasture", {-1, 0}));
        QVERIFY(isAt("hills", {0.5, 0.866}) && isAt("number 5", {0.5, 0.866}) && isAt("number 10", {-0.5, -0.866}));
        QVERIFY(isAt("harbour 2:1 ore", {0.5 + 1 + 25.0 / 79, 0}) && isAt("Robber", {}));
        QCOMPARE(table.all("number .*").size(), 6);
        QCOMPARE(table.all("Frame").size(), 12);
        QVERIFY(desert["Locked"].toBool() && !table.one("Robber")["Locked"].toBool());
        QVERIFY(table.one("number 4")["Transform"]["posY"].toDouble() > desert["Transform"]["posY"].toDouble());
        QCOMPARE(desert["CustomImage"]["CustomTile"]["Type"].toInt(), 1);
    }

    void catanHasItsBankDicePiecesAndSeats() {
        const Table table(bundled("classic-island"));
        QCOMPARE(contentsOf(table.one("Ore")), QStringList(19, "Ore"));
        QVERIFY(!isFaceDown(table.one("Ore")) && isFaceDown(table.one("Development")));
        QCOMPARE(contentsOf(table.one("Development")).size(), 25);
        QCOMPARE(contentsOf(table.one("Development")).count("Knight"), 14);
        QCOMPARE(contentsOf(table.one("Road of player 2"), "Name"), QStringList(15, "Custom_Tile"));
        QCOMPARE(table.all("Die_6.*", "Name").size(), 2);
        QCOMPARE(table.all("HandTrigger", "Name").size(), 4);
        QCOMPARE(table.one("Rulebook")["CustomPDF"]["PDFUrl"].toString(), "rules");
    }

    void whatIsLaidOutIsNotInTheSupplyToo() {
        const Table table(
            fileFrom(smallIsland + "pieces: [{player: 1, kind: settlement, corner: [1, 1, N]}]\n").scenario);
        const QList<QJsonValue> settlements = table.all("Settlement of player 1");
        QCOMPARE(settlements.size(), 2);
        QCOMPARE(contentsOf(settlements[0]).size() + contentsOf(settlements[1]).size(), 4);
    }

    void theRiverAndTheLandAreShuffledApart() {
        const Table table(tileSetFrom("sets: [base, river]\nmodules: [river]"));
        const QJsonValue land = table.one("The land tiles");
        // Of the river's twelve, the spring is laid and the lake comes last.
        QCOMPARE(contentsOf(table.one("The river tiles")).size(), 10);
        QCOMPARE(contentsOf(land).size(), 72);
        QCOMPARE(table.all("Card", "Name").size(), 2);
        QVERIFY(placeOf(table.one("Spring")).isNull() && !isFaceDown(table.one("Spring")));
        QVERIFY(isFaceDown(land) && land["LuaScript"].toString().contains("shuffle"));
        const QVariantList ids = land["DeckIDs"].toArray().toVariantList();
        QCOMPARE(QVariant(ids).toStringList(), contentsOf(land, "CardID"));
        QVERIFY(!std::ranges::is_sorted(ids, {}, [](const QVariant& id) { return id.toInt(); }));
        QCOMPARE(table.all("Counter", "Name").size(), 5);
    }

    void aStackOfManySheetsIsOneDeck() {
        const Table table(tileSetFrom("sets: [base, inns-and-cathedrals, traders-and-builders]"));
        const QJsonValue land = table.one("The land tiles");
        QCOMPARE(contentsOf(land).size(), 71 + 18 + 24);
        QCOMPARE(land["CustomDeck"].toObject().size(), 2);
        for (const QJsonValue& id : land["DeckIDs"].toArray()) {
            const QJsonValue sheet = land["CustomDeck"][QString::number(id.toInt() / 100)];
            QVERIFY(id.toInt() % 100 < sheet["NumWidth"].toInt() * sheet["NumHeight"].toInt() - 1);
        }
    }

    void aStartingLayoutKeepsItsPlacesAndTurns() {
        const Table table(tileSetFrom("tiles: [{id: a}, {id: b}, {id: c, count: 2}]\n"
                                      "layout: [{tile: a, at: [0, 0]}, {tile: b, at: [0, 1], turn: 90}]"));
        QCOMPARE(placeOf(table.one("a")) - placeOf(table.one("b")),
                 QPointF(0, table.saved["Grid"]["ySize"].toDouble()));
        QCOMPARE(table.one("b")["Transform"]["rotY"].toInt() - table.one("a")["Transform"]["rotY"].toInt(), 90);
        QCOMPARE(contentsOf(table.one("The land tiles")), QStringList(2, "c"));
    }

    void tokensThatAreDrawnUnseenShareOneBack() {
        const Table table(fileFrom(smallIsland + "modules: [fishermen]\n").scenario);
        const QJsonValue bag = table.one("Fish tokens");
        const QStringList fronts = contentsOf(bag, "ImageURL");
        const QStringList backs = contentsOf(bag, "ImageSecondaryURL");
        QCOMPARE(backs, QStringList(30, backs.value(0)));
        QCOMPARE(std::set(fronts.begin(), fronts.end()).size(), 4U);
        QVERIFY(!fronts.contains(backs.front()) && isFaceDown(bag["ContainedObjects"][0]));
    }

    void fogGivesNothingAway() {
        const auto under = [](const QByteArray& hex) {
            return Table(fileFrom(smallIsland + "  - {at: [3, 1], " + hex +
                                  "}\nmodules: [seafarers]\nregions: [{name: Mist, fog: true, cells: [[3, 1]]}]\n")
                             .scenario);
        };
        const Table gold = under("terrain: gold, number: 3");
        const Table sea = under("terrain: sea");
        const auto side = [](const Table& table, const char* key) {
            return table.picture(table.one("Unexplored")["CustomImage"][key]);
        };
        QVERIFY(isFaceDown(gold.one("Unexplored")) && gold.all("gold field|number 3").empty());
        QCOMPARE(side(gold, "ImageSecondaryURL"), side(sea, "ImageSecondaryURL"));
        QVERIFY(side(gold, "ImageURL") != side(sea, "ImageURL"));
        QCOMPARE(gold.all("Frame").size(), sea.all("Frame").size());
    }

    void markersOfADeckAreDealtFaceDown() {
        const Table table(bundled("treasure-islands"));
        std::set<QString> backs;
        int hidden = 0;
        for (const QJsonValue& token : table.all("Custom_Tile", "Name")) {
            if (isFaceDown(token) && token["Nickname"] != "Unexplored") {
                ++hidden;
                backs.insert(token["CustomImage"]["ImageSecondaryURL"].toString());
                QVERIFY(token["HideWhenFaceDown"].toBool());
            }
        }
        QVERIFY(hidden > 1 && backs.size() == 1);
    }

    void everyTemplateFitsOnTheTableWithDistinctIds() {
        for (const QString& name : QDir(":/scenarios").entryList()) {
            const Table table(bundled(name.section('.', 0, 0)));
            std::set<QString> ids;
            for (const QJsonValue& object : table.all("(?!HandTrigger).*", "Name")) {
                QVERIFY2(QRectF(-43, -25, 86, 50).contains(placeOf(object)), qPrintable(name));
                QVERIFY(ids.insert(object["GUID"].toString()).second);
            }
            for (const print::Page& page : table.kit.pages) {
                QVERIFY(std::max(page.size.width(), page.size.height()) * page.resolution.value() < 4096.5);
            }
        }
    }

    void everyAddressLeadsToAFileThatIsWritten() {
        const QTemporaryDir folder;
        const QString base = "https://example.org/my%20games";
        const Table hosted(meadows(3), base);
        const QStringList written = writeKit(hosted.kit, folder.filePath("Mühle #1.json"), {}).value();
        const QString text = testing::contentsOf(written.back());
        std::set<QString> named;
        for (const auto& match : QRegularExpression("(?:URL|Url)\": \"([^\"]*)\"").globalMatch(text)) {
            QVERIFY(match.captured(1).startsWith(base + "/M%C3%BChle%20%231-"));
            named.insert(folder.filePath(QUrl(match.captured(1)).fileName()));
        }
        QCOMPARE(named, std::set(written.begin(), written.end() - 1));
        QVERIFY(!text.contains(folder.path()) && hosted.kit.warnings.empty());
        QVERIFY(testing::contentsOf(folder.filePath("Mühle #1-rules.pdf")).startsWith("%PDF"));
        QVERIFY(translated(Table(meadows(3)).kit.warnings.at(0)).startsWith("only this computer can see"));
    }

    void onlyTheAddressOfAFolderOnTheWebIsTaken() {
        QCOMPARE(print::webAddressIn(" https://example.org/my games// "), "https://example.org/my%20games");
        QCOMPARE(print::webAddressIn(""), QString());
        for (const char* text : {"example.org/a", "ftp://example.org", "https://", "https://example.org/a?dl=1",
                                 "https://me:secret@example.org/", "C:\\games", "https://example.org/#a"}) {
            QVERIFY2(!print::webAddressIn(text), text);
        }
    }
};

QTEST_MAIN(TabletopTest)
#include "tabletop_test.moc"
