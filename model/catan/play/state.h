#pragma once

#include "model/catan/play/open_state.h"

#include <memory>

namespace tilewright::catan::play {

/// All of a game: what lies open, what is hidden, and what is still to happen.
class State : public OpenState {
public:
    /// The map and the scenario's pieces, with the rest of the set-up on the agenda.
    explicit State(const std::shared_ptr<const Rulebook>& book);
    State(const State& other);
    State& operator=(const State& other);
    bool operator==(const State& other) const;

    const Task& task() const { return agenda->next(); }
    void schedule(const Task& task) { agenda->schedule(task); }
    void finishStep() { agenda->finishStep(); }

    /// For a rule that ends the game whatever the points.
    void declareWinner(Seat seat) {
        winner = seat;
        isUnsettled = true;
    }

    [[gnu::always_inline]] void tell(const Event& event) const {
        if (listener != nullptr && !listener->ignored[indexOf(event.what)]) {
            // With a copy, the compiler puts the event together only if it is heard.
            listener->hear(Event(event));
        }
    }

    /// Hidden point cards included.
    int pointsOf(Seat seat) const { return players[seat].points + held(seat, Card::VictoryPoint); }
    int cardsOf(Seat seat) const { return rules->cardsIn(hands[seat]); }

    Cells<Seat, Goods> hands;
    SeatCounts<Card> held;
    /// What is still face down in all piles, and what has been played or spent.
    Cells<Card, int> piles;
    Cells<Card, int> discards;
    Agenda* agenda = nullptr;

    /// A route has been measured anew, and the award for the longest has yet to follow.
    bool routesChanged = false;
    /// That award is due, or someone has won or has as many points as the scenario asks for. Each step looks into it.
    bool isUnsettled = true;
    /// Set only while a move is being played.
    Listener* listener = nullptr;

private:
    void findRows();
};

} // namespace tilewright::catan::play
