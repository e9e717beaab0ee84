#pragma once

#include "model/files/files.h"
#include "views/print/text/markdown.h"
#include "views/print/text/typeset.h"

#include <functional>
#include <optional>
#include <span>
#include <variant>
#include <vector>

namespace tilewright::print {

inline constexpr QColor accent{0x9a, 0x44, 0x26};
inline constexpr QColor quiet{0x6b, 0x5d, 0x50};

inline constexpr Style smallPrint{.size = 2.7, .colour = quiet};

struct Card {
    Illustration picture;
    QString caption;
    QString note;
};

/// Words that are shown with pictures among them.
struct Composed {
    QString words;
    /// From its top left corner, in a given width.
    std::function<Illustration(double)> set;
};

/// A cell of a table. A picture alone is as high as a line and a half.
using TableCell = std::variant<Prose, Illustration, Composed>;
using TableRow = std::vector<TableCell>;

struct Table {
    /// The columns' parts of the width.
    std::vector<double> shares;
    /// May be empty.
    QList<Prose> header;
    std::vector<TableRow> rows;
    /// Of each column. Without them, each cell starts at the side that its script does.
    std::vector<Qt::Alignment> alignments;
};

/// Text and pictures that run down one or two columns, over as many pages as they need.
class Flow {
public:
    static constexpr double margin = 16;

    /// Gives the designer's words for a heading or a caption, or else the usual ones.
    using Wording = std::function<QString(const Text&)>;

    Flow(Part part, QSizeF paper, bool lowInk, Wording wording = translated)
        : part_(part), paper_(paper), lowInk_(lowInk), wording_(std::move(wording)) {}

    /// Every heading and caption that Tilewright writes goes through this.
    QString worded(const Text& usual) const { return wording_(usual); }

    /// What is added from now on is set in so many columns, which end level.
    void setColumns(int columns) { columns_ = columns; }
    int columns() const { return columns_; }
    /// Of a column, less the indents of the lists and quotations that are open.
    double width() const { return widthOf(columns_) - indent_; }
    double height() const { return paper_.height() - 2 * margin - 2; }
    /// The height of all that has been added, as one column.
    double length() const;
    bool lowInk() const { return lowInk_; }

    void title(const QString& text, const QString& below);
    /// Level 1 is the highest. A heading stays with what follows it.
    void heading(const Prose& prose, int level = 1);
    /// A first-level heading across the page, with what follows it in `columns` columns.
    void chapter(const QString& text, int columns);
    /// A first-level heading in the designer's words, and all that `write` adds. Without that, there is no heading.
    void section(const Text& usual, const std::function<void()>& write);
    void paragraph(const Prose& prose, const Style& style = {}, double indent = 0);
    void listItem(const QString& marker, const Prose& prose, double indent = 0);
    /// Indents all that `write` adds by `hang`, from the side where its lines start, and puts the marker there.
    void listItem(const QString& marker, double hang, Qt::LayoutDirection direction,
                  const std::function<void()>& write);
    /// The room that a list needs for this marker.
    static double hangFor(const QString& marker);
    /// Indents all that `write` adds, with a bar beside it.
    void quotation(Qt::LayoutDirection direction, const std::function<void()>& write);
    /// Lines that keep their spaces, on a tinted ground.
    void code(const QString& text);
    void divider();
    /// No row is split unless it is taller than a page, and each page repeats the header.
    void table(const Table& table);
    /// Centred, and as large as fits the width and `tallest`, but never beyond true size.
    void picture(const Illustration& picture, double tallest);
    /// A picture fitted to `size`, with words to its right.
    void beside(const Illustration& picture, QSizeF size, const Prose& prose);
    /// Rows of captioned pictures, each fitted to a square of `size`.
    void gallery(const std::vector<Card>& cards, double size, double narrowest);
    /// What was added last stays with what is added next.
    void keepWithNext() { blocks_.back().keepWithNext = true; }
    /// All that `write` adds stays in one column, unless it is very long.
    void together(const std::function<void()>& write);

    std::vector<Page> pages() const;

private:
    /// Blocks that go below one another in one column.
    struct Run {
        std::size_t first = 0;
        std::size_t end = 0;
    };

    struct Block {
        double spaceAbove = 0;
        double height = 0;
        bool keepWithNext = false;
        std::vector<Item> items;
        int columns = 1;
        /// The header of its table, which is set again if this block starts a page.
        Run header;
    };

    double widthOf(int columns) const;
    Block& add(double spaceAbove, double height, std::vector<Item> items = {});
    /// Returns the index of the first line's block.
    std::size_t addLines(const Prose& prose, const Style& style, double indent, double spaceAbove);
    void addRule(const QColor& colour, double thickness, double spaceAbove);
    void addRow(const TableRow& row, const Table& table, const Style& style, double spaceAbove);
    /// Returns the blocks that `write` added: at least one.
    std::span<Block> addIndented(double indent, Qt::LayoutDirection direction, const std::function<void()>& write);
    void keepTogetherFrom(std::size_t first);

    double heightOf(Run run) const;
    double openingOf(std::size_t first) const;
    double roomBelow(std::size_t index) const;
    Run longestRun(Run within, double room, bool mustAdvance) const;
    std::vector<Run> columnsFor(Run within, double room, bool mustAdvance) const;
    std::optional<std::vector<Run>> levelled(Run section, double room) const;
    void place(Run run, QPointF at, Page& page) const;

    Part part_;
    QSizeF paper_;
    bool lowInk_;
    Wording wording_;
    int columns_ = 1;
    double indent_ = 0;
    std::vector<Block> blocks_;
};

/// A link is followed by its address, since paper cannot be clicked.
void writeMarkdown(Flow& flow, const markdown::Blocks& blocks);

/// Puts the kit's name, the part and the page's number at the foot of each page.
void addFooters(std::vector<Page>& pages, const QString& name);

} // namespace tilewright::print
