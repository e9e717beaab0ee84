#pragma once

#include "model/common/enum_set.h"

#include <string>
#include <vector>

namespace tilewright {

/// The sections of a rulebook, in their usual order.
enum class BookSection : std::uint8_t {
    Story,
    Contents,
    Preparation,
    Rules,
    Turn,
    Table,
    Scoring,
    Variants,
    Expansions,
    Examples,
    Official,
    History,
    Credits,
    Aid
};

constexpr auto wordsFor(BookSection) {
    return std::to_array<Word>({{"story", "Story"},
                                {"contents", "Contents"},
                                {"preparation", "Preparation"},
                                {"rules", "The new rules"},
                                {"turn", "What changes in a turn"},
                                {"table", "At a glance"},
                                {"scoring", "Final scoring"},
                                {"variants", "Variants"},
                                {"expansions", "Other expansions"},
                                {"examples", "Examples"},
                                {"official", "The official rules"},
                                {"history", "Version history"},
                                {"credits", "Credits"},
                                {"aid", "Player aid"}});
}

/// An entry of the version history.
struct Revision {
    std::string version;
    std::string date;
    std::string text;

    bool operator==(const Revision&) const = default;
};

/// The designer's own row in the table of costs or scores.
struct OwnRow {
    std::string name;
    std::string first;
    std::string second;

    bool operator==(const OwnRow&) const = default;
};

/// The designer's own line on the player aid.
struct AidLine {
    std::string title;
    std::string text;

    bool operator==(const AidLine&) const = default;
};

/// An option with a value that the scenario does not use, printed as another way to play.
struct Variant {
    /// "module.option".
    std::string option;
    /// As the option is written in a file. Empty turns a switch the other way.
    std::string value;

    bool operator==(const Variant&) const = default;
};

/// What the designer has decided about the rulebook, beyond its words.
struct BookPlan {
    /// Those that it leaves out keep their places after the section that they usually follow.
    std::vector<BookSection> order;
    EnumSet<BookSection> hidden;
    std::vector<Variant> variants;
    std::vector<OwnRow> rows;
    std::vector<AidLine> aid;

    bool operator==(const BookPlan&) const = default;
};

} // namespace tilewright
