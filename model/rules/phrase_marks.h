#pragma once

#include <string_view>

/// Reads the marks in the phrase of a word. `wording.h` says what they mean.
namespace tilewright::rules {

/// "[given|otherwise]".
struct Bracket {
    std::string_view given;
    std::string_view otherwise;
    /// Where it closes.
    std::size_t end = 0;
};

Bracket bracketOpening(std::string_view phrase);

/// Whether a mark is one that `filledIn` obeys: the phrase's own noun, or a matter of agreement.
bool isOfGrammar(std::string_view mark);

/// The key of the first blank that the phrase names.
std::string_view firstBlankIn(std::string_view phrase);

/// "{slot@tags}".
struct SlotMark {
    std::string_view slot;
    std::string_view tags;
};

SlotMark slotIn(std::string_view mark);

/// Whether its last words are "a something", which a description may follow.
bool endsInSubject(std::string_view phrase);

} // namespace tilewright::rules
