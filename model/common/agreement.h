#pragma once

#include "model/common/text.h"

/// Fills in patterns, so that articles, endings and verbs agree with what is put in. `docs/translating.md` has the
/// marks.
namespace tilewright {

/// A mark that is not understood, or names no argument, stays as it is written.
Phrase filledIn(std::string_view pattern, std::span<const Text> arguments, const Language& language, const Tags& asked);

/// What is asked of a part of a phrase: these tags, and the phrase's own case unless they name another.
Tags askedWithin(const Language& language, const Tags& asked, const Tags& given = {});

/// The text, after the forms that the tags name.
Phrase agreeing(const Text& text, const Language& language, const Tags& asked);

/// Where the mark that opens the pattern closes.
std::size_t endOfMark(std::string_view pattern);

/// A user's words as a pattern that says just them.
std::string withPlainBraces(std::string_view words);

std::string_view tagOf(Gender gender);

/// The noun of a translation that is one entry, such as "{=f:Stadt|Städte}". Any other is taken as a bare name.
Noun nounIn(std::string_view translation);

} // namespace tilewright
