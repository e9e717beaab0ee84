#pragma once

#include "model/catan/scenario.h"

namespace tilewright::catan {

/// How many tokens of a number an even set of eighteen holds.
constexpr int shareOf(Number number) {
    return number.pips() == 1 ? 1 : 2;
}

/// A number for the hex in a cell that raises no problem, if any such is left, and keeps the tokens evenly spread.
/// Put the hex in first, since gold fields and volcanoes have rules of their own. Its present number is ignored.
Number suggestNumber(const Scenario& scenario, Cell cell);

} // namespace tilewright::catan
