// Whatever a referee does, and whenever, the game stays whole: it plays on, and replays from a saved file.
#include "model/carcassonne/modules/modules.h"
#include "model/carcassonne/play/referee.h"
#include "model/catan/modules/modules.h"
#include "model/catan/play/referee.h"
#include "model/files/catan_packs.h"
#include "tests/support/carcassonne_audit.h"
#include "tests/support/carcassonne_games.h"
#include "tests/support/catan_audit.h"
#include "tests/support/catan_games.h"
#include "tests/support/playouts.h"
#include "tests/support/random_sentences.h"

#include <QDir>
#include <QTest>

#include <set>

using namespace tilewright;
using namespace tilewright::testing;
using engine::Ruling;

namespace {

constexpr int mostMoves = 450;

/// The keys of what has been handled, each behind its ruling.
std::set<std::string> handled;

template <typename Referee>
std::vector<typename Referee::Step> someSteps(const Referee& referee, int seats, Random& random) {
    const auto seat = static_cast<engine::Seat>(random.below(seats));
    const auto ruling = random.pick(std::array{Ruling::Give, Ruling::Give, Ruling::Take, Ruling::Put, Ruling::Put,
                                               Ruling::Put, Ruling::Move, Ruling::Remove});
    if (!isAboutPieces(ruling)) {
        std::vector<typename Referee::Step> steps;
        for (std::size_t item = 0; const auto& holding : referee.tables.holdings) {
            steps.push_back({ruling, item++, holding.isShared ? engine::nobody : seat, 1 + random.below(2)});
        }
        std::erase_if(steps, [&](const auto& step) { return referee.faultOf(step).has_value(); });
        return steps;
    }
    if (ruling == Ruling::Put) {
        const std::size_t item = random.below(referee.tables.pieces.size());
        const auto steps = referee.puts(item, random.below(4) == 0 ? engine::nobody : seat);
        return steps.empty() ? referee.puts(item, engine::nobody) : steps;
    }
    // By kind first, or the many roads and followers would crowd out the rest.
    auto removals = referee.removals(seat);
    if (removals.empty()) {
        return {};
    }
    std::vector<std::size_t> items;
    std::ranges::transform(removals, std::back_inserter(items), &Referee::Step::item);
    items.erase(std::ranges::unique(items).begin(), items.end());
    std::erase_if(removals, [item = random.pick(items)](const auto& step) { return step.item != item; });
    return ruling == Ruling::Remove ? removals : referee.movesOf(random.pick(removals));
}

catan::play::Move moveIn(const catan::play::Game&, const catan::play::RefereeStep& step) {
    return catan::play::moveOf(step);
}

carcassonne::Move moveIn(const carcassonne::Game& game, const carcassonne::RefereeStep& step) {
    return moveOf(game.state(), step);
}

QString faultOfRuling(const catan::play::Game& before, const catan::play::Move& move,
                      const std::vector<catan::play::Event>& events, const catan::play::Game& after) {
    const catan::play::State& state = after.state();
    for (const engine::Seat seat : state.seats()) {
        int itemised = 0;
        std::ranges::for_each(scoreOf(state, seat), [&](const auto& line) { itemised += line.points; });
        if (itemised != state.pointsOf(seat)) {
            return "the points are not the sum of their sources";
        }
    }
    return faultOf(before, move, events, after) + catan::play::audit::boardFault(state);
}

QString faultOfRuling(const carcassonne::Game& before, const carcassonne::Move& move,
                      const std::vector<carcassonne::Event>&, const carcassonne::Game& after) {
    sceneOf(after.state());
    if (refereeMoveFor(before, choiceOf(before.state(), move)) != move) {
        return "its record means another step";
    }
    return carcassonne::audit::isSound(after) ? "" : "figures or tiles are not conserved";
}

/// Makes a referee's step now and then, and otherwise a move of chance or of a bot.
template <engine::Game G>
QString faultOfNextMove(G& game, engine::Bots<G>& bots, std::vector<typename G::Move>& moves, Random& random) {
    const G before = game;
    engine::EventLog<typename G::Event> log;
    const auto referee = refereeOf(before);
    const auto steps = random.below(3) == 0 ? someSteps(referee, game.seats(), random) : decltype(referee.puts(0, 0))();
    if (steps.empty()) {
        const auto move = game.moves()[game.isChance() ? game.sample(random) : bots.choose(game, random)];
        game.play(moves.emplace_back(move), &log);
        const QString fault = faultOf(before, move, log.events, game);
        return fault.isEmpty() ? fault : spellingOf(before, move).c_str() + (": " + fault);
    }
    const auto step = random.pick(steps);
    const engine::RecordedRuling recorded = recordOf(referee.tables, step);
    const std::string words = std::string(keyOf(step.ruling)) + ' ' + recorded.what;
    handled.insert(words);
    const auto move = moves.emplace_back(moveIn(before, step));
    const QString fault = std::ranges::count(game.moves(), move) > 0 || !game.play(move, &log)
                              ? "it is listed, or refused"
                          : game.isOver() != game.moves().empty() ? "the game neither goes on nor is over"
                                                                  : faultOfRuling(before, move, log.events, game);
    return fault.isEmpty() ? fault : words.c_str() + (": " + fault);
}

/// An example goes on to the end of a turn whose tile is laid, so its moves may be more than were made.
template <typename Scenario, engine::Game G>
QString faultOfReplay(Scenario scenario, const G& start, const std::vector<typename G::Move>& moves) {
    scenario.examples = {exampleOf(start, moves)};
    const auto reread = std::get<Scenario>(fileFrom(textOf({scenario})).scenario);
    const auto again = engine::replay(start, *reread.examples.back());
    if (again.misplay) {
        return translated(again.misplay->reason);
    }
    const auto isRuling = [&](const auto& move) {
        if constexpr (requires { move.action; }) {
            return move.action == catan::Action::Referee;
        } else {
            return move.kind == carcassonne::MoveKind::Referee;
        }
    };
    const auto last = std::ranges::find_if(moves.rbegin(), moves.rend(), isRuling).base();
    // Of two like tiles at a bazaar, either will do.
    G game = start;
    for (std::size_t index = 0; const auto& move : std::span(moves.begin(), last)) {
        const auto& replayed = again.moves.at(index++);
        if (replayed != move && (isRuling(move) || spellingOf(game, replayed) != spellingOf(game, move))) {
            return QString("move %1 replays as another").arg(index);
        }
        game.play(move);
    }
    return refereeStepsIn(*reread.examples.back()) == std::ranges::count_if(moves, isRuling)
               ? ""
               : "the steps are miscounted";
}

template <typename Scenario>
QString faultOfGame(const Scenario& scenario, int players, Random& random) {
    const auto start = gameOf(scenario, players);
    auto game = start;
    engine::Bots bots(start, {engine::Bot::Greedy, engine::Bot::Random});
    std::vector<typename decltype(game)::Move> moves;
    for (int left = mostMoves / 3 + random.below(mostMoves); left > 0 && !game.isOver(); --left) {
        if (const QString fault = faultOfNextMove(game, bots, moves, random); !fault.isEmpty()) {
            return QString("move %1, %2").arg(moves.size()).arg(fault);
        }
    }
    return faultOfReplay(scenario, start, moves);
}

void checkMixes(int count, const auto& makeScenario) {
    count = std::max(count, qEnvironmentVariableIntValue("TILEWRIGHT_MIXES"));
    for (int seed = 0; seed < count; ++seed) {
        Random random(mixedSeed(11, seed));
        const auto scenario = makeScenario(random);
        const QString fault = faultOfGame(scenario, 2 + random.below(4), random);
        QVERIFY2(fault.isEmpty(), qPrintable(QString("Seed %1: %2").arg(seed).arg(fault)));
    }
}

template <typename Scenario>
Scenario withRandomRules(Scenario scenario, Random& random) {
    RandomAuthor author(scenario, random);
    for (int rule = 0; rule < 6; ++rule) {
        author.addRule();
    }
    return scenario;
}

} // namespace

class RefereedGamesTest : public QObject {
    Q_OBJECT

private slots:
    void everyTemplateStaysWhole() {
        Random random(1);
        const QStringList names = QDir("../scenarios").entryList({"*.yaml"});
        QVERIFY(names.size() >= 10);
        for (const QString& name : names) {
            const auto play = [&](const auto& scenario) {
                return faultOfGame(scenario, scenario.players.most, random);
            };
            QCOMPARE(name + std::visit(play, files::loadScenario("../scenarios/" + name).value().scenario), name);
        }
    }

    void soDoMixesOfCatansModulesAndPacks() {
        checkMixes(80, [](Random& random) {
            catan::Scenario scenario = furnished(randomRules<catan::Scenario>(random));
            scenario.victoryPoints = 25;
            for (const std::string& id : files::packIdsOf(Game::Catan)) {
                random.below(6) == 0 ? void(scenario.packs.emplace_back(files::packNamed(id))) : void();
            }
            return scenario;
        });
    }

    void soDoMixesOfCarcassonnesModulesAndPacks() {
        checkMixes(40, [](Random& random) {
            carcassonne::Scenario scenario = furnished(randomRules<carcassonne::Scenario>(random));
            scenario.sets.push_back({random.pick(files::carcassonneLibrary().packIds), true});
            return scenario;
        });
    }

    void soDoRandomRulesOnAnIsland() {
        checkMixes(25, [](Random& random) { return withRandomRules(islandWithEveryThing(), random); });
    }

    void soDoRandomRulesOnATable() {
        checkMixes(15, [](Random& random) { return withRandomRules(scenarioWithEveryThing(), random); });
    }

    void thoseGamesHaveHandledEveryKindOfThing() {
        QStringList missed;
        for (const std::string piece :
             {"settlement",   "city",          "road",      "ship",           "wall",
              "knight",       "mighty-knight", "helmet",    "district",       "barbarian",
              "camp",         "robber",        "pirate",    "merchant",       "science-metropolis",
              "own-abbey",    "own-mill",      "own-ghost", "own-order/four", "follower",
              "big-follower", "builder",       "pig",       "mayor",          "wagon",
              "barn",         "dragon",        "fairy",     "tower-block",    "castle",
              "bridge",       "pennant"}) {
            for (const char* ruling : {"put ", "move ", "remove "}) {
                missed << (handled.contains(ruling + piece) ? QStringList() : QStringList((ruling + piece).c_str()));
            }
        }
        for (const std::string holding : {"points", "ore", "gold", "paper", "knight", "army", "spy", "two-fish",
                                          "own-salt", "own-fame", "own-storm", "own-chest", "wine", "abbey"}) {
            for (const char* ruling : {"give ", "take "}) {
                missed << (handled.contains(ruling + holding) ? QStringList()
                                                              : QStringList((ruling + holding).c_str()));
            }
        }
        QCOMPARE(missed.join(", "), QString());
    }
};

QTEST_GUILESS_MAIN(RefereedGamesTest)
#include "random_games_test.moc"
