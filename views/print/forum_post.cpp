#include "views/print/forum_post.h"

#include "model/catan/modules/texts.h"
#include "model/catan/set_ups.h"
#include "model/common/overloaded.h"
#include "model/files/text_versions.h"
#include "views/art/misprints.h"
#include "views/print/book/book.h"
#include "views/print/book/sections.h"
#include "views/print/own_art.h"
#include "views/print/stock.h"
#include "views/print/text/credits.h"
#include "views/print/text/markup.h"

#include <algorithm>
#include <iterator>

namespace tilewright::print {
namespace {

/// Gathers the blocks of one post. Only the designer's own words are read as Markdown.
class PostWriter {
public:
    markdown::Blocks blocks;

    void heading(const QString& text, int level = 1) {
        blocks.push_back({markdown::Heading{level + 1, text.simplified()}});
    }

    void paragraph(const Text& text) {
        if (!text.empty()) {
            blocks.push_back({Prose(translated(text).simplified())});
        }
    }

    void list(const QStringList& items, bool numbered) {
        markdown::List list{numbered ? std::optional(1) : std::nullopt};
        for (const QString& item : items) {
            list.items.push_back({{{Prose(item.trimmed())}}});
        }
        if (!items.empty()) {
            blocks.push_back({std::move(list)});
        }
    }

    void table(const Table& table) {
        for (const TableRow& row : table.rows) {
            const auto cell = [&](std::size_t column) { return std::get<Prose>(row[column]).text.simplified(); };
            blocks.push_back(
                {headed(cell(0),
                        QString("%1: %2. %3: %4.").arg(table.header[1].text, cell(1), table.header[2].text, cell(2)))});
        }
    }

    void pieces(const std::vector<Piece>& pieces) {
        for (const Piece& piece : pieces) {
            std::visit(Overloaded{[&](const Prose& prose) { blocks.push_back({prose}); },
                                  [&](const Subheading& each) { heading(each.text, each.level); },
                                  [&](const Steps& each) { list(each.steps, true); },
                                  [&](const SmallPrint& each) { blocks.push_back({Prose(each.text.simplified())}); },
                                  [&](const OwnWords& words) { ownWords(words); }},
                       piece);
        }
    }

private:
    void ownWords(const OwnWords& words) {
        if (!words.heading.text.isEmpty()) {
            heading(words.heading.text, words.heading.level);
        }
        std::ranges::move(markdown::read(words.source), std::back_inserter(blocks));
        if (!words.picture.empty()) {
            art::Misprints::note(
                Text("a post cannot hold the picture of the rule “{}”", words.heading.text.toStdString()));
        }
    }
};

template <typename Scenario>
void writeFacts(PostWriter& post, const Scenario& scenario, Game game) {
    const About& about = scenario.about;
    Text facts("A {} scenario for {}", game, catan::nameOfPlayers(scenario.players));
    if constexpr (requires { scenario.victoryPoints; }) {
        facts = Text("{}, to {}", facts, catan::targetText(scenario));
    }
    post.paragraph(sentences({Text("{}.", facts), when(!about.author.empty(), Text("By {}.", Text::own(about.author))),
                              when(!about.version.empty(), Text("Version {}.", about.version))}));
}

void writeContents(PostWriter& post, const Book& book) {
    QStringList components;
    for (const OwnComponent& component : book.about.components) {
        components << translated(
            sentences({Text("{} × {}.", component.count, Text::own(component.name)), Text::own(component.text)}));
    }
    post.list(components, false);
    for (const auto& [name, body, stage] : book.signs) {
        post.blocks.push_back({headed(translated(name).simplified(), translated(body).trimmed())});
    }
}

Illustration oneBelowAnother(const std::vector<Portrait>& portraits) {
    double width = 45;
    for (const Portrait& each : portraits) {
        width = std::max(width, each.picture.bounds.width());
    }
    const Style style{art::Typeface::Heading, std::max(4.5, width / 35), art::palette::ink, Qt::AlignHCenter};
    std::vector<Item> items;
    double top = 0;
    for (const auto& [picture, caption] : portraits) {
        top += items.empty() ? 0 : style.lineHeight() / 2;
        if (!caption.empty()) {
            items.push_back({label(capitalised(caption), style, width), {0, top}});
            top += style.lineHeight() * 1.2;
        }
        items.push_back(
            {picture.drawing, QPointF(width / 2 - picture.bounds.center().x(), top - picture.bounds.top())});
        top += picture.bounds.height();
    }
    return {grouped(std::move(items)), {0, 0, width, top}};
}

} // namespace

QImage forumPicture(const AnyScenario& scenario, const files::Library& library, LanguageId id) {
    constexpr double pixelsAcross = 1400;
    constexpr double finest = 6;
    const auto language = files::languageFor(scenario, library, id);
    const Speaking speaking(*language);
    const Settings settings;
    noteUnusablePictures(scenario, library, {Part::Map});
    noteArtLettering(scenario, library, {Part::Map});
    const Illustration picture = oneBelowAnother(partsOf(scenario, library, settings)->portraits());
    const QRectF bounds = grown(picture.bounds, 4);
    return imageOf({.size = bounds.size(), .items = {{picture.drawing, -bounds.topLeft()}}},
                   std::min({finest, pixelsAcross / bounds.width(), 3 * pixelsAcross / bounds.height()}));
}

QString forumText(const AnyScenario& scenario, const files::Library& library, Markup markup, LanguageId id) {
    const auto language = files::languageFor(scenario, library, id);
    const Speaking speaking(*language);
    noteUnusablePictures(scenario, library, {Part::Rules});
    Book book = bookOf(scenario, library);
    // A post has none of the art.
    book.sources = creditsOfSets(scenario, library);
    const Flow::Wording worded = wordingOf(book.about);
    const Copy copy(book, false, worded);
    PostWriter post;
    post.heading(titleOf(book.about));
    std::visit([&](const auto& value) { writeFacts(post, value, gameOf(scenario)); }, scenario);
    for (const BookSection section : orderOf(book.about.book)) {
        if (book.about.book.hidden.contains(section)) {
            continue;
        }
        post.pieces(copy.before(section));
        PostWriter body;
        if (section == BookSection::Contents) {
            writeContents(body, book);
        } else if (section == BookSection::Table) {
            body.table(copy.table(false));
        }
        body.pieces(copy.of(section));
        if (const Text heading = headingOf(book, section); !heading.empty() && !body.blocks.empty()) {
            post.heading(worded(heading));
        }
        std::ranges::move(body.blocks, std::back_inserter(post.blocks));
    }
    if (book.about.book.hidden.contains(BookSection::Credits)) {
        post.pieces({copy.terms()});
    }
    if (hasReadings(book)) {
        post.pieces({SmallPrint{worded(readingNote())}});
    }
    return (markup == Markup::Markdown ? markdownOf(post.blocks) : bbCodeOf(post.blocks)) + '\n';
}

} // namespace tilewright::print
