#include "model/catan/bots/greedy.h"
#include "model/catan/games.h"
#include "model/catan/modules/districts/districts.h"
#include "model/catan/modules/volcano/volcano.h"
#include "tests/support/playouts.h"
#include "tests/support/scenario_text.h"

#include <QTest>

using namespace tilewright;
using namespace tilewright::catan;
using namespace tilewright::catan::play;
using CatanGame = play::Game;

namespace {

Scenario templateNamed(const QString& name) {
    return std::get<Scenario>(files::loadScenario("../scenarios/" + name).value().scenario);
}

} // namespace

class RandomGamesTest : public QObject {
    Q_OBJECT

private slots:
    void lavaStrikesEachCornerAsOftenAsTheDiceSay() {
        for (const volcano::LavaDie die : every<volcano::LavaDie>) {
            Scenario scenario = templateNamed("classic-island.yaml");
            switchOn(scenario, Module::Volcano);
            scenario.options.set(volcano::lavaDie, die);
            const Hex hex{.at = {3, 3}, .terrain = Terrain::Volcano, .number = Number{5}, .cornerOne = CornerName::SE};
            scenario.hexes.put(hex);
            const CatanGame start = newGame(scenario, {.players = 3});
            const std::vector<Event> events = eventsOfRolls(start, 20'000, 1000);
            const auto rolls = static_cast<double>(std::ranges::count(events, Happening::Rolled, &Event::what));
            const Happening erupted = start.rules().events.at("erupted");
            for (int face = 1; face <= 6; ++face) {
                const Spot corner = start.rules().spotOf(Corner{hex.at, stepped(CornerName::SE, face - 1)});
                const auto strikes = std::ranges::count_if(
                    events, [&](const Event& event) { return event.what == erupted && event.to == corner; });
                const double chance = die == volcano::LavaDie::Reroll ? 4 / 216.0 : face <= 4 ? 1 / 36.0 : 0;
                QVERIFY(std::abs(static_cast<double>(strikes) - rolls * chance) <= 4 * std::sqrt(rolls * chance));
            }
        }
    }

    void oneRollInNineFoundsACampWhileThereIsRoom() {
        Scenario scenario = templateNamed("districts-for-six.yaml");
        scenario.options.set(districts::campLimit, 99);
        const CatanGame start = newGame(scenario, {.players = 2});
        const std::vector<Event> events = eventsOfRolls(start, 9000, 30);
        const auto rolls = static_cast<double>(std::ranges::count(events, Happening::Rolled, &Event::what));
        const auto camps =
            static_cast<double>(std::ranges::count(events, start.rules().events.at("camp-founded"), &Event::what));
        QVERIFY(std::abs(camps - rolls / 9) <= 4 * std::sqrt(rolls * 8 / 81));
    }

private:
    static std::vector<Event> eventsOfRolls(const CatanGame& start, int rolls, int lastTurn) {
        Random random(3);
        EventLog log;
        while (rolls > 0) {
            CatanGame game = start;
            testing::playRandomly(game, random, lastTurn, &log);
            rolls -= game.state().turn;
        }
        return log.events;
    }
};

QTEST_GUILESS_MAIN(RandomGamesTest)
#include "random_games_test.moc"
