#pragma once

#include "model/catan/example.h"
#include "model/catan/play/fog.h"
#include "model/catan/play/state.h"

#include <algorithm>
#include <span>

namespace tilewright::catan::play {

/// A game of Catan, as an `engine::Game`.
class Game {
public:
    using Move = catan::play::Move;
    using Event = catan::play::Event;
    using Example = catan::Example;

    /// Plays on from a state.
    explicit Game(const State& state, Listener* listener = nullptr);

    Game(const Game& other) : step_(other.step_), state_(other.state_), moves_(other.moves_), open_(moves_.all()) {}

    Game& operator=(const Game& other) {
        step_ = other.step_;
        state_ = other.state_;
        moves_ = other.moves_;
        open_ = moves_.all();
        return *this;
    }

    const State& state() const { return state_; }
    const Rulebook& rules() const { return *state_.rules; }
    /// What the game is waiting for.
    const Task& task() const { return state_.task(); }
    const StepRule& step() const { return *step_; }

    int seats() const { return static_cast<int>(state_.players.size()); }
    int turn() const { return state_.turn; }
    bool isOver() const { return state_.winner != nobody; }
    bool isChance() const { return step_->kind == StepKind::Chance; }
    Seat decider() const { return task().seat; }
    int pointsOf(Seat seat) const { return state_.pointsOf(seat); }

    SeatSet winners() const {
        return seatsWhere(state_.seats(), [&](Seat seat) { return seat == state_.winner; });
    }

    std::span<const Move> moves() const { return open_; }
    /// A referee's step is never listed, and is allowed if it makes sense.
    bool allows(const Move& move) const;
    /// How likely chance is to make the move at this index.
    double chanceOf(std::size_t index) const;
    int weightAt(std::size_t index) const { return moves_.weights().empty() ? 1 : moves_.weights()[index]; }

    std::size_t sample(Random& random) const {
        return moves_.weights().empty() ? random.below(open_.size()) : sampleByWeight(random);
    }

    bool play(const Move& move, Listener* listener = nullptr);
    /// Plays `moves()[index]` without searching for it.
    void playListed(std::size_t index, Listener* listener = nullptr);

    /// Rivals keep the number of their cards. What lies under fog belongs to the rulebook's deal, so from now on it
    /// stays there.
    void resample(Seat seat, Random& random);

    bool operator==(const Game& other) const { return state_ == other.state_; }

private:
    std::size_t sampleByWeight(Random& random) const;
    void advance();
    void finish();
    bool settle();

    const StepRule* step_ = nullptr;
    State state_;
    Moves moves_;
    /// A view of `moves_`.
    std::span<const Move> open_;
};

// These two are here so that a playout can have them inside its loop.
inline void Game::playListed(std::size_t index, Listener* listener) {
    state_.listener = listener;
    step_->play(state_, state_.agenda->begin(step_->kind), open_[index]);
    advance();
    state_.listener = nullptr;
}

inline void Game::advance() {
    moves_.keep(0);
    const StepRule* steps = rules().steps.all().data();
    Agenda& agenda = *state_.agenda;
    while (!(state_.isUnsettled && settle())) {
        const Task& next = agenda.next();
        const StepRule& step = steps[indexOf(next.step)];
        if (step.kind == StepKind::Automatic) {
            static constexpr Move none;
            step.play(state_, agenda.begin(StepKind::Automatic), none);
            continue;
        }
        step.list(state_, next, moves_);
        if (state_.fog > 0 && step.kind != StepKind::Chance) {
            keepOutOfFog(state_, moves_);
        }
        if (open_ = moves_.all(); !open_.empty()) {
            step_ = &step;
            return;
        }
        agenda.tasks.pop_back();
    }
    finish();
}

static_assert(engine::Game<Game>);

/// The points that a seat needs to win.
int targetOf(const OpenState& position, Seat seat);

/// Whether a rule has ended the game with the winner short of the target.
bool endedShort(const State& state);

/// How many cards a seat may hold when a 7 is rolled.
int handLimitOf(const OpenState& position, Seat seat);

} // namespace tilewright::catan::play
