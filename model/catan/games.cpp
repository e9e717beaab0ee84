#include "model/catan/games.h"

#include "model/catan/checks/check.h"
#include "model/catan/modules/modules.h"
#include "model/catan/modules/own/own.h"
#include "model/catan/regions.h"
#include "model/catan/set_ups.h"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace tilewright::catan::play {
namespace {

/// Why the scenario cannot be played by so many, if it cannot.
std::optional<Text> seatingFault(const Scenario& scenario, int players) {
    const PlayerRange range = scenario.players;
    if (players >= range.fewest && players <= range.most && limits::players.contains(players)) {
        return std::nullopt;
    }
    if (range.fewest == range.most) {
        return Text("The scenario is for {}, not {}", Text::counted(range.most, "{} player", "{} players"), players);
    }
    return Text("The scenario is for {} to {} players, not {}", range.fewest, range.most, players);
}

} // namespace

std::shared_ptr<const Rulebook> compile(const Scenario& scenario, Seating seating) {
    seating.players = std::clamp(seating.players, limits::players.lowest, limits::players.highest);
    const Scenario& plain = scenario.setUps.empty() ? scenario : forPlayers(scenario, seating.players);
    const auto book =
        std::make_shared<Rulebook>(dealt(plain, static_cast<std::uint64_t>(seating.deal)), contentsOf(plain), seating);
    for (const Module module : everyModule<Module>()) {
        if (scenario.uses(module)) {
            ruleModule(module).install(*book);
        }
    }
    own::install(*book);
    book->seal();
    return book;
}

tl::expected<Game, std::vector<Text>> legalGame(const Scenario& scenario, Seating seating) {
    std::vector<Text> obstacles;
    if (const auto refusal = seatingFault(scenario, seating.players)) {
        obstacles.push_back(*refusal);
    }
    // An example that no longer replays does not keep anyone from playing a new game.
    Scenario played = scenario;
    played.examples.clear();
    for (const auto& problem : check(played, {})) {
        if (problem.makesIllegal()) {
            obstacles.push_back(problem.message);
        }
    }
    if (!obstacles.empty()) {
        return tl::unexpected(std::move(obstacles));
    }
    return newGame(played, seating);
}

tl::expected<engine::Replay<Game>, Text> replay(const Scenario& scenario, const Example& example) {
    if (const auto fault = seatingFault(scenario, example.players)) {
        return tl::unexpected(*fault);
    }
    if (const auto fault = dealFault(scenario.setUps.empty() ? scenario : forPlayers(scenario, example.players))) {
        return tl::unexpected(fault->reason);
    }
    return engine::replay(newGame(scenario, {.players = example.players, .deal = example.deal}), example);
}

std::optional<engine::Misplay> misplayIn(const Scenario& scenario, const Example& example) {
    const auto played = replay(scenario, example);
    return played ? played->misplay : engine::Misplay{.reason = played.error()};
}

std::vector<Text> unplayedSettings(const Scenario& scenario) {
    std::vector<Text> settings;
    for (const OwnComponent& component : scenario.about.components) {
        settings.emplace_back("“{}” is a component of the scenario's own, and is not played here.",
                              Text::own(component.name));
    }
    for (const Module module : scenario.modules) {
        ruleModule(module).addUnplayed(scenario, settings);
    }
    return settings;
}

Vocabulary vocabulary() {
    Vocabulary words;
    const auto add = [](std::set<std::string>& keys, const auto& table) {
        for (const auto& entry : table.all()) {
            keys.insert(entry.key);
        }
    };
    // One more module each time, since a later one may replace an earlier one's moves.
    Scenario scenario;
    for (const Module module : everyModule<Module>()) {
        switchOn(scenario, module);
        const std::shared_ptr<const Rulebook> rules = compile(scenario, {});
        add(words.moves, rules->moves);
        add(words.goods, rules->goods);
        add(words.cards, rules->cards);
    }
    // A referee's step has keys of its own.
    words.moves.erase("referee");
    words.moves.insert(own::moveKeys.begin(), own::moveKeys.end());
    return words;
}

} // namespace tilewright::catan::play
