#pragma once

#include "model/carcassonne/play/state.h"

/// Who holds a feature, and what it is worth to them.
namespace tilewright::carcassonne {

struct Claims {
    BySeat<int> strength{};
    /// Where one of each seat's followers stands, if any does.
    BySeat<std::optional<Cell>> at{};

    int strongest() const;
    bool hasMajority(Seat seat) const {
        const int own = strength[static_cast<std::size_t>(seat)];
        return own > 0 && own == strongest();
    }
    void add(const PlacedFigure& figure, int weight) {
        strength[static_cast<std::size_t>(figure.owner)] += weight;
        at[static_cast<std::size_t>(figure.owner)] = figure.at;
    }
};

Claims claimsOn(const State& state, Node node);

/// `seat` may be -1, for the value to a player with no figure there.
Worth worthOf(const State& state, Node node, Occasion occasion, Seat seat);

/// Gives the majority its points and tells the modules. The figures stay.
void scoreFeature(State& state, Node node, Occasion occasion);

/// Sends the feature's figures home, except barns.
void clearFeature(State& state, Node node);

} // namespace tilewright::carcassonne
