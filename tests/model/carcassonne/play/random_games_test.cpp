#include "model/carcassonne/modules/base/base.h"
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
    } else if (move.kind == game.rules().moves.find("build-bridge")) {
        move.rotation = move.rotation == Rotation::None ? Rotation::Quarter : Rotation::None;
    } else if (move.kind == game.rules().moves.find("place-barn")) {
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
            const Scenario scenario = furnished(randomRules<Scenario>(random));
            TileGame game = gameOf(scenario, players);
            const std::vector<Move> moves = playRandomly(game, random);
            const std::shared_ptr<Rulebook> rules = compile(scenario, files::carcassonneLibrary());
            for (Placement& placement : rules->layout) {
                placement = {placement.tile, turnedAQuarter(placement.at), stepped(placement.rotation, 1)};
            }
            TileGame turned(rules, players);
            for (const Move& move : moves) {
                QVERIFY2(turned.play(turnedAQuarter(move, turned)),
                         qPrintable(QString("Seed %1: %2").arg(seed).arg(rules->moves[move.kind].key.c_str())));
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

    void everyListHasRoomForEightPlayersWithAllTheFollowersAndManyTiles() {
        Scenario scenario;
        for (const Module module : everyModule<Module>()) {
            scenario.modules.set(module, module != Module::Base && module != Module::Fishermen);
        }
        scenario.options.set(base::followers, base::followers.range.highest);
        for (const TileSet& set : files::carcassonneLibrary().sets) {
            for (Shared<Tile> tile : set.tiles) {
                tile.edit([](Tile& many) { many.count *= 4; });
                scenario.tiles.push_back(tile);
            }
        }
        TileGame game(compile(scenario, {}), limits::players.highest);
        Random random(1);
        playRandomly(game, random);
        QCOMPARE_GT(game.board().tiles().size(), 800U);
    }

    void aPackOfAnySizeGivesAGameThatFitsInMemory() {
        Scenario scenario;
        for (int kind = 0; kind < 3000; ++kind) {
            scenario.tiles.emplace_back(Tile{.id = {std::to_string(kind)}, .count = limits::count.highest});
        }
        TileGame game(compile(scenario, {}), 2);
        Random random(1);
        playRandomly(game, random, 10);
        QCOMPARE(game.state().pack.tilesToDraw(), Rulebook::longestGame - 10);
    }

    void gamesAreEqualOnlyWhileTheyHaveHadTheSameMoves() {
        Random random(3);
        const Scenario scenario =
            furnished({.modules = {Module::PrincessAndDragon, Module::Tower, Module::BridgesCastlesBazaars}});
        TileGame game = gameOf(scenario, 3);
        TileGame twin = gameOf(scenario, 3);
        while (!game.isOver()) {
            const std::size_t move = game.sample(random);
            game.playListed(move);
            QVERIFY(game != twin);
            twin.playListed(move);
            twin.resample(twin.decider(), random);
            QVERIFY(game == twin);
        }
    }

    void theGreedyBotBeatsTheRandomOneNineteenTimesInTwenty() {
        const TileGame start(compile({.sets = {{"base"}}}, files::carcassonneLibrary()), 2);
        int wins = 0;
        for (int seed = 0; seed < 100; ++seed) {
            TileGame game = start;
            const Seat seat = seed % 2 == 0 ? 0 : 1;
            using enum engine::Bot;
            engine::Bots bots(start, {seat == 0 ? Greedy : Random, seat == 0 ? Random : Greedy});
            tilewright::Random random(mixedSeed(3, seed));
            engine::Playout<TileGame>{bots, random, random}.run(game);
            wins += game.winners() == SeatSet::firstOf(2).without(game.state().seatAfter(seat)) ? 1 : 0;
        }
        QCOMPARE_GE(wins, 95);
    }
};

QTEST_GUILESS_MAIN(RandomGamesTest)
#include "random_games_test.moc"
