#pragma once

#include "model/common/engine/playout.h"
#include "model/common/engine/replay.h"
#include "model/playtest/trial.h"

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
};

} // namespace tilewright::playtest
