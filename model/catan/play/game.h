#pragma once

#include "model/catan/example.h"
#include "model/catan/play/move.h"
#include "model/catan/play/state.h"
#include "model/common/random.h"
#include "model/common/text.h"

#include <tl/expected.hpp>

namespace tilewright::catan::play {

struct StepRule;

/// A game of Catan, as a value: copy it to undo or to look ahead. Assigning one game to another of the same scenario
/// allocates nothing, and neither does playing. It always waits for a player or for chance, until someone has won.
class Game {
public:
    using Move = catan::play::Move;
    using Event = catan::play::Event;
    using Example = catan::Example;

    /// A new game, or all that stands in its way: the scenario's errors, or a number of players that it does not take.
    static tl::expected<Game, std::vector<Text>> start(const Scenario& scenario, Seating seating);

    /// Plays on from a state.
    explicit Game(State state);

    const State& state() const { return state_; }
    const Tables& tables() const { return *state_.tables; }

    int seats() const { return static_cast<int>(state_.players.size()); }
    int turn() const { return state_.turn; }
    int pointsOf(Seat seat) const { return state_.pointsOf(seat); }
    SeatSet winners() const {
        return seatsWhere(state_.seats(), [&](Seat seat) { return seat == state_.winner; });
    }
    bool allows(const Move& move) const { return std::ranges::find(moves(), move) != moves().end(); }

    bool isOver() const { return state_.winner != nobody; }
    /// What the game is waiting for.
    const Task& task() const { return state_.agenda.back(); }
    /// Who makes the next move, or for whom chance makes it.
    Seat decider() const { return task().seat; }
    /// Whether the next move is a die, a drawn card or a lot.
    bool isChance() const { return isChance_; }

    /// Every legal move. Empty only once the game is over. Good until the next move.
    std::span<const Move> moves() const { return moves_.all(); }
    /// How likely chance is to make the move at this index.
    double chanceOf(std::size_t index) const;
    /// The index of a move picked by those odds, or evenly among a player's moves.
    std::size_t sample(Random& random) const;

    /// Refuses a move that is not legal, and then changes nothing.
    bool play(const Move& move, Listener* listener = nullptr);
    /// Plays `moves()[index]` without searching for it. Refuses an index beyond the list.
    bool playListed(std::size_t index, Listener* listener = nullptr);

    bool operator==(const Game& other) const { return state_ == other.state_; }

private:
    void perform(const StepRule& rule, Move move);
    void advance();

    State state_;
    Moves moves_;
    bool isChance_ = false;
};

/// Why the scenario cannot be played by so many, if it cannot.
std::optional<Text> seatingFault(const Scenario& scenario, int players);

/// The points that a seat needs to win: the scenario's, plus the old boot and the robber on a volcano.
int targetOf(const OpenState& position, Seat seat);

/// Whether the game is over because nobody could gain a point, with the winner short of the target.
bool endedShort(const State& state);

/// How many cards a seat may hold when a 7 is rolled.
int handLimitOf(const OpenState& position, Seat seat);

/// The scenario's settings that are kept in its file but make no difference to play, each as a sentence.
std::vector<Text> unplayedSettings(const Scenario& scenario);

} // namespace tilewright::catan::play
