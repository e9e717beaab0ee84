#pragma once

#include "model/carcassonne/play/state.h"
#include "model/common/engine/game.h"
#include "model/common/random.h"

#include <memory>
#include <span>
#include <vector>

namespace tilewright::carcassonne {

/// A game in progress. It is a value: a copy plays on by itself, and assigning over an old one allocates nothing.
class Game {
public:
    using Move = carcassonne::Move;
    using Event = carcassonne::Event;
    using Example = carcassonne::Example;

    /// Lays the layout. `players` is clamped to what a table seats. The listener hears what comes before the first
    /// move.
    Game(std::shared_ptr<const Rulebook> rules, int players, engine::Listener<Event>* listener = nullptr);

    const Rulebook& rules() const { return *rules_; }
    const std::shared_ptr<const Rulebook>& sharedRules() const { return rules_; }
    const State& state() const { return *state_; }
    /// The state, to copy.
    const StateBlock& block() const { return state_; }
    const Board& board() const { return state_->board; }

    int seats() const { return state_->players; }
    int turn() const { return state_->turns + (isOver() ? 0 : 1); }
    int pointsOf(Seat seat) const { return state_->scores[seat]; }
    SeatSet winners() const;

    bool isOver() const { return state_->isOver; }
    Step step() const { return state_->task.step; }
    /// Whether chance makes the next move, not `decider()`.
    bool isChance() const { return isChance_; }
    Seat decider() const { return state_->decider(); }

    /// Empty only when the game is over. Good until the next move.
    std::span<const Move> moves() const { return moves_.all(); }
    /// A referee's step is never listed, and is allowed if it makes sense.
    bool allows(const Move& move) const;
    /// For a move of chance: how many tiles of the pack would give it, or how many cards or sides of a die.
    int weightOf(const Move& move) const;
    int weightAt(std::size_t index) const { return weightOf(moves()[index]); }
    /// An index into `moves`: by weight for chance, and otherwise uniform.
    std::size_t sample(Random& random) const;

    /// Refuses an illegal move, and then changes nothing.
    bool play(const Move& move, engine::Listener<Event>* listener = nullptr);
    /// Plays `moves()[index]`.
    void playListed(std::size_t index, engine::Listener<Event>* listener = nullptr);

    /// Nothing is hidden from any seat: the pack has no order, and every tile that leaves it is shown.
    void resample(Seat, Random&) {}

    /// Ends the game here, with end scoring, in which `middlingMove` answers. On a copy, that tells how the players
    /// stand.
    void finish(engine::Listener<Event>* listener = nullptr);
    std::vector<int> scores() const { return {state_->scores.begin(), state_->scores.begin() + seats()}; }
    std::vector<int> scoresWithoutEnd() const;

    bool operator==(const Game& other) const { return state_ == other.state_; }

private:
    void perform(Move move, engine::Listener<Event>* listener);
    void advance();
    bool runAgenda();

    std::shared_ptr<const Rulebook> rules_;
    bool isChance_ = false;
    StateBlock state_;
    Moves moves_;
};

/// The first of a player's moves, or the move of chance that has as much weight before it as after.
const Move& middlingMove(std::span<const Move> moves, bool isChance);

} // namespace tilewright::carcassonne
