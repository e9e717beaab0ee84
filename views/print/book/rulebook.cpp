#include "views/print/book/rulebook.h"

#include "model/common/overloaded.h"
#include "views/print/book/sections.h"
#include "views/print/own_components.h"

#include <algorithm>

namespace tilewright::print {
namespace {

using Form = Paragraph::Form;

/// Sections of words run on through two columns. Those of pictures, and the last, take the width of the page.
int columnsFor(BookSection section) {
    using enum BookSection;
    return EnumSet{Story, Contents, Examples, History, Credits}.contains(section) ? 1 : 2;
}

bool needsWidth(const markdown::Block& block) {
    constexpr std::size_t mostInColumn = 3;
    const auto* grid = std::get_if<markdown::Grid>(&block.value);
    return (grid != nullptr && grid->alignments.size() > mostInColumn) ||
           std::holds_alternative<markdown::Code>(block.value);
}

void writeOwnWords(Flow& flow, const OwnWords& words) {
    const markdown::Blocks blocks = markdown::read(words.source);
    const auto picture = illustrationOf({.picture = words.picture}, 120, flow.lowInk());
    const int columns = flow.columns();
    const bool isPanorama = picture && picture->bounds.width() > 2 * picture->bounds.height();
    flow.setColumns(isPanorama || std::ranges::any_of(blocks, needsWidth) ? 1 : columns);
    if (!words.heading.text.isEmpty()) {
        flow.heading(words.heading.text, words.heading.level);
    }
    writeMarkdown(flow, blocks);
    if (picture) {
        flow.picture(*picture, 70);
    }
    flow.setColumns(columns);
}

void writePieces(Flow& flow, std::span<const Piece> pieces) {
    const auto writeSteps = [&](const Steps& list) {
        for (int number = 0; const QString& step : list.steps) {
            flow.listItem(QString::number(++number) + '.', step);
        }
    };
    for (const Piece& piece : pieces) {
        std::visit(Overloaded{[&](const Prose& prose) { flow.paragraph(prose); },
                              [&](const Subheading& heading) { flow.heading(heading.text, heading.level); },
                              [&](const SmallPrint& small) { flow.paragraph(small.text, smallPrint); },
                              [&](const OwnWords& words) { writeOwnWords(flow, words); }, writeSteps},
                   piece);
    }
}

Copy copyFor(const Flow& flow, const Book& book, bool isFull) {
    return {book, isFull, [&flow](const Text& usual) { return flow.worded(usual); }};
}

void writeTitle(Flow& flow, const Book& book) {
    const auto [fewest, most] = book.players;
    const std::string& author = book.about.author;
    flow.title(titleOf(book.about),
               flow.worded(Text("{}  ·  {}  ·  {}",
                                author.empty() ? book.terms.kind : Text("{} by {}", book.terms.kind, Text::own(author)),
                                fewest == most ? Text::counted(most, "{} player", "{} players")
                                               : Text("{} to {} players", fewest, most),
                                book.terms.goal)));
}

void writeTurnSummary(Flow& flow, const Book& book) {
    std::vector<const Entry*> lines;
    for (const Entry& entry : book.entries) {
        if (entry.usual.form == Form::TurnLine) {
            lines.push_back(&entry);
        }
    }
    std::ranges::stable_sort(lines, {}, [](const Entry* line) { return line->usual.moment; });
    int number = 0;
    for (const Entry* line : lines) {
        const bool detail = line->usual.moment == Moment::AfterMain || line->usual.moment == Moment::AfterAction;
        flow.listItem(detail ? "•" : QString::number(++number) + '.', line->body, detail ? 5 : 0);
    }
}

} // namespace

void writeRulebook(Flow& flow, const Book& book, GameParts& game, bool isFull) {
    const Copy copy = copyFor(flow, book, isFull);
    const BookPlan& plan = book.about.book;
    writeTitle(flow, book);
    for (const BookSection section : orderOf(plan)) {
        if (plan.hidden.contains(section) || section == BookSection::Aid) {
            continue;
        }
        flow.setColumns(columnsFor(section));
        writePieces(flow, copy.before(section));
        flow.section(headingOf(book, section), [&] {
            // The designer's named rules follow the pictures, which would seem to belong to them.
            const std::vector<Piece> pieces = copy.of(section);
            const auto named = std::ranges::find_if(pieces, [](const Piece& piece) {
                const auto* words = std::get_if<OwnWords>(&piece);
                return words != nullptr && !words->heading.text.isEmpty();
            });
            writePieces(flow, {pieces.begin(), named});
            if (const Table table = section == BookSection::Table ? copy.table(isFull) : Table(); !table.rows.empty()) {
                game.writeTable(flow, table);
            }
            game.illustrate(flow, section);
            writePieces(flow, {named, pieces.end()});
        });
    }
    if (plan.hidden.contains(BookSection::Credits)) {
        flow.setColumns(1);
        flow.divider();
        flow.paragraph(copy.terms().text, smallPrint);
    }
}

void writePlayerAid(Flow& flow, const Book& book, GameParts& game) {
    const Copy copy = copyFor(flow, book, true);
    flow.title(flow.worded(headingOf(book, BookSection::Aid)), shortened(titleOf(book.about), {}, 3 * flow.width()));
    flow.section(Text("Your turn"), [&] { writeTurnSummary(flow, book); });
    flow.section(book.terms.table, [&] { game.writeTable(flow, copy.table(true)); });
    flow.chapter(flow.worded(Text("Remember")), 2);
    for (const auto& [title, text] : book.about.book.aid) {
        flow.paragraph(headed(translatedOwn(title), translatedOwn(text).trimmed()));
    }
    for (const Entry& entry : book.entries) {
        if (entry.usual.form == Form::Reminder) {
            flow.paragraph(headed(entry.title, entry.body));
        }
    }
    std::vector<Text> names;
    for (const HouseRule& rule : book.about.rules) {
        if (EnumSet{BookSection::Rules, BookSection::Turn, BookSection::Scoring}.contains(sectionOf(book, rule))) {
            names.emplace_back("“{}”", titleOf(rule));
        }
    }
    constexpr std::size_t mostNamed = 8;
    if (!names.empty()) {
        flow.paragraph(flow.worded(names.size() > mostNamed ? Text("The rulebook has more rules.")
                                                            : Text("The rulebook also has {}.", Text::list(names))));
    }
    writePieces(flow, copy.of(BookSection::Aid));
    game.illustrate(flow, BookSection::Aid);
}

} // namespace tilewright::print
