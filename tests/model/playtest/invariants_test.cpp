// What holds in every game of either kind. Each game's own part is its `faultOf`.
#include "model/carcassonne/modules/modules.h"
#include "model/catan/modules/modules.h"
#include "model/files/catan_packs.h"
#include "tests/support/carcassonne_audit.h"
#include "tests/support/catan_audit.h"
#include "tests/support/playouts.h"
#include "tests/support/random_sentences.h"
#include "tests/support/small_maps.h"

#include <QDir>
#include <QTest>

#include <cstdlib>

using namespace tilewright;
using namespace tilewright::testing;

namespace {

constexpr int lastTurn = 250;

std::size_t allocations = 0;

template <engine::Game G>
QString faultOfMove(const G& game, const typename G::Move& move, G& next) {
    engine::EventLog<typename G::Event> log;
    next = game;
    QString fault;
    if (std::ranges::count(game.moves(), move) != 1 || !next.play(move, &log)) {
        fault = "it is listed twice, or refused";
    } else if (next.isOver() != next.moves().empty() || next.isOver() == next.winners().empty()) {
        fault = "the game neither goes on nor is won";
    } else {
        fault = faultOf(game, move, log.events, next);
    }
    return fault.isEmpty() ? fault
                           : QString("turn %1, %2: %3").arg(game.turn()).arg(spellingOf(game, move).c_str(), fault);
}

/// Plays one random game, tries every legal move now and then, and gives the first invariant that is broken.
template <engine::Game G>
QString faultOfGame(G game, Random& random) {
    for (G next = game; !game.isOver() && game.turn() <= lastTurn; game = next) {
        for (std::size_t index = random.below(60) == 0 ? game.moves().size() : 0; index-- > 0;) {
            if (const QString fault = faultOfMove(game, game.moves()[index], next); !fault.isEmpty()) {
                return fault;
            }
        }
        // What the random bot leaves out is let through now and then.
        const std::size_t index =
            game.isChance() || random.below(8) == 0 ? game.sample(random) : randomMove(game, random);
        if (const QString fault = faultOfMove(game, game.moves()[index], next); !fault.isEmpty()) {
            return fault;
        }
    }
    return {};
}

/// Gives `test` seeded mixes of both games' modules and options, each with its first position.
void forMixes(int count, const auto& test) {
    const auto tryMix = [&]<typename Scenario>(const Scenario&, int seed) {
        Random random(mixedSeed(7, seed));
        const Scenario scenario = furnished(randomRules<Scenario>(random));
        test(scenario, gameOf(scenario, 2 + random.below(5)), random);
        if (QTest::currentTestFailed()) {
            qWarning("In mix %d: %s", seed, textOf({scenario}).left(2000).constData());
        }
    };
    count = std::max(count, qEnvironmentVariableIntValue("TILEWRIGHT_MIXES"));
    for (int seed = 0; seed < count && !QTest::currentTestFailed(); ++seed) {
        tryMix(catan::Scenario(), seed);
        tryMix(carcassonne::Scenario(), seed);
    }
}

/// A whole game keeps the invariants, and replays from a saved file.
void checkOwnRules(int count, auto makeScenario) {
    count = std::max(count, qEnvironmentVariableIntValue("TILEWRIGHT_MIXES"));
    for (int seed = 0; seed < count; ++seed) {
        Random random(mixedSeed(8, seed));
        auto scenario = makeScenario(random);
        const auto start = gameOf(scenario, 2 + random.below(4));
        QString fault = faultOfGame(start, random);
        auto game = start;
        scenario.examples.emplace_back(exampleOf(start, playRandomly(game, random, lastTurn)));
        const auto reread = std::get<decltype(scenario)>(fileFrom(textOf({scenario})).scenario);
        auto again = engine::replay(gameOf(reread, start.seats()), *reread.examples.back());
        if constexpr (std::is_same_v<decltype(game), carcassonne::Game>) {
            // An example leaves out the passes that end a game.
            game.isOver() ? again.game.finish() : void();
        }
        const bool differs = !again.moves.empty() && engine::pointsOf(again.game) != engine::pointsOf(game);
        fault += again.misplay ? translated(again.misplay->reason) : differs ? "it replays to other scores" : "";
        if (!fault.isEmpty()) {
            scenario.examples.clear();
            fputs(textOf({scenario}).constData(), stderr);
        }
        QVERIFY2(fault.isEmpty(), qPrintable(QString("Seed %1: %2").arg(seed).arg(fault)));
    }
}

void mixInPacks(carcassonne::Scenario& scenario, int count, Random& random) {
    for (; count > 0; --count) {
        if (const carcassonne::SetName pack{random.pick(files::carcassonneLibrary().packIds), true};
            std::ranges::count(scenario.sets, pack) == 0) {
            scenario.sets.push_back(pack);
        }
    }
}

} // namespace

void* operator new(std::size_t size) {
    ++allocations;
    return std::malloc(size);
}

void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    return operator new(size);
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t) noexcept {
    std::free(memory);
}

class InvariantsTest : public QObject {
    Q_OBJECT

private slots:
    void everyTemplateKeepsTheInvariants() {
        Random random(1);
        const QStringList names = QDir("../scenarios").entryList({"*.yaml"});
        QVERIFY(names.size() >= 10);
        for (const QString& name : names) {
            const auto play = [&](const auto& scenario) {
                return faultOfGame(gameOf(scenario, scenario.players.most), random);
            };
            QCOMPARE(name + std::visit(play, files::loadScenario("../scenarios/" + name).value().scenario), name);
        }
    }

    void mixesOfModulesAndOptionsKeepTheInvariants() {
        forMixes(30, [](const auto&, const auto& start, Random& random) {
            QCOMPARE(faultOfGame(start, random), QString());
        });
    }

    void soDoMixesOfPacksAndModules() {
        checkOwnRules(20, [](Random& random) {
            carcassonne::Scenario scenario = furnished(randomRules<carcassonne::Scenario>(random));
            mixInPacks(scenario, 5, random);
            return scenario;
        });
        checkOwnRules(20, [](Random& random) {
            catan::Scenario scenario = furnished(randomRules<catan::Scenario>(random));
            for (const std::string& id : files::packIdsOf(Game::Catan)) {
                random.below(2) == 0 ? void(scenario.packs.emplace_back(files::packNamed(id))) : void();
            }
            return scenario;
        });
    }

    void soDoCatansTemplatesWithOtherModules() {
        checkOwnRules(14, [next = std::size_t{0}](Random& random) mutable {
            constexpr std::array names{"forgotten-tribe", "cloth-trade",      "pirate-islands", "wonders",
                                       "rivers",          "treasure-islands", "oil-springs"};
            catan::Scenario scenario = catanTemplate(names[next++ % names.size()]);
            for (const catan::Module module : randomRules<catan::Scenario>(random).modules) {
                switchOn(scenario, module);
            }
            scenario.packs.emplace_back(files::packNamed(random.pick(files::packIdsOf(Game::Catan))));
            return scenario;
        });
    }

    void soDoRandomRulesOfADesigner() {
        checkOwnRules(40, [](Random& random) {
            carcassonne::Scenario scenario = scenarioWithEveryThing();
            if (random.below(3) == 0) {
                const carcassonne::Scenario mix = furnished(randomRules<carcassonne::Scenario>(random));
                scenario.modules = mix.modules;
                scenario.sets = mix.sets;
            }
            RandomAuthor author(scenario, random);
            for (int rule = 0; rule < 6; ++rule) {
                author.addRule();
            }
            return scenario;
        });
    }

    void soDoRandomRulesOnAnIsland() {
        checkOwnRules(40, [](Random& random) {
            catan::Scenario scenario =
                islandWithEveryThing(random.below(2) == 0 ? randomRules<catan::Scenario>(random) : catan::Scenario());
            RandomAuthor author(scenario, random);
            for (int rule = 0; rule < 8; ++rule) {
                author.addRule();
            }
            return scenario;
        });
    }

    void soDoOptionsAtEitherEndOfTheirRange() {
        forMixes(12, []<typename Scenario>(Scenario scenario, const auto&, Random& random) {
            for (const auto module : everyModule<typename Scenario::Module>()) {
                for (const OptionSpec* option : factsOf(module).options) {
                    scenario.options.setValue(*option,
                                              random.below(2) == 0 ? option->range.lowest : option->range.highest);
                }
            }
            auto game = gameOf(scenario, random.below(2) == 0 ? 1 : limits::players.highest);
            auto next = game;
            for (int moves = 0; moves < 1500 && !game.isOver(); ++moves, game = next) {
                const std::size_t index = game.isChance() ? game.sample(random) : randomMove(game, random);
                QCOMPARE(faultOfMove(game, game.moves()[index], next), QString());
            }
        });
    }

    void aCopyPlaysOnTheSame() {
        forMixes(20, [](const auto&, auto game, Random& random) {
            playRandomly(game, random, 30);
            auto copy = game;
            Random same = random;
            const auto moves = playRandomly(game, random, lastTurn);
            QVERIFY(playRandomly(copy, same, lastTurn) == moves);
            QCOMPARE(engine::pointsOf(copy), engine::pointsOf(game));
        });
    }

    void aSavedExampleReplaysToTheSameEnd() {
        forMixes(20, []<typename Scenario>(Scenario scenario, const auto& start, Random& random) {
            auto game = start;
            scenario.examples.emplace_back(exampleOf(start, playRandomly(game, random, lastTurn)));
            const auto reread = std::get<Scenario>(fileFrom(textOf({scenario})).scenario);
            const auto again = engine::replay(start, *reread.examples.back());
            QCOMPARE(again.misplay ? translated(again.misplay->reason) : QString(), QString());
            QCOMPARE(engine::pointsOf(again.game), engine::pointsOf(game));
        });
    }

    void aWrongMoveIsRefusedAndChangesNothing() {
        forMixes(6, [](const auto&, auto game, Random& random) {
            while (!game.isOver() && game.turn() < 20) {
                const auto before = game;
                for (int tries = 0; tries < 40; ++tries) {
                    const auto wrong = strayMove(game, random);
                    QVERIFY(game.allows(wrong) || !game.play(wrong));
                }
                QVERIFY(std::ranges::equal(game.moves(), before.moves()));
                game.playListed(game.isChance() ? game.sample(random) : randomMove(game, random));
            }
        });
    }

    void aResampledGameOffersTheSameMovesAndPlaysOn() {
        forMixes(20, [](const auto&, auto game, Random& random) {
            while (!game.isOver() && game.turn() < 60) {
                if (!game.isChance() && random.below(10) == 0) {
                    auto guess = game;
                    guess.resample(game.decider(), random);
                    QVERIFY(std::ranges::equal(guess.moves(), game.moves()));
                    QCOMPARE(guess.pointsOf(game.decider()), game.pointsOf(game.decider()));
                    game = guess;
                }
                const auto before = game;
                const std::size_t index = game.isChance() ? game.sample(random) : randomMove(game, random);
                QCOMPARE(faultOfMove(before, before.moves()[index], game), QString());
            }
        });
    }

    void aNewCopyOfABaseGameAllocatesNothing() {
        const auto allocationsToCopy = [](auto game) {
            Random random(1);
            playRandomly(game, random, 70);
            const std::size_t before = allocations;
            const auto copy = game;
            return copy == game ? std::optional(allocations - before) : std::nullopt;
        };
        QCOMPARE(allocationsToCopy(gameOf(furnished(catan::Scenario()), 4)), 0U);
        QCOMPARE(allocationsToCopy(gameOf(carcassonne::Scenario{.sets = {{"base"}}}, 5)), 0U);
    }

    void playAllocatesNothing() {
        forMixes(200, []<typename G>(const auto&, const G& start, Random& random) {
            G game = start;
            engine::Bots bots(start, {engine::Bot::Random});
            const engine::Playout<G> playout{bots, random, random, 400};
            const std::size_t before = allocations;
            playout.run(game);
            game = start;
            playout.run(game);
            QCOMPARE(allocations, before);
        });
    }
};

QTEST_GUILESS_MAIN(InvariantsTest)
#include "invariants_test.moc"
