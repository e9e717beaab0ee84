#pragma once

#include "model/catan/play/game.h"
#include "model/catan/scenario.h"

#include <string_view>
#include <vector>

namespace tilewright::print {

/// A game for two on a few hexes, under a scenario's own modules, options and rules. It is the first player's turn.
class Stage {
public:
    Stage(const catan::Scenario& rules, std::vector<catan::Hex> hexes, std::vector<catan::Piece> pieces);

    const catan::play::Game& game() const { return game_; }
    const catan::play::Rulebook& rules() const { return game_.rules(); }
    const catan::play::State& state() const { return game_.state(); }
    /// A move of a module's, by its key.
    catan::play::Move moveTo(std::string_view key, const catan::Place& place) const;

    /// Makes the move once the game has come to it within this turn. False if it never does.
    bool play(const catan::play::Move& move);
    bool roll(int red, int yellow);
    /// Plays on until the game waits in the step with this key, or as far as `settle` does.
    bool reach(std::string_view step);
    /// Makes the move in that step. If it cannot, the game stays as it was.
    bool playAt(std::string_view step, const catan::play::Move& move);
    /// Answers all that is asked in the plainest way, until the player is free to build or the next one is to roll.
    void settle();

    /// These two are a referee's steps.
    bool put(std::string_view piece, catan::play::Seat seat, const catan::Place& place);
    void give(catan::Good good, int count);

    /// The events since the last call.
    std::vector<catan::play::Event> takeEvents();
    bool is(const catan::play::Event& event, std::string_view key) const;

private:
    bool passOn();

    catan::play::Game game_;
    catan::play::EventLog log_;
};

} // namespace tilewright::print
