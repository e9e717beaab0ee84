#pragma once

#include "model/common/book_plan.h"
#include "model/common/emblem.h"
#include "model/common/language.h"
#include "model/common/styling.h"
#include "model/common/words.h"

#include <optional>
#include <string>
#include <vector>

namespace tilewright {

enum class Phase { Preparation, Turn, Scoring, End };

constexpr auto wordsFor(Phase) {
    return std::to_array<Word>(
        {{"preparation", "preparation"}, {"turn", "a turn"}, {"scoring", "scoring"}, {"end", "the end of the game"}});
}

/// A section of the designer's own rule text, in Markdown.
struct HouseRule {
    std::string title;
    std::string text;
    std::optional<Phase> phase;
    Artwork picture;
    /// Where the rulebook prints it, if not where its phase says.
    std::optional<BookSection> section;

    bool operator==(const HouseRule&) const = default;
};

/// The designer's words for a paragraph that the rulebook would otherwise write itself.
struct Rewording {
    /// The id of a `Paragraph`.
    std::string paragraph;
    /// What that said when it was reworded, by which a later change of its rule shows.
    std::string was;
    /// An empty title or text leaves the usual one.
    std::string title;
    std::string text;

    bool operator==(const Rewording&) const = default;
};

enum class ComponentShape : std::uint8_t { Token, Card };

constexpr auto wordsFor(ComponentShape) {
    return std::to_array<Word>({{"token", "token"}, {"card", "card"}});
}

/// A token or card of the designer's own. It is listed and printed, and only the designer's words give it a use.
struct OwnComponent {
    std::string name;
    ComponentShape shape = ComponentShape::Token;
    int count = 1;
    std::string text;
    Emblem emblem;

    bool operator==(const OwnComponent&) const = default;
};

/// One of the designer's texts in another language.
struct TextVersion {
    /// The key of the text, by which a change of it shows.
    std::string of;
    /// What it said when it was translated. If that is left out, whatever it says now.
    std::string was;
    Noun words;

    bool operator==(const TextVersion&) const = default;
};

struct Translation {
    /// A code such as "de". The program need not know it.
    std::string language;
    std::vector<TextVersion> texts;

    bool operator==(const Translation&) const = default;
};

/// What a scenario of either game says about itself.
struct About {
    std::string title;
    std::string author;
    std::string version;
    std::string licence;
    std::string description;
    std::vector<HouseRule> rules;
    std::vector<Rewording> rewordings;
    std::vector<OwnComponent> components;
    std::vector<Revision> history;
    /// Acknowledgements, in Markdown.
    std::string thanks;
    BookPlan book;
    Styling art;
    /// A plain tone for the backs of tiles and hexes, in place of the usual pattern.
    std::optional<Colour> backTone;
    /// The code of the language that its texts are written in. Empty for English.
    std::string language;
    std::vector<Translation> translations;

    bool operator==(const About&) const = default;
};

struct PlayerRange {
    int fewest = 2;
    int most = 2;

    bool operator==(const PlayerRange&) const = default;
};

/// The designer's decision to live with a problem. Without places it covers every problem of that rule.
template <typename Place>
struct Waiver {
    std::string rule;
    std::string reason;
    std::vector<Place> at;

    bool operator==(const Waiver&) const = default;
};

} // namespace tilewright
