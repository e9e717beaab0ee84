#pragma once

#include "model/rules/program.h"

/// What a sentence calls the things that it speaks of.
namespace tilewright::rules {

/// "each tile", "one of the tiles" or "the tiles".
enum class Form : std::uint8_t { Each, One, Several };

/// The noun of "this road" or "that player". Empty for a word that selects nothing.
Text nounOf(const Program& program, const Node& reference);

/// A name in the manner that its blank asks for. Only the first of a list has a determiner in English.
Text nameIn(const Kind& kind, std::string_view manner, Form form, bool isFirst, bool isForEditor);

/// What an amount counts, where no blank names it.
Text unitOf(std::string_view noun);

} // namespace tilewright::rules
