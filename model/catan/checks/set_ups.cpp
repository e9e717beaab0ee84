#include "model/catan/checks/set_ups.h"

#include "model/catan/set_ups.h"

#include <set>

namespace tilewright::catan {
namespace {

constexpr Rule setUpPlayers{"set-up-players", Severity::Error, "Each number of players has one set-up."};

void moveToSetUp(Problem<Scenario>& problem, const SetUp& setUp, std::size_t index) {
    const ItemPath item = ItemPath("set_ups") / index;
    problem.message = Text("For {}: {}", nameOfPlayers(setUp.players), problem.message);
    problem.items = {item};
    for (const Place& place : problem.places) {
        problem.on(item / (std::holds_alternative<Edge>(place) ? "harbours" : "hexes") / itemName(place));
    }
    if (problem.fix) {
        problem.fix->apply = [index, mend = problem.fix->apply](Scenario& fixed) {
            Scenario plain = withSetUp(fixed, fixed.setUps[index]);
            mend(plain);
            storeSetUp(fixed, index, plain);
        };
    }
}

} // namespace

void checkSetUpPlayers(const Scenario& scenario, Findings& findings) {
    std::set<int> covered;
    for (std::size_t index = 0; index < scenario.setUps.size(); ++index) {
        const PlayerRange players = scenario.setUps[index].players;
        const ItemPath item = ItemPath("set_ups") / index;
        const PlayerRange both{std::min(players.fewest, scenario.players.fewest),
                               std::max(players.most, scenario.players.most)};
        if (both != scenario.players) {
            findings
                .add(setUpPlayers, Text("There is a set-up for {}, but the scenario is for {}", nameOfPlayers(players),
                                        nameOfPlayers(scenario.players)))
                .on(item)
                .fixedBy(Text("Make it for {}", nameOfPlayers(both)),
                         [both](Scenario& fixed) { fixed.players = both; });
        }
        for (int count = players.fewest; count <= players.most; ++count) {
            if (!covered.insert(count).second) {
                findings.add(setUpPlayers, Text("There are two set-ups for {}", nameOfPlayers({count, count})))
                    .on(item);
                break;
            }
        }
    }
}

void checkEachSetUp(const Scenario& scenario, const MapCheck& check, Findings& findings) {
    std::set<std::pair<std::string, std::vector<Place>>> reported;
    const auto isNew = [&](const Problem<Scenario>& problem) {
        return reported.emplace(problem.message.str(), problem.places).second;
    };
    if (const std::optional<Scenario> main = mainSetUp(scenario)) {
        for (const Problem<Scenario>& problem : check(*main)) {
            isNew(problem);
            findings.add(problem.rule, {}) = problem;
        }
    }
    // Any beyond one for each number of players repeat a number, and have been reported for that.
    const std::size_t count = std::min<std::size_t>(scenario.setUps.size(), limits::players.highest);
    for (std::size_t index = 0; index < count; ++index) {
        for (const Problem<Scenario>& problem : check(withSetUp(scenario, scenario.setUps[index]))) {
            if (isNew(problem)) {
                moveToSetUp(findings.add(problem.rule, {}) = problem, scenario.setUps[index], index);
            }
        }
    }
}

} // namespace tilewright::catan
