/// Watching rules fire.

#include "model/rules/trial.h"

#include "model/catan/bots/greedy.h"
#include "model/catan/bots/random_bot.h"
#include "model/catan/modules/own/island_run.h"

namespace tilewright::catan::own {

std::optional<rules::Deed::What> deedIn(const Rulebook& book, const Event& event) {
    const Installed* own = event.rule < 0 ? nullptr : book.parts.find<Installed>();
    const std::size_t index = own == nullptr ? countOf<rules::Deed::What> : indexOf(event.what) - indexOf(own->deeds);
    return index < countOf<rules::Deed::What> ? std::optional(static_cast<rules::Deed::What>(index)) : std::nullopt;
}

std::optional<RuleIndex> ruleUsedBy(const Rulebook& book, const Move& move) {
    const Installed* own = move.action < Action::Added ? nullptr : book.parts.find<Installed>();
    return own != nullptr && move.action == own->use ? std::optional(questionOf(*own, move).rule) : std::nullopt;
}

bool isForReport(const Rulebook& book, Happening event) {
    using enum rules::Deed::What;
    const std::optional<rules::Deed::What> what = deedIn(book, {.what = event, .rule = 0});
    return what == Fired || what == Counted || what == RanOut;
}

std::optional<std::vector<Move>> movesUntilFired(const Game& start, RuleIndex rule, const std::stop_token& stop) {
    EventLog opening;
    const Game opened(State(start.state().rules), &opening);
    const auto fires = [&](const Event& event) {
        return event.rule == rule && deedIn(start.rules(), event) == rules::Deed::What::Fired;
    };
    return rules::movesUntil(start, opening.events, fires, stop);
}

} // namespace tilewright::catan::own
