#pragma once

#include "model/carcassonne/play/state.h"
#include "model/common/random.h"

namespace tilewright::carcassonne {

/// A game in progress. It is a value: a copy plays on by itself, and assigning over an old one allocates nothing.
class Game {
public:
    /// Lays the layout. `players` is clamped to what a table seats.
    Game(std::shared_ptr<const Rules> rules, int players);

    const Rules& rules() const { return *rules_; }
    const State& state() const { return state_; }
    const Board& board() const { return state_.board; }

    bool isOver() const { return state_.step == Step::Over; }
    /// Whether the pack chooses the next move, not `decider()`.
    bool isChance() const { return state_.step == Step::Draw || state_.step == Step::Deal; }
    Seat decider() const { return state_.decider; }

    /// Empty only when the game is over. Of the prices that may be bid, it lists the lowest ten.
    const std::vector<Move>& legalMoves() const { return state_.moves; }
    bool isLegal(const Move& move) const;

    /// For a move of chance: how many tiles of the pack would give it.
    int weightOf(const Move& move) const;

    /// An index into `legalMoves`: by weight for chance, and otherwise uniform.
    std::size_t randomMove(Random& random) const;

    /// Refuses an illegal move, and then changes nothing.
    bool apply(const Move& move);
    /// Plays `legalMoves()[index]`.
    void play(std::size_t index);

    /// What the last move brought about, itemised scores included.
    const std::vector<Event>& events() const { return state_.events; }

    /// Ends the game here, with end scoring. On a copy, that tells how the players stand.
    void finish();

    std::vector<int> scores() const;
    std::vector<int> scoresWithoutEnd() const;

private:
    void perform(Move move);
    void enter(Step step);
    bool offer();
    void advance();

    std::shared_ptr<const Rules> rules_;
    State state_;
};

} // namespace tilewright::carcassonne
