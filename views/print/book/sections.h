#pragma once

#include "views/print/book/book.h"

#include <variant>
#include <vector>

/// Sorts what a book says into its sections, for the page and the forum post alike.
namespace tilewright::print {

struct Subheading {
    QString text;
    int level = 2;
};

struct Steps {
    QStringList steps;
};

struct SmallPrint {
    QString text;
};

/// The designer's Markdown, under its own name unless that is empty.
struct OwnWords {
    Subheading heading;
    std::string source;
    Artwork picture;
};

using Piece = std::variant<Prose, Subheading, Steps, SmallPrint, OwnWords>;

/// All sections, hidden ones too. The aid is a page of its own, and so always the last.
std::vector<BookSection> orderOf(const BookPlan& plan);

/// Empty for the story, which follows the title.
Text headingOf(const Book& book, BookSection section);

BookSection sectionOf(const Book& book, const HouseRule& rule);
/// `Official` if only the official rules have it.
BookSection sectionOf(const Entry& entry);

/// Gives the designer's words for a heading or a caption, where the scenario has any.
Flow::Wording wordingOf(const About& about);

class Copy {
public:
    /// It refers to the book. With `isFull` it has the official rules too.
    Copy(const Book& book, bool isFull, Flow::Wording wording)
        : book_(book), isFull_(isFull), worded_(std::move(wording)) {}

    /// What stands before a section's heading.
    std::vector<Piece> before(BookSection section) const;
    /// What stands below it, but for pictures and the table.
    std::vector<Piece> of(BookSection section) const;
    /// With `all`, the rows that are as in the official games too.
    Table table(bool all) const;
    /// Who else made the rules, which is printed even where the credits are hidden.
    SmallPrint terms() const;

private:
    using Pieces = std::vector<Piece>;

    void addRules(Pieces& pieces, BookSection section, int level) const;
    void addNews(Pieces& pieces, Stage stage) const;
    void addPreparation(Pieces& pieces) const;
    void addTurn(Pieces& pieces) const;
    void addOfficialRules(Pieces& pieces) const;
    void addHistory(Pieces& pieces) const;
    void addCredits(Pieces& pieces) const;

    const Book& book_;
    bool isFull_;
    Flow::Wording worded_;
};

} // namespace tilewright::print
