#pragma once

#include "model/catan/modules/cities_and_knights/improvements.h"
#include "model/catan/modules/volcano/volcano.h"

namespace tilewright::catan::volcano {

using namespace play;

/// With Cities & Knights: towers that are bought, lost to lava, and inherited as capitals.
class Towers {
public:
    explicit Towers(Rulebook& book);

    /// Whether there was one on the corner to take the blow.
    bool topple(State& state, HexId source, CornerId corner) const;

private:
    void listPurchases(const State& state, Seat seat, Moves& moves) const;
    void buy(State& state, Seat seat, const Move& move) const;
    SeatSet heirsOf(const State& state, const Task& task) const;
    void findHeir(State& state, const Task& task, const Move& move) const;
    void offerCapital(State& state, Task task, Seat heir) const;
    void listCapitalSites(const State& state, const Task& task, Moves& moves) const;
    void placeCapital(State& state, const Task& task, const Move& move) const;

    const cities_and_knights::Improvements& improvements_;
    bool hasCapitals_;
    int price_;
    Action buy_{};
    Step succession_{};
    Step lot_{};
    Step capital_{};
    Happening toppled_{};
};

} // namespace tilewright::catan::volcano
