#include "model/rules/trial.h"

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

std::optional<rules::RuleIndex> ruleUsedBy(const Rulebook& rules, const Move& move) {
    const Installed* own = move.kind < MoveKind::Added ? nullptr : rules.parts.find<Installed>();
    return own != nullptr && std::ranges::count(own->answers, move.kind) > 0
               ? std::optional(static_cast<rules::RuleIndex>(move.amount))
               : std::nullopt;
}

std::optional<std::vector<Move>> movesUntilFired(const Game& start, rules::RuleIndex rule,
                                                 const std::stop_token& stop) {
    engine::EventLog<Event> opening;
    const Game opened(start.sharedRules(), start.seats(), &opening);
    return rules::movesUntil(
        start, opening.events, [&](const Event& event) { return firedBy(start.rules(), event) == rule; }, stop);
}

} // namespace tilewright::carcassonne::own
