#pragma once

#include "model/catan/editing/shapes.h"
#include "model/catan/scenario.h"

/// Small changes to a map. None of them judges whether the result is legal.
namespace tilewright::catan {

enum class Numbering { Deal, LeaveBlank };

constexpr auto wordsFor(Numbering) {
    return std::to_array<Word>({{"deal", "number new hexes"}, {"leave-blank", "leave numbers blank"}});
}

/// Drops what the new terrain cannot carry, such as a desert's number or the fish of what was sea.
void paint(Scenario& scenario, const Cells& cells, const HexKind& kind, Numbering numbering);

inline void paint(Scenario& scenario, const Cells& cells, Terrain terrain, Numbering numbering) {
    paint(scenario, cells, HexKind{terrain}, numbering);
}

/// Fills each empty cell beside land with sea.
void ringWithSea(Scenario& scenario);

/// Either cell may be empty.
void swapHexes(Scenario& scenario, Cell a, Cell b);
void swapNumbers(Scenario& scenario, Cell a, Cell b);

/// The hex's token, or its fish if it is a fishing hex.
std::optional<Number> numberOn(const Hex& hex);
bool canBeNumbered(const Hex& hex);
void setNumber(Hex& hex, std::optional<Number> number);

/// A camp comes with its barbarians, and takes them along when it goes.
void setCamp(Scenario& scenario, Cell cell, bool present);

/// The fishing number that the map has fewest of.
Number suggestFishNumber(const Scenario& scenario);

/// Whether anything but terrain and a number stands at a place.
bool holdsThings(const Scenario& scenario, const Place& place);
void removeThings(Scenario& scenario, const Place& place);

} // namespace tilewright::catan
