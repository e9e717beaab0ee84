#include "model/common/random.h"
#include "tests/support/scenario_text.h"

#include <QTemporaryDir>
#include <QTest>

using namespace tilewright;
using namespace testing;

namespace {

const QByteArray head = "format: 1\ngame: catan\n";

/// Words that YAML would take for something else, and characters that need quotes or escapes.
std::string awkwardText(Random& random) {
    static const std::vector<std::string> parts{"null", "~",  "true", "08",   ": ", " #", "- ", "[",  "}",    "\"",
                                                "'",    "\\", "\n",   "\n\n", " ",  "\t", "é",  "島", "*a",   "&b",
                                                "|",    ">",  "---",  "<b>",  "%",  "!",  ",",  "\r", "\x01", "\u2028"};
    std::string text;
    for (int count = random.below(6); count > 0; --count) {
        text += random.pick(parts);
    }
    return text;
}

catan::Scenario randomMap(Random& random) {
    using namespace catan;
    const auto cell = [&] { return Cell{random.below(9) - 4, random.below(9) - 4}; };
    Scenario map;
    map.about = {awkwardText(random), awkwardText(random),
                 awkwardText(random), awkwardText(random),
                 awkwardText(random), {{awkwardText(random), awkwardText(random), random.pick(every<Phase>)}}};
    map.players = {2, 2 + random.below(6)};
    map.modules = {random.pick(everyModule<Module>().subspan(1))};
    for (int count = random.below(12); count > 0; --count) {
        map.hexes.put({cell(), random.pick(every<Terrain>), Number{random.below(14)}, std::nullopt,
                       random.below(2) == 0, random.below(3), random.pick(every<CornerName>), random.below(2) == 0});
        map.harbours.push_back({{cell(), random.pick(every<Side>)}, random.pick(every<Trade>)});
        map.pieces.push_back({1 + random.below(6), PieceKind::City, Corner{cell(), random.pick(every<CornerName>)}});
    }
    map.waivers.push_back({"number-invalid", awkwardText(random), {cell()}});
    return map;
}

carcassonne::Scenario randomTileSet(Random& random) {
    using namespace carcassonne;
    Scenario set;
    for (int count = random.below(6); count > 0; --count) {
        const Feature feature{.kind = stepped(FeatureKind::City, random.below(3)),
                              .sides = {random.pick(every<Side>), random.pick(every<Side>)},
                              .pennants = random.below(3),
                              .marks = {random.pick(every<Mark>), SymbolId{"well"}}};
        const TileId id{"t" + std::to_string(count)};
        set.tiles.emplace_back(Tile{id, awkwardText(random), random.below(4), {feature}, {}, random.pick(every<Side>)});
        set.layout.push_back({id, {count, -count}, random.pick(every<Rotation>)});
    }
    set.symbols.push_back({{"well"}, awkwardText(random), FeatureKind::Road, awkwardText(random), SymbolScoring{2, 3}});
    return set;
}

} // namespace

class YamlTest : public QObject {
    Q_OBJECT

private slots:
    void aTidyFileIsSavedAsItWas() { QCOMPARE(textOf(fileFrom(smallIsland)), smallIsland); }

    void anEditChangesOneLine() {
        files::ScenarioFile file = fileFrom(smallIsland);
        std::get<catan::Scenario>(file.scenario).hexes.edit({2, 1}, [](catan::Hex& hex) { hex.number = {11}; });
        QCOMPARE(textOf(file), QByteArray(smallIsland).replace("number: 4", "number: 11"));
    }

    void savingThenLoadingChangesNothing() {
        for (std::uint64_t seed = 0; seed < 150; ++seed) {
            Random random(seed);
            for (const AnyScenario& scenario : {AnyScenario(randomMap(random)), AnyScenario(randomTileSet(random))}) {
                const QByteArray text = textOf({scenario});
                const auto read = files::decodeScenario(text, "test.yaml");
                QVERIFY2(read && read->scenario == scenario, text.constData());
                QCOMPARE(textOf(*read), text);
            }
        }
    }

    void aFileAsPeopleTypeItReadsLikeACleanOne_data() {
        QTest::addColumn<QByteArray>("text");
        const auto with = [](const char* from, const char* to) { return QByteArray(smallIsland).replace(from, to); };
        QTest::newRow("byte order mark") << "\xEF\xBB\xBF" + smallIsland;
        QTest::newRow("CRLF") << with("\n", "\r\n");
        QTest::newRow("CR") << with("\n", "\r");
        QTest::newRow("blank lines") << with("\n", "\n\n");
        QTest::newRow("no last newline") << smallIsland.trimmed();
        QTest::newRow("capital keys") << with("terrain", "Terrain");
        QTest::newRow("capital values") << with("forest", "' FOREST '");
        QTest::newRow("leading zero") << with("number: 8", "number: 08");
        QTest::newRow("no octal") << with("number: 10", "number: 010");
        QTest::newRow("quoted number") << with("number: 9", "number: \"9\"");
        QTest::newRow("range of one") << with("players: 2", "players: [2, 2]");
        QTest::newRow("block style") << with("{at: [1, 1], terrain: desert}", "at: [1, 1]\n    terrain: desert");
        QTest::newRow("anchor")
            << with("forest, number: 6", "&w forest, number: 6").replace("forest, number: 8", "*w , number: 8");
        QTest::newRow("document markers") << "---\n" + smallIsland + "...\n";
        QTest::newRow("empty list") << smallIsland + "harbours:\n";
    }

    void aFileAsPeopleTypeItReadsLikeACleanOne() {
        QFETCH(QByteArray, text);
        QVERIFY(fileFrom(text).scenario == fileFrom(smallIsland).scenario);
    }

    void aBadFileIsRefusedWithItsLineAndCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray() << 1 << "empty";
        QTest::newRow("not a map") << QByteArray("just words") << 1 << "not a scenario";
        QTest::newRow("newer format") << QByteArray("game: catan\nformat: 2\n") << 2 << "format 2";
        QTest::newRow("misspelt game") << QByteArray("format: 1\ngame: carcasone\n") << 2 << "\"carcassonne\"";
        QTest::newRow("misspelt terrain") << head + "hexes:\n  - {at: [0, 0], terrain: forrest}\n"
                                          << 4 << "nearest is \"forest\"";
        QTest::newRow("missing key") << head + "hexes:\n  - {at: [0, 0], terain: sea}\n" << 4 << "\"terain\"";
        QTest::newRow("repeated key") << head + "title: A\nTitle: B\n" << 4 << "twice";
        QTest::newRow("second document") << head + "---\nformat: 1\n" << 4 << "second";
        QTest::newRow("tab") << head + "hexes:\n\t- {at: [0, 0], terrain: sea}\n" << 4 << "tab";
        QTest::newRow("fence") << "```yaml\n" + head + "```\n" << 1 << "code fence";
        QTest::newRow("no-break space") << head + "title:\u00a0Isle\nplayers: 3\n" << 3 << "no-break space";
        QTest::newRow("Latin-1") << head + "title: \xCEle\n" << 3 << "UTF-8";
        QTest::newRow("UTF-16") << QByteArray("\xFF\xFE"
                                              "f\0o\0",
                                              6)
                                << 1 << "UTF-8";
        QTest::newRow("open bracket") << head + "hexes:\n  - {at: [0, 0], terrain: sea\n" << 4 << "bracket";
        QTest::newRow("open quote") << head + "title: \"Isle\nplayers: 3\n" << 3 << "never closed";
        QTest::newRow("colon in text") << head + "title: Catan: the island\n" << 3 << "quotes";
        QTest::newRow("fraction") << head + "victory_points: 9.5\n" << 3 << "whole number";
        QTest::newRow("range with a dash") << head + "players: 3-4\n" << 3 << "[fewest, most]";
        QTest::newRow("far cell") << head + "robber: [99999999999999999999, 0]\n" << 3 << "to 100000";
        QTest::newRow("deep nesting") << head + "x: " + QByteArray(100'000, '[') << 3 << "nested";
        QTest::newRow("alias in itself") << head + "x: &a [*a]\n" << 3 << "contains it";
    }

    void aBadFileIsRefusedWithItsLineAndCause() {
        QFETCH(QByteArray, text);
        QFETCH(int, line);
        QFETCH(QString, cause);
        const auto read = files::decodeScenario(text, "bad.yaml");
        QVERIFY(!read);
        const QString message = read.error().describe();
        QVERIFY2(message.startsWith(QString("bad.yaml:%1:").arg(line)) && message.contains(cause), qPrintable(message));
    }

    void aliasesThatMultiplyAreRefused() {
        QByteArray text = head + "a0: &a0 " + QByteArray(1'000'000, 'x') + '\n';
        for (int level = 1; level < 40; ++level) {
            text += QString("a%1: &a%1 [*a%2, *a%2]\n").arg(level).arg(level - 1).toUtf8();
        }
        QVERIFY(files::decodeScenario(text, "bomb.yaml").error().describe().contains("aliases"));
    }

    void commentsAndUnknownKeysSurviveASave() {
        const QByteArray text = R"(# For the club's winter evening.

format: 1
game: catan
title: "Isle # 2" # not final
players: 3
hexes:
  # The north.
  - {at: [1, 0], terrain: forest, number: 6, colour: green} # too good?
  - {at: [2, 0], terrain: hills, number: 5}
playtested: [monday, friday]
# The end.
)";
        files::ScenarioFile file = fileFrom(text);
        std::get<catan::Scenario>(file.scenario).hexes.put({{0, 0}, catan::Terrain::Sea});
        const QByteArray saved = textOf(file);
        QVERIFY(saved.startsWith("# For the club's winter evening.\n\nformat: 1\n"));
        QVERIFY(saved.endsWith("# The end.\n"));
        const QByteArray words = saved.simplified();
        for (const char* kept : {"# not final players", "terrain: sea} # The north. - {at: [1, 0]",
                                 "colour: green} # too good?", "playtested: [monday, friday]"}) {
            QVERIFY2(words.contains(kept), saved.constData());
        }
    }

    void aCommentWhoseItemIsGoneIsReported() {
        files::ScenarioFile file = fileFrom(head + "hexes:\n  - {at: [1, 0], terrain: sea} # a reef\n");
        std::get<catan::Scenario>(file.scenario).hexes.erase({1, 0});
        const std::vector<Text> losses = files::encodeScenario(file, "test.yaml")->losses;
        QCOMPARE(std::ssize(losses), 1);
        QVERIFY(translated(losses.front()).contains("# a reef"));
    }

    void anUnknownKeyNamesTheNearestKnownOne() {
        const auto remarks = fileFrom(head + "victory_pionts: 14\n").source.remarks();
        QCOMPARE(std::ssize(remarks), 1);
        QCOMPARE(remarks.front().position.line, 3);
        QVERIFY(translated(remarks.front().message).contains("\"victory_points\""));
    }

    void unknownSetsAndTilesSurviveASave() {
        const QByteArray saved = textOf(fileFrom("format: 1\ngame: carcassonne\nsets: [base, moon]\n"
                                                 "layout:\n  - {tile: crater, at: [0, 0], turn: 90}\n"));
        QVERIFY(saved.contains("sets: [base, moon]") && saved.contains("{tile: crater, at: [0, 0], turn: 90}"));
    }

    void aFileBeyondTheSizeLimitIsRefused() {
        const QTemporaryDir folder;
        const QString path = fileWith(folder.filePath("huge.yaml"), smallIsland);
        QVERIFY(QFile::resize(path, limits::fileBytes + 1));
        QVERIFY(files::loadScenario(path).error().describe().contains("16 MB"));
    }
};

QTEST_GUILESS_MAIN(YamlTest)
#include "yaml_test.moc"
