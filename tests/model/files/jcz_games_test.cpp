#include "model/files/jcz/jcz_game.h"
#include "tests/support/scenario_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace tilewright;
using namespace tilewright::carcassonne;
using Scores = std::vector<int>;

namespace {

QJsonObject saveNamed(const QString& name) {
    return QJsonDocument::fromJson(testing::contentsOf("model/files/saves/" + name + ".jcz")).object();
}

files::Result<files::JczGame> gameOf(const QJsonObject& save) {
    return files::replayJcz(QJsonDocument(save).toJson(), "game.jcz");
}

QString problemOf(const files::Result<files::JczGame>& game) {
    if (!game) {
        return game.error().describe();
    }
    return game->replay.misplay ? translated(game->replay.misplay->reason) : QString();
}

/// Two players and the base game. Each message is a type and its payload's keys.
QJsonObject saveOf(const QByteArray& sets, const QByteArray& elements, const QByteArrayList& messages) {
    const QByteArray text = "{'players': [{'name': 'A'}, {'name': 'B'}], 'setup': {'sets': {'basic:1': 1" + sets +
                            "}, 'elements': {'small-follower': 7" + elements +
                            "}, 'start': [{'tile': 'BA/RCr', 'x': 0, 'y': 0, 'rotation': 0}]}, 'replay': [" +
                            messages.join(',') + "]}";
    return QJsonDocument::fromJson(QByteArray(text).replace('\'', '"')).object();
}

QByteArray message(const QByteArray& type, const QByteArray& payload = {}) {
    return "{'type': '" + type + "', 'payload': {" + payload + "}}";
}

/// A whole turn, with one figure on the road from west to east if one is named.
QByteArray turn(const QByteArray& tile, const QByteArray& at, int degrees = 0, const QByteArray& figure = {}) {
    const QByteArray place = message("PLACE_TILE", "'tileId': '" + tile + "', 'position': [" + at +
                                                       "], 'rotation': " + QByteArray::number(degrees));
    const QByteArray deploy = message("DEPLOY_MEEPLE", "'meepleId': '" + figure + "', 'pointer': {'position': [" + at +
                                                           "], 'feature': 'Road', 'location': 'WE'}");
    return place + ',' + (figure.isEmpty() ? "" : deploy + ',') + message("COMMIT");
}

QByteArray bid(int lot, int price) {
    return message("BAZAAR_BID",
                   "'supplyIndex': " + QByteArray::number(lot) + ", 'price': " + QByteArray::number(price));
}

/// Each turn as its player from 1 and its tile, with a minus if that was set aside.
QString turnsOf(const Account& replay) {
    QStringList turns;
    for (const ReplayedTurn& each : replay.turns) {
        turns << QString::number(each.seat + 1) + (each.at ? ' ' : '-') +
                     QString::fromStdString(replay.game.rules()[each.tile].tile->id.text);
    }
    return turns.join(", ");
}

} // namespace

class JczGamesTest : public QObject {
    Q_OBJECT

private slots:
    void aBazaarsTilesFollowFromTheMoves() {
        const auto game = gameOf(saveNamed("bazaar"));
        QCOMPARE(problemOf(game), "");
        QCOMPARE(game->replay.finalScores, (Scores{28, 28}));
    }

    void aGameSavedAtAnyMomentReplays() {
        QJsonObject save = saveNamed("bazaar");
        for (QJsonArray messages = save["replay"].toArray(); !messages.isEmpty(); messages.removeLast()) {
            save["replay"] = messages;
            QVERIFY2(problemOf(gameOf(save)).isEmpty(), qPrintable(QString::number(messages.size())));
        }
    }

    void aSoldLotGoesToTheBidderAndABuildersSecondTileComesFromThePack() {
        const auto game = gameOf(saveOf(", 'bridges-castles-and-bazaars:1': 1", ", 'builder': 1, 'bazaar': true",
                                        {turn("BA/RFr", "1, 0", 0, "0.small.1"), turn("BA/L", "0, 1"),
                                         turn("BA/RFr", "2, 0", 0, "0.builder.1"), turn("BB/F.b", "1, 1"), bid(0, 1),
                                         bid(0, 3), message("BAZAAR_BUY_OR_SELL", "'value': 'SELL'"),
                                         turn("BA/RCr", "3, 0"), turn("BA/L", "2, 1"), turn("BA/C", "3, -1", 180)}));
        QCOMPARE(problemOf(game), "");
        QCOMPARE(turnsOf(game->replay), "1 BA/RFr, 2 BA/L, 1 BA/RFr, 2 BB/F.b, 1 BA/RCr, 1 BA/L, 2 BA/C");
        QCOMPARE(game->replay.game.scores(), (Scores{3, -3}));
    }

    void aRiverTileThatNoMessagePlacesWasDiscarded() {
        // Both ends of the river are closed, so all the other river tiles go, before the first land tile is drawn.
        QJsonObject save = saveOf(", 'river/1:1': 1", {}, {turn("BA/L", "0, 1")});
        QJsonObject setup = save["setup"].toObject();
        setup["start"] = QJsonArray{QJsonObject{{"tile", "RI/s"}, {"x", 0}, {"y", 0}, {"rotation", 0}},
                                    QJsonObject{{"tile", "RI.1/I.e"}, {"x", 1}, {"y", 0}, {"rotation", 0}}};
        save["setup"] = setup;
        const auto game = gameOf(save);
        QCOMPARE(problemOf(game), "");
        QCOMPARE(turnsOf(game->replay).count("1-RI"), 10);
        QVERIFY(turnsOf(game->replay).endsWith("1 BA/L"));
    }

    void riverTilesBringTheRiversRules() {
        const auto game = gameOf(saveNamed("river"));
        QCOMPARE(problemOf(game), "");
        QCOMPARE(game->replay.turns.front().cells, 1);
    }

    void aTowerTakesTheFollowerOnATowerAndNotTheFarmerBelow() {
        QCOMPARE(problemOf(gameOf(saveNamed("tower-capture"))), "");
    }

    void aWrongMoveIsStillReportedInItsTurn() {
        const auto game = gameOf(saveOf({}, {}, {turn("BA/C", "0, -1", 180), turn("BA/L", "1, 0")}));
        QCOMPARE(game->replay.misplay.value().turn, 2);
        QVERIFY2(problemOf(game).contains("cannot go at 1,0"), qPrintable(problemOf(game)));
    }

    void rulesOfExpansionsThatAreNotInTheGameChangeNothing() {
        QJsonObject save = saveOf({}, {}, {turn("BA/L", "0, 1")});
        QJsonObject setup = save["setup"].toObject();
        setup["rules"] = QJsonObject{{"festival-return", "meeple"}, {"tiny-city-scoring", "4"}};
        save["setup"] = setup;
        QCOMPARE(problemOf(gameOf(save)), "");
    }

    void anOldSaveIsRefusedByItsVersion() {
        const auto game =
            files::replayJcz(R"({"appVersion": "4.4.0", "setup": {"expansions": {"BASIC": 1}}})", "a.jcz");
        QVERIFY2(problemOf(game).contains("version 4.4.0"), qPrintable(problemOf(game)));
    }
};

QTEST_GUILESS_MAIN(JczGamesTest)
#include "jcz_games_test.moc"
