#include "model/carcassonne/bots/greedy.h"
#include "model/carcassonne/bots/random_bot.h"
#include "model/carcassonne/modules/modules.h"
#include "tests/support/carcassonne_table.h"

using namespace tilewright;
using namespace tilewright::testing;
using TileGame = carcassonne::Game;

namespace {

constexpr int seeds = 40;

Scenario randomMix(Random& random) {
    Scenario scenario{.sets = {{"base"}}};
    for (Module module = Module::CastleLords; module <= Module::Siege; module = stepped(module, 1)) {
        if (random.below(2) == 0) {
            scenario.modules.insert(module);
            scenario.sets.push_back({std::string(keyOf(module))});
        }
        for (const OptionSpec* option : factsOf(module).options) {
            if (option->kind != OptionKind::Number && random.below(5) == 0) {
                scenario.options.setValue(*option, random.below(option->range.highest + 1));
            }
        }
    }
    return scenario;
}

struct Played {
    explicit Played(int seed)
        : random(mixedSeed(7, seed)), scenario(randomMix(random)),
          rules(compile(scenario, files::carcassonneLibrary())), players(2 + random.below(5)), game(rules, players) {}

    void step() {
        const std::size_t move = game.randomMove(random);
        moves.push_back(game.legalMoves()[move]);
        game.play(move);
    }

    void finish() {
        while (!game.isOver()) {
            step();
        }
    }

    Random random;
    Scenario scenario;
    std::shared_ptr<const Rules> rules;
    int players;
    TileGame game;
    std::vector<Move> moves;
};

bool keepsEveryFigure(const carcassonne::State& state) {
    BySeat<EnumMap<FigureKind, int>> counts{};
    const auto count = [&](const auto& figures) {
        for (const auto& figure : figures) {
            ++counts[static_cast<std::size_t>(figure.owner)][figure.kind];
        }
    };
    count(state.figures);
    count(state.prisoners);
    count(state.lifted);
    for (Seat seat = 0; seat < state.players; ++seat) {
        for (const FigureKind kind : every<FigureKind>) {
            const int supply = state.player(seat).supply[kind];
            if (supply < 0 || supply + counts[static_cast<std::size_t>(seat)][kind] != state.rules->stock[kind]) {
                return false;
            }
        }
    }
    return true;
}

bool keepsEveryTile(const carcassonne::State& state) {
    std::vector<int> counts = state.pack.left;
    const auto count = [&](std::optional<TileKind> kind) {
        if (kind && kind != state.rules->abbey) {
            ++counts[static_cast<std::size_t>(*kind)];
        }
    };
    std::ranges::for_each(state.board.tiles(), count, &Laid::kind);
    std::ranges::for_each(state.pack.setAside, count);
    std::ranges::for_each(state.bazaar.lots, count);
    std::ranges::for_each(state.seats, count, &Player::lot);
    count(state.step == Step::Eye || state.step == Step::Place ? state.tile.held : std::nullopt);
    return std::ranges::equal(counts, state.rules->tiles, {}, {}, &TileTable::count);
}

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
        const auto barn = std::ranges::find_if(game.legalMoves(), [&](const Move& each) {
            return each.kind == move.kind && each.at == neighbour(move.at, Side::E);
        });
        return barn == game.legalMoves().end() ? move : *barn;
    }
    return move;
}

} // namespace

class InvariantsTest : public QObject {
    Q_OBJECT

private slots:
    void figuresAndTilesAreConservedAndEveryListedMoveApplies() {
        for (int seed = 0; seed < seeds; ++seed) {
            Played played(seed);
            for (TileGame trial = played.game; !played.game.isOver(); played.step()) {
                QVERIFY2(keepsEveryFigure(played.game.state()) && keepsEveryTile(played.game.state()),
                         qPrintable(QString::number(seed)));
                for (std::size_t index = 0; seed % 8 == 0 && index < played.game.legalMoves().size(); ++index) {
                    trial = played.game;
                    QVERIFY(trial.apply(played.game.legalMoves()[index]));
                }
            }
        }
    }

    void aCopyPlaysOnTheSame() {
        for (int seed = 0; seed < seeds; ++seed) {
            Played played(seed);
            while (played.moves.size() < 100) {
                played.step();
            }
            TileGame copy = played.game;
            Random same = played.random;
            played.finish();
            playRandomly(copy, same);
            QCOMPARE(copy.scores(), played.game.scores());
        }
    }

    void aSavedExampleReplaysToTheSameEnd() {
        for (int seed = 0; seed < seeds; ++seed) {
            Played played(seed);
            played.finish();
            played.scenario.examples.emplace_back(exampleOf(played.rules, played.players, played.moves));
            const auto reread = std::get<Scenario>(fileFrom(textOf({played.scenario})).scenario);
            const Replay replayed = replay(played.rules, *reread.examples.front());
            QVERIFY2(!replayed.problem,
                     qPrintable(QString("Seed %1: %2")
                                    .arg(seed)
                                    .arg(replayed.problem ? translated(replayed.problem->message) : "")));
            QCOMPARE(replayed.finalScores, played.game.scores());
        }
    }

    void turningTheWholeTableChangesNoScore() {
        for (int seed = 0; seed < seeds; ++seed) {
            Played played(seed);
            played.finish();
            auto rules = std::make_shared<Rules>(*played.rules);
            for (Placement& placement : rules->layout) {
                placement = {placement.tile, turnedAQuarter(placement.at), stepped(placement.rotation, 1)};
            }
            TileGame turned(rules, played.players);
            for (const Move& move : played.moves) {
                QVERIFY2(turned.apply(turnedAQuarter(move, turned)),
                         qPrintable(QString("Seed %1: %2").arg(seed).arg(labelOf(move.kind))));
            }
            QCOMPARE(turned.scores(), played.game.scores());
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
        GreedyBot bot(start);
        int wins = 0;
        for (int seed = 0; seed < 100; ++seed) {
            TileGame game = start;
            const Seat seat = seed % 2;
            for (Random random(mixedSeed(3, seed)); !game.isOver();) {
                game.play(game.decider() == seat ? bot.choose(game, random) : game.randomMove(random));
            }
            wins += game.state().player(seat).score > game.state().player(1 - seat).score ? 1 : 0;
        }
        QCOMPARE_GE(wins, 95);
    }
};

QTEST_GUILESS_MAIN(InvariantsTest)
#include "invariants_test.moc"
