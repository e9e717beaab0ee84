#pragma once

#include "model/carcassonne/checks/subject.h"

/// The checks that search or simulate.
namespace tilewright::carcassonne {

/// Looks for a way to finish each road, city and cloister.
void checkUnclosable(const Subject& subject, Problems<Scenario>& problems, Budget& budget);

/// Deals seeded games, and counts the tiles that find no place.
void checkDeadTiles(const Subject& subject, Problems<Scenario>& problems, Budget& budget);

/// A part of the budget, so that one hard search leaves steps for the others.
class Allowance {
public:
    Allowance(Budget& budget, int parts) : budget_(budget), floor_(budget.left() - budget.left() / parts) {}

    bool spend(long long steps) { return budget_.spend(steps) && !exhausted(); }
    bool exhausted() const { return budget_.exhausted() || budget_.left() <= floor_; }
    void giveUp() { floor_ = budget_.left(); }

private:
    Budget& budget_;
    long long floor_;
};

} // namespace tilewright::carcassonne
