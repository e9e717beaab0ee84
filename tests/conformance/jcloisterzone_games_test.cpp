#include "model/carcassonne/fields.h"
#include "model/carcassonne/modules/compile.h"
#include "model/files/jcz/jcz_game.h"
#include "model/files/jcz/setup.h"
#include "tests/support/corpus.h"
#include "tests/support/scenario_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTest>

#include <fmt/format.h>

using namespace tilewright;
using namespace tilewright::carcassonne;

namespace {

void addFiles(const QString& folder) {
    testing::addCorpusFiles("jcloisterzone/" + folder, "*.jcz");
}

QJsonObject jsonIn(const QString& path) {
    return QJsonDocument::fromJson(files::readFile(path).value()).object();
}

std::vector<int> numbersIn(const QJsonValue& list) {
    std::vector<int> numbers;
    for (const QJsonValue& number : list.toArray()) {
        numbers.push_back(number.toInt());
    }
    return numbers;
}

QString turnText(const QString& tile, int cells, int placements, const std::vector<int>& scores) {
    return QString::fromStdString(fmt::format("{} in {} cells and {} ways, then {}", tile.toStdString(), cells,
                                              placements, fmt::join(scores, " ")));
}

QString problemOf(const files::Result<files::JczGame>& game) {
    if (!game) {
        return game.error().describe();
    }
    const std::optional<engine::Misplay>& problem = game->replay.misplay;
    return problem ? translated(Text("turn {}: {}", problem->turn, problem->reason)) : QString();
}

bool holds(const files::JczGame& game, const QString& assertion) {
    const auto match = QRegularExpression(R"(^(\w+) (?:has|scored (\w+) for) (-?\d+) points?$)").match(assertion);
    const auto seat = std::ranges::find(game.players, match.captured(1).toStdString()) - game.players.begin();
    const int points = match.captured(3).toInt();
    const Account& replay = game.replay;
    if (!match.hasCaptured(2)) {
        return replay.game.scores().at(static_cast<std::size_t>(seat)) == points;
    }
    std::vector<Event> events = replay.game.isOver() ? replay.endEvents : std::vector<Event>();
    for (const ReplayedTurn& turn : replay.turns) {
        events.insert(events.end(), turn.events.begin(), turn.events.end());
    }
    return std::ranges::any_of(events, [&](const Event& event) {
        const std::string source =
            event.source == Source::Cloister ? "monastery" : replay.game.rules().sources[event.source].key;
        return event.kind == EventKind::Scored && event.seat == seat && event.points == points &&
               source == match.captured(2).toStdString();
    });
}

/// The tiles of a game of Inns & Cathedrals, under a designer's rules in place of the module.
Scenario asData(const carcassonne::Game& start) {
    Scenario scenario = testing::tileSetFrom(R"(players: [2, 6]
symbols: [{id: tavern, feature: road}, {id: minster, feature: city}]
things: [{id: big-follower, kind: piece, strength: 2}]
played_rules:
  - name: Finished
    counts: {value: [road, city], state: finished}
    if: {any: [tavern, minster], at: this-feature}
    as: {rate: 1}
  - name: Unfinished
    counts: {value: [road, city], state: unfinished}
    if: {any: [tavern, minster], at: this-feature}
    as: {times: 0}
)");
    for (const TileTable& table : start.rules().tiles) {
        Tile tile = *table.tile;
        tile.count = table.count;
        for (Feature& feature : tile.features) {
            std::ranges::replace(feature.marks, AnyMark(Mark::Inn), AnyMark(SymbolId{"tavern"}));
            std::ranges::replace(feature.marks, AnyMark(Mark::Cathedral), AnyMark(SymbolId{"minster"}));
        }
        scenario.tiles.emplace_back(std::move(tile));
    }
    for (const Laid& laid : start.state().board.tiles()) {
        scenario.layout.push_back({laid.table->tile->id, laid.at, laid.rotation});
    }
    return scenario;
}

} // namespace

class JCloisterZoneGamesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { testing::requireCorpus(); }

    void everyTurnHasTheSameCellsAndScores_data() { addFiles("games"); }

    void everyTurnHasTheSameCellsAndScores() {
        QFETCH(QString, path);
        const auto game = files::replayJcz(files::readFile(path).value(), path);
        QVERIFY2(game, qPrintable(problemOf(game)));
        const Account& replay = game->replay;
        const QJsonObject expected = jsonIn(path.chopped(3) + "expected.json");
        qsizetype index = 0;
        for (const ReplayedTurn& turn : replay.turns) {
            const QJsonValue theirs = expected["turns"][index++];
            const Rulebook& rules = replay.game.rules();
            const QString tile =
                rules[turn.tile].piece != noPiece ? "AM/A" : QString::fromStdString(rules[turn.tile].tile->id.text);
            QCOMPARE(QString::number(index) + ": " + turnText(tile, turn.cells, turn.placements, turn.scores),
                     QString::number(index) + ": " +
                         turnText(theirs["tile"].toString(), theirs["cells"].toInt(), theirs["placements"].toInt(),
                                  numbersIn(theirs["scores"])));
        }
        QCOMPARE(problemOf(game), "");
        QCOMPARE(index, expected["turns"].toArray().size());
        QVERIFY(replay.game.isOver());
        QCOMPARE(replay.finalScores, numbersIn(expected["final"]));
    }

    void asAnOrdinarySaveItEndsTheSame_data() { addFiles("games"); }

    void asAnOrdinarySaveItEndsTheSame() {
        QFETCH(QString, path);
        QJsonObject save = jsonIn(path);
        QJsonObject setup = save["setup"].toObject();
        QJsonObject elements = setup["elements"].toObject();
        elements.remove("river");
        setup["elements"] = elements;
        save["setup"] = setup;
        save.remove("gameAnnotations");
        const auto game = files::replayJcz(QJsonDocument(save).toJson(), path);
        QCOMPARE(problemOf(game), "");
        const QJsonObject expected = jsonIn(path.chopped(3) + "expected.json");
        QVERIFY(game->replay.game.isOver());
        QCOMPARE(std::ssize(game->replay.turns), expected["turns"].toArray().size());
        QCOMPARE(game->replay.finalScores, numbersIn(expected["final"]));
    }

    void innsAndCathedralsWrittenAsDataPlaysLikeTheModule_data() { addFiles("games/inns-and-cathedrals"); }

    void innsAndCathedralsWrittenAsDataPlaysLikeTheModule() {
        QFETCH(QString, path);
        const Account native = files::replayJcz(files::readFile(path).value(), path).value().replay;
        const Account data = replay(compile(asData(native.start), {}), exampleOf(native.start, native.moves));
        QCOMPARE(data.misplay ? translated(data.misplay->reason) : QString(), QString());
        const QJsonObject expected = jsonIn(path.chopped(3) + "expected.json");
        QCOMPARE(std::ssize(data.turns), expected["turns"].toArray().size());
        for (qsizetype index = 0; const ReplayedTurn& turn : data.turns) {
            QCOMPARE(turn.scores, numbersIn(expected["turns"][index++]["scores"]));
        }
        QCOMPARE(data.finalScores, numbersIn(expected["final"]));
    }

    void itsOwnTestGamesMeetTheirAssertions_data() { addFiles("engine-tests"); }

    void itsOwnTestGamesMeetTheirAssertions() {
        QFETCH(QString, path);
        const auto game = files::replayJcz(files::readFile(path).value(), path);
        QCOMPARE(problemOf(game), "");
        const QJsonArray assertions = jsonIn(path).value("test")["assertions"].toArray();
        QVERIFY(!assertions.isEmpty());
        for (const QJsonValue& assertion : assertions) {
            QVERIFY2(holds(*game, assertion.toString()), qPrintable(assertion.toString()));
        }
    }
};

QTEST_GUILESS_MAIN(JCloisterZoneGamesTest)
#include "jcloisterzone_games_test.moc"
