#pragma once

#include "model/common/engine/playout.h"
#include "model/common/engine/replay.h"
#include "model/playtest/trial.h"
#include "model/rules/program.h"

namespace tilewright::playtest {

/// The part of a trial that plays. Each game's own part listens, and reads the outcome.
template <engine::Recorded G>
class GameTrial : public Trial, protected engine::Listener<typename G::Event> {
protected:
    GameTrial(const G& start, const Settings& settings)
        : Trial(settings), start_(start), game_(start), bots_(start, settings.bots) {}

    /// Another start for this game, where each is dealt its own board.
    virtual std::optional<G> deal(Random& /*chance*/) const { return std::nullopt; }

    /// Plays one game in `game_`, and shows `watch` each move before it is made.
    void playGame(Luck& luck, const std::stop_token& stop, const auto& watch) {
        playoutFor(luck, this).run(game_, [&](const typename G::Move& move) {
            watch(move);
            // Chance moves in every turn, which is often enough.
            return !game_.isChance() || !stop.stop_requested();
        });
    }

    void declareRules(const rules::Program& program) {
        // A symbol's two values are one rule.
        std::vector<const rules::PlayedRule*> listed;
        for (const rules::PlayedRule& rule : program.rules) {
            if (rule.isPlayed() && (listed.empty() || listed.back()->id != rule.id)) {
                listed.push_back(&rule);
            }
            itemOfRule_.push_back(listed.size() - 1);
        }
        for (const Quantity quantity : {Quantity::RuleFired, Quantity::RulePoints, Quantity::RuleStopped}) {
            for (const rules::PlayedRule* rule : listed) {
                declare({quantity, rule->id, Text::verbatim(rule->name)});
            }
        }
    }

    void countRule(int rule, bool hasFired, int points, bool wasStopped) {
        const std::size_t item = itemOfRule_[static_cast<std::size_t>(rule)];
        reading(Quantity::RuleFired, item).amount += hasFired ? 1 : 0;
        reading(Quantity::RulePoints, item).amount += points;
        reading(Quantity::RuleStopped, item).amount += wasStopped ? 1 : 0;
    }

    G start_;
    G game_;

private:
    engine::Playout<G> playoutFor(Luck& luck, engine::Listener<typename G::Event>* listener) {
        if (const std::optional<G> dealt = deal(luck.chance)) {
            game_ = *dealt;
            bots_ = engine::Bots(game_, settings().bots);
        } else {
            game_ = start_;
        }
        return {bots_, luck.chance, luck.bots, settings().maxTurns, listener};
    }

    AnyExample recordOut(Luck luck) final {
        const engine::Playout<G> playout = playoutFor(luck, nullptr);
        const G start = game_;
        return exampleOf(start, playout.record(game_));
    }

    engine::Bots<G> bots_;
    std::vector<std::size_t> itemOfRule_;
};

} // namespace tilewright::playtest
