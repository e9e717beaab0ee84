#pragma once

#include "model/rules/program.h"

namespace tilewright::rules {

/// A phrase for print that says a common shape of words as people would, such as "you have at least 3 ore". Null if
/// the word's own phrase serves. The editor never uses one, since there each word must be seen to be clicked.
const char* idiomFor(const Program& program, const Node& node);

/// Whether it is where a Never keeps a piece from going, which print calls "there".
bool isPlaceInQuestion(const Program& program, const Node& place);
/// The phrase of a place that brings its own preposition. Null for any other.
const char* phraseAsPlace(const Program& program, const Node& place, bool isForEditor);

/// The same as `idiomFor`, for a test that describes "it", as in "a player with at most 2 points".
const char* describingIdiomFor(const Node& test);

} // namespace tilewright::rules
