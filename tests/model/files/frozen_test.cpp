#include "model/catan/modules/districts/districts.h"
#include "model/files/yaml/scenario_format.h"
#include "tests/support/scenario_text.h"

#include <QDir>
#include <QJsonArray>
#include <QTest>

using namespace tilewright;
using namespace tilewright::testing;

namespace {

void addKeysOf(const files::Node& node, QSet<QString>& keys) {
    for (const files::Node& child : node.children) {
        if (node.kind == files::Node::Kind::Map) {
            keys << QString::fromStdString(child.key);
        }
        addKeysOf(child, keys);
    }
}

void addKeysOf(const QJsonValue& schema, QSet<QString>& keys) {
    for (const QString& key : schema["properties"].toObject().keys()) {
        // A module without options has nothing to save.
        if (const QJsonValue inner = schema["properties"][key]["properties"];
            !inner.isObject() || !inner.toObject().isEmpty()) {
            keys << key;
        }
    }
    for (const QVariant& part : schema.toObject().toVariantMap().values() + schema.toArray().toVariantList()) {
        addKeysOf(QJsonValue::fromVariant(part), keys);
    }
}

QSet<QString> keysIn(const QByteArray& yaml) {
    QSet<QString> keys;
    addKeysOf(files::parseYaml(yaml.toStdString()).root, keys);
    return keys;
}

QByteArray frozen(Game game) {
    return contentsOf("frozen/" + QString::fromUtf8(keyOf(game)) + "-1.yaml");
}

} // namespace

/// The files in `frozen` stand for what users have saved, and are never edited.
class FrozenTest : public QObject {
    Q_OBJECT

private slots:
    void eachGamesFileUsesEveryKey() {
        for (const Game game : every<Game>) {
            QSet<QString> known;
            addKeysOf(files::scenarioSchema()["allOf"].toArray().at(static_cast<int>(game))["then"], known);
            QCOMPARE_GT(known.size(), 80);
            for (const QFileInfo& file : QDir("frozen").entryInfoList({QString::fromUtf8(keyOf(game)) + "-*.yaml"})) {
                known -= keysIn(contentsOf(file.filePath()));
            }
            QCOMPARE(known.values(), QStringList());
        }
    }

    void eachOpensWholeAndLosesNoKeyInASave() {
        for (const Game game : every<Game>) {
            const files::ScenarioFile file = fileFrom(frozen(game));
            QVERIFY(file.source.unknownKeys().empty());
            const QByteArray saved = textOf(file);
            QCOMPARE((keysIn(frozen(game)) - keysIn(saved)).values(), QStringList());
            QVERIFY(fileFrom(saved).scenario == file.scenario);
        }
    }

    void theMapMeansWhatItDid() {
        using namespace catan;
        const auto map = std::get<Scenario>(fileFrom(frozen(Game::Catan)).scenario);
        QVERIFY(map.players == (PlayerRange{2, 4}) && map.victoryPoints == 12 && map.modules.size() == 5);
        QVERIFY(*map.hexes.find({0, 0}) ==
                (Hex{.terrain = Terrain::Volcano, .number = Number{5}, .cornerOne = CornerName::SE, .locked = true}));
        QVERIFY(*map.hexes.find({1, 0}) ==
                (Hex{.at = {1, 0}, .terrain = Terrain::Desert, .camp = true, .barbarians = 2}));
        QCOMPARE(map.hexes.find({0, 1})->terrain, Terrain::Forest);
        QCOMPARE(*map.terrains[0]->colour, 0x2f7d4fU);
        QVERIFY(map.regions[0]->fog && map.regions[0]->reward == FogReward::Choice && map.regions[0]->bonus == 2);
        QVERIFY(map.setUps[0].victoryPoints == 14 && map.setUps[0].without == (std::vector<Cell>{{1, 0}}));
        QVERIFY(map.examples[0]->deal == 7 && map.examples[0]->moves.size() == 7);
        QVERIFY(map.about.components[0].shape == ComponentShape::Card &&
                map.about.components[0].emblem.picture.bytes->starts_with("\x89PNG"));
    }

    void theSecondLakeAndTheDistrictsEndingMeanWhatTheyDid() {
        using namespace catan;
        const files::ScenarioFile file = fileFrom(contentsOf("frozen/catan-2-rules.yaml"));
        const auto map = std::get<Scenario>(file.scenario);
        QVERIFY(file.source.unknownKeys().empty() && fileFrom(textOf(file)).scenario == file.scenario);
        QVERIFY(map.hexes.find({0, 0})->lake == LakeKind::First && map.hexes.find({1, 0})->lake == LakeKind::Second);
        QVERIFY(map.options[districts::swiftKnightAnywhere] && !map.options[districts::endWhenIdle]);
        QCOMPARE(map.options[districts::idleRounds], 5);
    }

    void ownThingsOnAMapMeanWhatTheyDid() {
        using namespace catan;
        const files::ScenarioFile file = fileFrom(contentsOf("frozen/catan-3-own-rules.yaml"));
        const auto map = std::get<Scenario>(file.scenario);
        QVERIFY(file.source.unknownKeys().empty() && fileFrom(textOf(file)).scenario == file.scenario);
        QVERIFY(map.markers[0] == (Marker{.thing = "lamp", .place = Edge{{0, 0}, Side::E}, .count = 2, .player = 1}));
        QVERIFY(map.labels[0].place == Place(Corner{{1, 0}, CornerName::S}));
        QVERIFY(map.prices[0] == (PriceChange{"road", {{"wool", 2}}}));
        QVERIFY(!map.regions[0]->takesBuildings && !map.regions[0]->takesRobber && !map.regions[0]->pays);
        QVERIFY(map.own.things[2]->likeness == rules::Likeness::Settlement && map.own.things[2]->yield == 2);
        QVERIFY(!map.own.things[4]->reshuffles && map.own.things[4]->unseen == 1);
        QVERIFY(map.packs[0]->fault.empty() && map.settings[0].value == "3");
        QVERIFY(map.examples[0]->moves[0].rule == "carry-a-lamp" && map.examples[0]->moves[0].toHex == (Cell{1, 0}));
    }

    void aDeckThatIsNeverMixedAnewStaysSo() {
        const auto set =
            std::get<carcassonne::Scenario>(fileFrom(contentsOf("frozen/carcassonne-4-decks.yaml")).scenario);
        QVERIFY(!set.own.things[0]->reshuffles && set.own.things[1]->reshuffles && set.own.things[1]->unseen == 1);
    }

    void ownPairsMeanWhatTheyDidAndOlderOnesStayBaradDur() {
        using namespace carcassonne;
        const files::ScenarioFile file = fileFrom(contentsOf("frozen/carcassonne-3-own-pairs.yaml"));
        const auto set = std::get<Scenario>(file.scenario);
        QVERIFY(file.source.unknownKeys().empty() && fileFrom(textOf(file)).scenario == file.scenario);
        QVERIFY(set.modules == EnumSet{Module::ArrowsAndPairs});
        QVERIFY(set.tiles[1]->ownPair ==
                (OwnPair{"Great Abbey", "Whoever completes the abbey rings its bell.", {Icon::Monastery}}));
        const auto old = std::get<Scenario>(fileFrom(frozen(Game::Carcassonne)).scenario);
        QCOMPARE(std::ranges::count_if(old.tiles, [](const auto& tile) { return isHalfOfBaradDur(*tile); }), 2);
    }

    void refereesStepsMeanWhatTheyDid() {
        const files::ScenarioFile island = fileFrom(contentsOf("frozen/catan-4-referee.yaml"));
        const files::ScenarioFile table = fileFrom(contentsOf("frozen/carcassonne-5-referee.yaml"));
        for (const files::ScenarioFile& file : {island, table}) {
            QVERIFY(file.source.unknownKeys().empty() && fileFrom(textOf(file)).scenario == file.scenario);
        }
        const catan::RecordedMove gift = std::get<catan::Scenario>(island.scenario).examples[0]->moves[3];
        QVERIFY(gift.referee == (engine::RecordedRuling{engine::Ruling::Give, "ore", 3}) && gift.player == 1);
        const carcassonne::RecordedTurn last =
            std::get<carcassonne::Scenario>(table.scenario).examples[0]->turns.back();
        QVERIFY(last.isUnplaced && last.choices[1].during == "place" && last.choices[2].destination->spot == "corner");
    }

    void theTileSetMeansWhatItDid() {
        using namespace carcassonne;
        const auto set = std::get<Scenario>(fileFrom(frozen(Game::Carcassonne)).scenario);
        QVERIFY(set.sets == (std::vector<SetName>{{"base"}, {"../Friend.yaml"}}));
        const Tile& keep = *set.tiles[0];
        QVERIFY(keep.count == 2 && keep.quest == Side::E && keep.picture->crop == (Crop{1, 2, 30}));
        QVERIFY(keep.features[0].pennants == 1 && keep.features[3].cities == Sides{Side::N});
        QVERIFY((*keep.features[2].own)->points == (PointsPerTile{3, 0}));
        QVERIFY(set.symbols[0].finished == (SymbolScoring{2, 3}) && set.symbols[0].emblem.icon == Icon::Well);
        QVERIFY(set.layout == (std::vector<LaidTile>{{{"keep"}, {-1, 2}, Rotation::Quarter}}));
        QVERIFY(set.examples[0]->turns[0].choices[0].amount == 4 && set.examples[0]->turns[2].fromSupply);
    }
};

QTEST_GUILESS_MAIN(FrozenTest)
#include "frozen_test.moc"
