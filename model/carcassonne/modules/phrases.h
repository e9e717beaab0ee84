#pragma once

#include "model/carcassonne/modules/in_play.h"

#include <string_view>
#include <utility>

/// What the texts of several modules say alike.
namespace tilewright::carcassonne {

/// "Each player also takes a builder and a pig", of those pieces, by key and in words, that the game has.
void handOut(RuleText& text, const InPlay& game, std::initializer_list<std::pair<const char*, Text>> pieces);
void addRow(RuleText& text, bool applies, const char* name, const char* finished, const char* atEnd);

/// How many of a piece each player takes: "10 with 2 players or 9 with 3", or the one number that holds for all.
Text stockInWords(const InPlay& game, std::string_view piece);
/// An effect on those who score fields, if any do. The argument names them.
Text forFarms(const InPlay& game, const char* effect);

/// The copies that wait in the stacks that pass the test, without those that are laid out at the start.
int waitingIn(const Preparation& preparation, bool (*test)(const Stack&));
Text tileCount(int count);

} // namespace tilewright::carcassonne
