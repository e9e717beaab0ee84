#pragma once

#include "model/common/words.h"

#include <cstdint>
#include <map>
#include <vector>

namespace tilewright {

enum class Gender : std::uint8_t { Masculine, Feminine, Neuter };

constexpr auto wordsFor(Gender) {
    return std::to_array<Word>({{"masculine", "masculine"}, {"feminine", "feminine"}, {"neuter", "neuter"}});
}

/// A name, with what a sentence must know to decline it. The language guesses what is left out.
struct Noun {
    std::string singular;
    std::string plural;
    std::optional<Gender> gender;

    bool operator==(const Noun&) const = default;
};

/// The English plural of a name that gives none.
std::string pluralOf(const std::string& name);

/// Marks of grammar, such as a case or a gender. Each language names its own.
class Tags {
public:
    Tags() = default;
    /// With spaces between them.
    explicit Tags(std::string_view list);

    bool has(std::string_view tag) const;
    bool empty() const { return all_.empty(); }
    Tags with(const Tags& more) const;
    auto begin() const { return all_.begin(); }
    auto end() const { return all_.end(); }

private:
    std::vector<std::string> all_;
};

/// The one tag that the program itself gives and asks for: a plural.
inline constexpr std::string_view manyTag = "many";

/// Words in their final form, and the tags that the words round them agree with.
struct Phrase {
    std::string words;
    Tags tags;
};

/// The parts of a translation file.
enum class Catalogue : std::uint8_t { Window, Text, Counted, Bundled };

/// What a language's patterns may count on.
struct WordForms {
    /// The first is the usual one.
    std::vector<std::string> cases;
    /// Patterns for words that agree, such as articles.
    std::map<std::string, std::string, std::less<>> forms;
    /// Pairs of words that a designer's sentence makes one of, as "von dem" gives "vom".
    std::map<std::string, std::string, std::less<>> contractions;
};

/// By itself the English of the source, which leaves everything as it is written.
class Language {
public:
    Language() = default;
    Language(const Language&) = delete;
    Language& operator=(const Language&) = delete;
    virtual ~Language() = default;

    static const Language& source();

    /// Nothing if it is not translated. `count` picks a plural form of a counted text.
    virtual std::optional<std::string> lookUp(Catalogue catalogue, const std::string& english,
                                              const std::string& sense = {}, int count = -1) const;
    /// A designer's text or name in this language, or as it is.
    virtual Noun versionOf(const Noun& own) const { return own; }
    /// A pattern that declines the noun, and gives its tags.
    virtual std::string patternFor(const Noun& noun, bool isPlural) const;
    /// A number such as "1.5", as this language writes it.
    virtual std::string decimal(std::string digits) const { return digits; }
    virtual std::string capitalised(std::string words) const;

    std::string code = "en";
    WordForms grammar;
};

/// The language of this thread's work: that of a kit while it is made, and otherwise the program's.
const Language& spoken();

/// The language must last as long as it is the program's.
void speakEverywhere(const Language& language);

/// Changes `spoken` on this thread, for as long as it lives.
class Speaking {
public:
    explicit Speaking(const Language& language);
    Speaking(const Speaking&) = delete;
    Speaking& operator=(const Speaking&) = delete;
    ~Speaking();

private:
    const Language* before_;
};

} // namespace tilewright
