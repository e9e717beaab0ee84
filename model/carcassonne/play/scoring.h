#pragma once

#include "model/carcassonne/play/state.h"

#include <algorithm>
#include <optional>

/// Who holds a feature, and what it is worth to them.
namespace tilewright::carcassonne {

struct Claims {
    BySeat<int> strength{};
    /// Those with a follower there, and where one of each stands.
    SeatSet present;
    BySeat<Cell> at{};
    /// Why followers that count for nothing do so.
    std::optional<Factor> weakness;

    /// Of those who tie, only the ones with the most of this score.
    BySeat<int> tieBreak{};

    SeatSet leaders() const {
        return leadersAmong(present, [&](Seat seat) { return std::pair(strength[seat], tieBreak[seat]); });
    }
    void add(const PlacedFigure& figure, int weight) {
        strength[figure.owner] += weight;
        present.insert(figure.owner);
        at[figure.owner] = figure.at;
    }
};

Claims claimsOn(const State& state, Node node);

/// For nobody, it is the value to a player with no figure there.
Worth worthOf(const State& state, Node node, Occasion occasion, Seat seat);

/// Gives the majority its points and tells the modules. The figures stay.
void scoreFeature(State& state, Node node, Occasion occasion);

/// Sends the feature's figures home, except fixtures.
void clearFeature(State& state, Node node);

} // namespace tilewright::carcassonne
