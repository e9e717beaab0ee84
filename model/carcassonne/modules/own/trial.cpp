#include "model/carcassonne/bots/greedy.h"
#include "model/carcassonne/modules/own/table_run.h"

/// Watching rules fire.
namespace tilewright::carcassonne::own {
namespace {

std::optional<rules::RuleIndex> ruleOf(const Rulebook& rules, const Event& event, rules::Deed::What what) {
    const Installed* own = event.rule < 0 ? nullptr : rules.parts.find<Installed>();
    return own != nullptr && event.kind == own->eventOf(what) ? std::optional(static_cast<rules::RuleIndex>(event.rule))
                                                              : std::nullopt;
}

} // namespace

std::optional<rules::RuleIndex> firedBy(const Rulebook& rules, const Event& event) {
    return ruleOf(rules, event, rules::Deed::What::Fired);
}

std::optional<rules::RuleIndex> stoppedBy(const Rulebook& rules, const Event& event) {
    return ruleOf(rules, event, rules::Deed::What::RanOut);
}

std::optional<std::vector<Move>> movesUntilFired(const Game& start, rules::RuleIndex rule,
                                                 const std::stop_token& stop) {
    constexpr int greedyGames = 6;
    constexpr int games = 60;
    constexpr int lastTurn = 300;
    const auto fires = [&](const Event& event) { return firedBy(start.rules(), event) == rule; };
    engine::EventLog<Event> heard;
    if (const Game opening(start.sharedRules(), start.seats(), &heard); std::ranges::any_of(heard.events, fires)) {
        return std::vector<Move>();
    }
    // Greedy bots make a table that looks like a game, and random ones try what those avoid.
    std::optional<std::vector<Move>> shortest;
    for (int seed = 0; seed < games && !stop.stop_requested() && (seed < greedyGames || !shortest); ++seed) {
        Game game = start;
        engine::Bots<Game> bots(start, {seed < greedyGames ? engine::Bot::Greedy : engine::Bot::Random});
        Random random(static_cast<std::uint64_t>(seed));
        std::vector<Move> moves;
        bool hasFired = false;
        heard.events.clear();
        engine::Playout<Game>{bots, random, random, lastTurn, &heard}.run(game, [&](const Move& move) {
            hasFired = std::ranges::any_of(std::exchange(heard.events, {}), fires);
            if (!hasFired) {
                moves.push_back(move);
            }
            return !hasFired && !stop.stop_requested() && (!shortest || moves.size() < shortest->size());
        });
        if (hasFired || std::ranges::any_of(heard.events, fires)) {
            shortest = std::move(moves);
        }
    }
    return shortest;
}

} // namespace tilewright::carcassonne::own
