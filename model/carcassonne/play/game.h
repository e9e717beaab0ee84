#pragma once

#include "model/carcassonne/play/state.h"
#include "model/common/engine/game.h"
#include "model/common/random.h"

namespace tilewright::carcassonne {

/// A game in progress. It is a value: a copy plays on by itself, and assigning over an old one allocates nothing.
class Game {
public:
    using Move = carcassonne::Move;
    using Event = carcassonne::Event;
    using Example = carcassonne::Example;

    /// Lays the layout. `players` is clamped to what a table seats.
    Game(std::shared_ptr<const Rules> rules, int players);

    const Rules& rules() const { return *rules_; }
    const std::shared_ptr<const Rules>& sharedRules() const { return rules_; }
    const State& state() const { return state_; }
    const Board& board() const { return state_.board; }

    int seats() const { return state_.players; }
    int turn() const { return state_.turns + (isOver() ? 0 : 1); }
    int pointsOf(Seat seat) const { return state_.player(seat).score; }
    engine::SeatSet winners() const;

    bool isOver() const { return state_.step == Step::Over; }
    /// Whether the pack chooses the next move, not `decider()`.
    bool isChance() const { return state_.step == Step::Draw || state_.step == Step::Deal; }
    Seat decider() const { return state_.decider; }

    /// Empty only when the game is over. Of the prices that may be bid, it lists the lowest ten.
    const std::vector<Move>& moves() const { return state_.moves; }
    bool allows(const Move& move) const;

    /// For a move of chance: how many tiles of the pack would give it.
    int weightOf(const Move& move) const;

    /// An index into `moves`: by weight for chance, and otherwise uniform.
    std::size_t sample(Random& random) const;

    /// Refuses an illegal move, and then changes nothing.
    bool play(const Move& move, engine::Listener<Event>* listener = nullptr);
    /// Plays `moves()[index]`.
    void playListed(std::size_t index, engine::Listener<Event>* listener = nullptr);

    /// What the last move brought about, itemised scores included.
    const std::vector<Event>& events() const { return state_.events; }

    /// Ends the game here, with end scoring. On a copy, that tells how the players stand.
    void finish();

    std::vector<int> scores() const;
    std::vector<int> scoresWithoutEnd() const;

private:
    void perform(Move move, engine::Listener<Event>* listener);
    void enter(Step step);
    bool offer();
    void advance();

    std::shared_ptr<const Rules> rules_;
    State state_;
};

} // namespace tilewright::carcassonne
