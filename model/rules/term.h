#pragma once

#include "model/common/item_path.h"

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace tilewright::rules {

/// A piece of a rule as the designer wrote it: a word, and what fills its blanks. It holds misspelt and newer words as
/// readily as known ones, so a save loses nothing. `Program` gives it its meaning.
struct Term {
    struct Filling {
        std::string key;
        std::vector<Term> terms;

        bool operator==(const Filling&) const = default;
    };

    /// A word of the vocabulary, a thing's id, a number or a label. Empty in a blank that is still to be filled.
    std::string word;
    /// A word's first blank has the word itself as its key.
    std::vector<Filling> blanks;

    /// Null if the blank is not given.
    const std::vector<Term>* find(std::string_view key) const;
    /// Adds the blank if it is not given.
    std::vector<Term>& operator[](std::string_view key);

    bool operator==(const Term&) const = default;
};

/// The word is the first key.
Term termOf(std::initializer_list<Term::Filling> blanks);
inline Term termOf(int number) {
    return {std::to_string(number)};
}

/// The way from a sentence down to one of its terms.
struct Turning {
    /// The word whose blank is entered.
    std::string word;
    std::string key;
    std::size_t index = 0;

    bool operator==(const Turning&) const = default;
};

using Path = std::vector<Turning>;

/// Where the file has that term, or the nearest one that holds it.
ItemPath itemAt(ItemPath sentence, const Term& root, const Path& path);

/// The term at the end of the path. What the sentence only implied on the way there is spelt out.
Term& reach(Term& root, const Path& path);
/// Takes the term out of its blank.
void erase(Term& root, Path path);

} // namespace tilewright::rules
