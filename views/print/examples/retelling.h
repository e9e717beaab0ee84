#pragma once

#include "model/common/text.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

/// The log's sentences in a player's words. They are reworked, not written again, so that every module and every rule
/// of a designer's is told in the same voice.
namespace tilewright::print {

/// "Red" for seat 0.
Text colourName(int seat);

/// "A" for 0, and "A2" after "Z".
std::string letterFor(std::size_t index);

/// What a picture calls a place that the log gives as "3,-1" or "3,-1 NE".
using PlaceNaming = std::function<Text(int x, int y, const std::string& direction)>;

/// A clause without a stop, with colours for players and names for places. `implied` is a place that goes without
/// saying at the end of a phrase.
Text retold(const Text& logged, const PlaceNaming& naming, const std::string& implied = {});

/// "Move the dragon" becomes "Red moves the dragon".
Text doneBy(int seat, const Text& command);

/// Clauses as sentences. Those that follow each other with one player or one rule at their head share it.
Text narrated(const std::vector<Text>& clauses);

/// Whether it speaks of north, east, south or west, other than in a name that a designer gave.
bool needsCompass(const Text& text);

/// "Red has 15 points, Blue 3 and Yellow 0". `first` is the pattern for the first player.
Text standingsOf(const std::vector<int>& scores, const char* first = "{} has {}");

} // namespace tilewright::print
