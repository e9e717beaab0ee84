#pragma once

#include "model/common/rewording.h"
#include "model/files/library.h"
#include "views/print/waivers.h"

#include <array>
#include <vector>

/// What a rulebook says, before any of it is laid out.
namespace tilewright::print {

/// In the order in which their rules are told.
enum class Authorship : std::uint8_t { Designer, Others, Official };

/// The rules of one module or pack, or the scenario's own.
struct Chapter {
    RuleSection section;
    Text name;
    Authorship by = Authorship::Official;
};

/// A paragraph in the words that are printed.
struct Entry {
    Paragraph usual;
    /// Its place in `Book::chapters`.
    std::size_t chapter = 0;
    QString title;
    QString body;
    /// What somebody who knows the official games must be told of it. Empty if it is as they know it.
    QString news;
};

/// What differs between the games' books.
struct Terms {
    /// These two go below the title.
    Text kind;
    Text goal;
    std::array<Text, 3> stages;
    Text table;
    std::array<Text, 3> columns;
    Text scoring;
    Text others;
    /// Whose game it is.
    Text notice;
    /// Where the designer's rules for scoring go.
    BookSection scoringRules = BookSection::Turn;
};

struct Book {
    About about;
    PlayerRange players;
    Terms terms;
    /// In the order of setting up.
    std::vector<Chapter> chapters;
    std::vector<Entry> entries;
    /// The published games whose rules it builds on.
    std::vector<Text> games;
    /// Those of their rules that it does without: "The robber (Catan)".
    std::vector<Text> dropped;
    std::vector<RuleText::Passage> variants;
    std::vector<Exception> exceptions;
    /// What the designer's tiles and symbols do, for where there are no pictures to say it beside.
    std::vector<RuleText::Passage> signs;
    /// Of the fan modules.
    std::vector<Text> credits;
    /// Whose words and pictures a kit holds.
    Text sources;

    Authorship authorOf(const Entry& entry) const { return chapters[entry.chapter].by; }
};

Book bookOf(const AnyScenario& scenario, const files::Library& library);

QString titleOf(const About& about);
Text titleOf(const HouseRule& rule);
Text titleOf(const carcassonne::Symbol& symbol);

/// Follows what the author of a fan module left open, and Tilewright settled.
inline constexpr QChar readingMark(0x2020);
Text readingNote();
bool hasReadings(const Book& book);

} // namespace tilewright::print
