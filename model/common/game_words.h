#pragma once

#include "model/common/text.h"

/// What both games say alike.
namespace tilewright {

/// "Player 1" for seat 0.
inline Text playerName(int seat) {
    return Text("Player {}", seat + 1);
}

/// "2 wool". English measures these, where another language may count some.
inline Text amountOf(int count, const Text& name) {
    return Text("{} {}\van amount of a good", count, name);
}

inline Text pointCount(int count) {
    return Text::counted(count, "{} point", "{} points");
}

} // namespace tilewright
