#include "model/catan/games.h"
#include "model/catan/play/wording.h"
#include "tests/support/corpus.h"
#include "tests/support/scenario_text.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace tilewright;
using namespace tilewright::catan;
using namespace tilewright::catan::play;

namespace {

template <Named E>
E wordIn(const QJsonValue& value) {
    return parseWord<E>(value.toString().toStdString()).value();
}

template <typename Id>
Term<Id> termIn(const QJsonValue& value) {
    return {value.toString().toStdString()};
}

Cell cellIn(const QJsonValue& place) {
    return {place[0].toInt(), place[1].toInt()};
}

/// JSON is YAML, so the record's map goes through the scenario reader.
Scenario mapOf(const QJsonObject& record) {
    QByteArray keys = "players: " + QByteArray::number(record["players"].toInt()) + "\n";
    for (const char* key : {"hexes", "harbours"}) {
        keys += key + (": " + QJsonDocument(record[key].toArray()).toJson(QJsonDocument::Compact)) + "\n";
    }
    return testing::mapFrom(keys);
}

/// Plays a record's events, each of which is one or several of our moves.
class Follower {
public:
    explicit Follower(const play::Game& game) : game_(game) {}

    const State& state() const { return game_.state(); }
    /// The first refusal.
    const QString& fault() const { return fault_; }

    void follow(const QJsonObject& event) {
        const QString deed = event["do"].toString();
        if (game_.decider() != event["player"].toInt()) {
            fail(Text("The game waits for someone else: {}", promptOf(game_)));
        } else if (deed == "settlement" || deed == "city") {
            const QJsonValue corner = event["corner"];
            make({.action = termIn<Action>(deed), .corner = Corner{cellIn(corner), wordIn<CornerName>(corner[2])}});
        } else if (deed == "road") {
            make({.action = {"road"}, .edge = Edge{cellIn(event["edge"]), wordIn<Side>(event["edge"][2])}});
        } else if (deed == "roll") {
            make({.action = {"roll"}});
            make({.action = {"dice"}, .dice = {event["dice"][0].toInt(), event["dice"][1].toInt()}});
        } else if (deed == "discard") {
            make({.action = {"discard"}, .good = termIn<Good>(event["resource"])});
        } else if (deed == "robber") {
            rob(event);
        } else if (deed == "buy-card") {
            make({.action = {"buy-card"}});
            make({.action = {"draw"}, .card = termIn<Card>(event["card"])});
        } else if (deed == "bank-trade") {
            trade(event);
        } else if (deed == "end-turn") {
            make({.action = {"end-turn"}});
        } else {
            playCard(termIn<Card>(deed), event);
        }
    }

private:
    void fail(const Text& reason) { fault_ = fault_.isEmpty() ? QString::fromStdString(reason.str()) : fault_; }

    void make(const RecordedMove& recorded) {
        if (const auto move = moveFor(game_, recorded)) {
            game_.play(*move);
        } else {
            fail(move.error());
        }
    }

    void rob(const QJsonObject& event) {
        make({.action = {"robber"}, .at = cellIn(event["at"])});
        if (game_.task().step == Step::Victim) {
            make({.action = {"choose"}, .player = event["victim"].toInt() + 1});
        }
        if (event["stolen"].isString()) {
            make({.action = {"stolen"}, .good = termIn<Good>(event["stolen"])});
        }
    }

    void trade(const QJsonObject& event) {
        const Term<Good> given = termIn<Good>(event["give"]);
        if (state().players[game_.decider()].rates[game_.rules().goods.at(given.text)] != event["count"].toInt()) {
            fail(Text("The rate for {} is not {}", given.text, event["count"].toInt()));
        }
        make({.action = {"bank-trade"}, .good = given, .wanted = termIn<Good>(event["take"])});
    }

    void playCard(const Term<Card>& card, const QJsonObject& event) {
        make({.action = {"play"}, .card = card});
        if (card.text == "monopoly") {
            make({.action = {"name"}, .good = termIn<Good>(event["resource"])});
        }
        for (const QJsonValue& resource : event["resources"].toArray()) {
            make({.action = {"take"}, .good = termIn<Good>(resource)});
        }
    }

    play::Game game_;
    QString fault_;
};

/// Players discard at the same time. We ask them round the table from the roller, whatever the record's order.
std::vector<QJsonObject> eventsOf(const QJsonObject& record) {
    std::vector<QJsonObject> events;
    for (const QJsonValue& event : record["events"].toArray()) {
        events.push_back(event.toObject());
    }
    const int players = record["players"].toInt();
    for (auto roll = events.begin(); roll != events.end(); ++roll) {
        if (roll->value("do") == "roll") {
            const auto end =
                std::find_if(roll + 1, events.end(), [](const auto& next) { return next["do"] != "discard"; });
            std::ranges::stable_sort(roll + 1, end, {}, [&](const QJsonObject& discard) {
                return (discard["player"].toInt() - roll->value("player").toInt() + players) % players;
            });
        }
    }
    return events;
}

/// The figures that a record may give after an event.
QJsonObject figuresOf(const State& state) {
    QJsonArray hands;
    QJsonArray points;
    QJsonArray roads;
    for (const Seat seat : state.seats()) {
        QJsonArray hand;
        for (const Good good : resources) {
            hand.append(state.hands[seat][good]);
        }
        hands.append(hand);
        points.append(state.pointsOf(seat));
        roads.append(state.players[seat].longestRoute);
    }
    return {{"hands", hands}, {"points", points}, {"longest_road", roads}};
}

} // namespace

/// Replays the games that Catanatron's bots played.
class CatanGamesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { testing::requireCorpus(); }

    void replaysWithTheSameHandsPointsAndRoads_data() { testing::addCorpusFiles("catan-games", "*.json"); }

    void replaysWithTheSameHandsPointsAndRoads() {
        QFETCH(QString, path);
        const QJsonObject record = QJsonDocument::fromJson(testing::contentsOf(path)).object();
        auto game = play::legalGame(mapOf(record), {.players = record["players"].toInt()});
        QVERIFY2(game, Text::list(game ? std::vector<Text>() : game.error()).str().c_str());
        Follower follower(*game);
        for (const QJsonObject& event : eventsOf(record)) {
            follower.follow(event);
            const QString where = QString("turn %1, %2: ")
                                      .arg(follower.state().turn)
                                      .arg(QJsonDocument(event).toJson(QJsonDocument::Compact));
            QVERIFY2(follower.fault().isEmpty(), qPrintable(where + follower.fault()));
            const QJsonObject figures = figuresOf(follower.state());
            for (const QString& key : figures.keys()) {
                QVERIFY2(!event.contains(key) || event[key] == figures[key],
                         qPrintable(where + QJsonDocument(figures).toJson(QJsonDocument::Compact)));
            }
        }
        if (!record["winner"].isNull()) {
            QCOMPARE(int{follower.state().winner}, record["winner"].toInt());
        }
    }
};

QTEST_GUILESS_MAIN(CatanGamesTest)
#include "catan_games_test.moc"
