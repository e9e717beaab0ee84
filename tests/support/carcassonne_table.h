#pragma once

#include "model/carcassonne/modules/compile.h"
#include "model/carcassonne/play/choices.h"
#include "model/carcassonne/play/narration.h"
#include "model/carcassonne/play/record.h"
#include "model/files/bundled.h"
#include "tests/support/scenario_text.h"

#include <QTest>

#include <set>

namespace tilewright::testing {

using namespace carcassonne;
using Scores = std::vector<int>;

/// A game of Carcassonne that a test plays in words. Players count from 1.
///
/// It starts with a shelf of plain fields from 0,1 to 10,1, so that any cell of row 0 above it takes a tile. A player
/// whose turn the test skips lays another field below the shelf.
class CarcassonneTable {
public:
    struct Setting {
        QByteArray modules;
        /// Beyond the usual ones, each as "id: x, …" on a line.
        QByteArray tiles;
        /// More keys of the scenario, in YAML.
        QByteArray keys;
        int players = 2;
    };

    explicit CarcassonneTable(const Setting& setting)
        : scenario(scenarioOf(setting)), game(compile(scenario, libraryOf(scenario)), setting.players) {}

    const carcassonne::State& state() const { return game.state(); }
    int decider() const { return game.decider() + 1; }
    int supply(int player, std::string_view piece = "follower") const {
        return state().supply(static_cast<carcassonne::Seat>(player - 1), game.rules().pieces.at(piece));
    }
    /// The key of the step that the game waits in.
    const std::string& step() const { return game.rules().steps[game.step()].key; }

    /// Declines what is left of this turn, and those of others before this player's.
    void goTo(int player) {
        for (settle(); state().inTurn != player - 1 && !QTest::currentTestFailed();) {
            take("field");
            place(QString("%1,%2").arg(spare_ % 11).arg(2 + spare_ / 11));
            ++spare_;
            settle();
        }
    }

    void draw(int player, const QString& tile) {
        goTo(player);
        take(tile);
    }

    /// The tile in hand, as in "3,0" or "3,0 90".
    void place(const QString& where) {
        const QStringList words = where.split(' ');
        const Cell at{words[0].section(',', 0, 0).toInt(), words[0].section(',', 1).toInt()};
        while (step() == "eye") {
            play({});
        }
        const auto move = placementMove(game, at, parseWord<Rotation>(words.value(1, "0").toStdString()).value());
        QVERIFY2(move && play(*move), qPrintable("No tile goes at " + where));
    }

    /// Draws and places, as in "bend 3,0 90", and stops at the next question.
    void lay(int player, const QString& what) {
        draw(player, what.section(' ', 0, 0));
        place(what.section(' ', 1));
    }

    /// A whole turn, with the choice that has these words if there are any.
    void turn(int player, const QString& what, const QString& choice = {}) {
        lay(player, what);
        if (!choice.isEmpty()) {
            choose(choice);
        }
        settle();
    }

    /// Whether the description of a legal move has these words.
    bool offers(const QString& words) const { return find(words) < game.moves().size(); }

    /// Passes until such a move is offered in this turn, and plays it.
    void choose(const QString& words) {
        while (!offers(words) && !state().isBetweenTiles && play({})) {
        }
        QVERIFY2(offers(words), qPrintable("Not offered: " + words));
        play(game.moves()[find(words)]);
    }

    void settle() {
        while (!state().isBetweenTiles) {
            play(game.moves().back());
        }
    }

    /// Those that take the tile in hand, from west to east.
    QString cells() const {
        std::set<Cell> open;
        for (const Move& move : game.moves()) {
            if (move.kind == MoveKind::PlaceTile) {
                open.insert(move.at);
            }
        }
        QStringList names;
        for (const Cell cell : open) {
            names << QString::fromStdString(nameOf(cell));
        }
        return names.join(' ');
    }

    Scores scores() const { return game.scores(); }

    Scores finalScores() const {
        carcassonne::Game ended = game;
        ended.finish();
        return ended.scores();
    }

    Scenario scenario;
    carcassonne::Game game;
    /// What the last move brought about.
    engine::EventLog<carcassonne::Event> heard;

private:
    static Scenario scenarioOf(const Setting& setting) {
        const QByteArray usual = "id: field\n"
                                 "id: road, features: [{kind: road, edges: [W, E]}]\n"
                                 "id: end, features: [{kind: road, edges: [W]}]\n"
                                 "id: cap, features: [{kind: city, edges: [W]}]\n"
                                 "id: street, features: [{kind: city, edges: [W, E]}]\n"
                                 "id: cloister, features: [{kind: cloister}]\n";
        QByteArray yaml = "players: [2, 6]\nmodules: [" + setting.modules + "]\n" + setting.keys + "\ntiles:\n";
        for (const QByteArray& tile : (usual + setting.tiles).trimmed().split('\n')) {
            yaml += "  - {" + tile + (tile.contains("count:") ? "}\n" : ", count: 60}\n");
        }
        Scenario scenario = tileSetFrom(yaml);
        for (int x = scenario.layout.empty() ? 0 : 11; x <= 10; ++x) {
            scenario.layout.push_back({{"field"}, {x, 1}});
        }
        return scenario;
    }

    bool play(carcassonne::Move move) {
        heard.events.clear();
        return game.play(move, &heard);
    }

    void take(const QString& tile) {
        if (step() == "abbey") {
            play({});
        }
        const Move draw{.kind = MoveKind::Draw, .tile = game.rules().find(TileId{tile.toStdString()}).value()};
        QVERIFY2(play(draw), qPrintable("Cannot be drawn: " + tile));
    }

    std::size_t find(const QString& words) const {
        const auto found = std::ranges::find_if(game.moves(), [&](const Move& move) {
            return QString::fromStdString(describe(state(), move).str()).contains(words);
        });
        return static_cast<std::size_t>(found - game.moves().begin());
    }

    int spare_ = 0;
};

} // namespace tilewright::testing
