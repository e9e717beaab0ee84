#include "model/carcassonne/modules/modules.h"
#include "tests/support/carcassonne_games.h"
#include "tests/support/carcassonne_table.h"
#include "tests/support/playouts.h"

using namespace tilewright;
using namespace tilewright::testing;
using TileGame = carcassonne::Game;

namespace {

constexpr int seeds = 40;

Cell turnedAQuarter(Cell cell) {
    return {-cell.y, cell.x};
}

/// The same move on a table that is turned by a quarter.
Move turnedAQuarter(Move move, const TileGame& game) {
    move.at = turnedAQuarter(move.at);
    if (move.kind == MoveKind::PlaceTile) {
        move.rotation = stepped(move.rotation, 1);
    } else if (move.kind == MoveKind::BuildBridge) {
        move.rotation = move.rotation == Rotation::None ? Rotation::Quarter : Rotation::None;
    } else if (move.kind == MoveKind::PlaceBarn) {
        // A barn is named by the cell to its south-east, which is now another.
        const auto barn = std::ranges::find_if(game.moves(), [&](const Move& each) {
            return each.kind == move.kind && each.at == neighbour(move.at, Side::E);
        });
        return barn == game.moves().end() ? move : *barn;
    }
    return move;
}

} // namespace

class RandomGamesTest : public QObject {
    Q_OBJECT

private slots:
    void turningTheWholeTableChangesNoScore() {
        for (int seed = 0; seed < seeds; ++seed) {
            Random random(mixedSeed(7, seed));
            const int players = 2 + random.below(5);
            TileGame game = gameOf(furnished(randomRules<Scenario>(random)), players);
            const std::vector<Move> moves = playRandomly(game, random);
            auto rules = std::make_shared<Rules>(game.rules());
            for (Placement& placement : rules->layout) {
                placement = {placement.tile, turnedAQuarter(placement.at), stepped(placement.rotation, 1)};
            }
            TileGame turned(rules, players);
            for (const Move& move : moves) {
                QVERIFY2(turned.play(turnedAQuarter(move, turned)),
                         qPrintable(QString("Seed %1: %2").arg(seed).arg(labelOf(move.kind))));
            }
            QCOMPARE(turned.scores(), game.scores());
        }
    }

    void aGameOfTwoThousandTilesPlays() {
        Scenario scenario{.layout = files::carcassonneLibrary().find({"base"})->layout};
        for (Shared<Tile> tile : files::carcassonneLibrary().find({"base"})->tiles) {
            tile.edit([](Tile& many) { many.count *= 28; });
            scenario.tiles.push_back(tile);
        }
        TileGame game(compile(scenario, {}), 2);
        Random random(1);
        playRandomly(game, random);
        QCOMPARE(game.board().tiles().size() + game.state().pack.setAside.size(), 72U * 28);
    }

    void theGreedyBotBeatsTheRandomOneNineteenTimesInTwenty() {
        const TileGame start(compile({.sets = {{"base"}}}, files::carcassonneLibrary()), 2);
        int wins = 0;
        for (int seed = 0; seed < 100; ++seed) {
            TileGame game = start;
            const Seat seat = seed % 2;
            using enum engine::Bot;
            engine::Bots bots(start, {seat == 0 ? Greedy : Random, seat == 0 ? Random : Greedy});
            tilewright::Random random(mixedSeed(3, seed));
            engine::Playout<TileGame>{bots, random, random}.run(game);
            wins += game.state().player(seat).score > game.state().player(1 - seat).score ? 1 : 0;
        }
        QCOMPARE_GE(wins, 95);
    }
};

QTEST_GUILESS_MAIN(RandomGamesTest)
#include "random_games_test.moc"
