#include "views/print/book/reading_matter.h"

#include "views/art/misprints.h"
#include "views/print/book/rulebook.h"
#include "views/print/book/sections.h"
#include "views/print/stock.h"

#include <algorithm>
#include <set>

namespace tilewright::print {
namespace {

using Writer = std::function<void(Flow&)>;

/// A book of no more pages is its own aid.
constexpr std::size_t shortBook = 2;

struct Compositor {
    Part part;
    const Settings& settings;
    Flow::Wording wording;

    /// Sets the text on paper of another size, and scales that to the real one.
    std::vector<Page> typeset(const Writer& write, double scale) const {
        const QSizeF paper = sizeOf(settings.paper);
        const QSizeF margins(2 * Flow::margin, 2 * Flow::margin);
        const QPointF corner(Flow::margin, Flow::margin);
        Flow flow(part, (paper - margins) / scale + margins, settings.lowInk, wording);
        write(flow);
        std::vector<Page> pages = flow.pages();
        for (Page& page : pages) {
            page.size = paper;
            for (Item& item : page.items) {
                item.at = corner + (item.at - corner) * scale;
                item.scale *= scale;
            }
        }
        return pages;
    }

    /// A few lines are not worth a page of their own, nor is a part of one worth a second sheet.
    std::vector<Page> onFewPages(const Writer& write) const {
        std::vector<Page> pages = typeset(write, 1);
        const auto bottomOf = [](const Item& item) { return item.at.y(); };
        const Page& last = pages.back();
        const double filled =
            last.items.empty() ? 0 : bottomOf(std::ranges::max(last.items, {}, bottomOf)) / last.size.height();
        const bool isSecondSheet = part == Part::Rules && pages.size() == shortBook + 1;
        if (pages.size() > 1 && filled < (isSecondSheet ? 0.6 : 0.35)) {
            for (const double scale : isSecondSheet || filled < 0.2 ? std::vector{0.94, 0.88} : std::vector{0.94}) {
                if (std::vector<Page> tighter = typeset(write, scale); tighter.size() < pages.size()) {
                    return tighter;
                }
            }
        }
        return pages;
    }

    /// As large as one page holds it.
    Page onOnePage(const Writer& write) const {
        for (double scale = 1.25;; scale *= scale > 0.7 ? 0.95 : 0.7) {
            if (std::vector<Page> pages = typeset(write, scale); pages.size() == 1) {
                if (scale < 0.5) {
                    art::Misprints::note(Text("the player aid has too much text to be read on one page"));
                }
                pages.front().face = Face::Front;
                return pages.front();
            }
        }
    }
};

bool hasOwnAid(const Book& book) {
    const auto isReworded = [&](const Entry& entry) {
        return sectionOf(entry) == BookSection::Aid && rewordingOf(book.about, entry.usual.id) != nullptr;
    };
    const auto isOnAid = [](const HouseRule& rule) { return rule.section == BookSection::Aid; };
    return !book.about.book.aid.empty() || std::ranges::any_of(book.entries, isReworded) ||
           std::ranges::any_of(book.about.rules, isOnAid);
}

void footnoteReadings(std::vector<Page>& pages, const Book& book, const Flow::Wording& worded) {
    const auto isMarked = [](const Item& item) { return item.words.contains(readingMark); };
    for (Page& page : pages) {
        if (std::ranges::any_of(page.items, isMarked) && hasReadings(book)) {
            const QString note = worded(readingNote());
            page.guides.push_back({label(note, {.size = 2.4, .colour = quiet}, page.size.width() - 2 * Flow::margin),
                                   {Flow::margin, page.size.height() - 16.6},
                                   1,
                                   0,
                                   note});
        }
    }
}

void warnOfUnusedCaptions(const AnyScenario& scenario, const files::Library& library, std::set<std::string> used) {
    const auto isUnused = [&](const Rewording& own) { return isCaption(own) && !used.contains(own.paragraph); };
    const std::vector<Rewording>& rewordings = aboutOf(scenario).rewordings;
    // It may be on a page that this kit lacks.
    for (const Text& caption :
         std::ranges::any_of(rewordings, isUnused) ? captionsOf(scenario, library) : std::vector<Text>()) {
        used.insert(captionFor(caption).id);
    }
    for (const Rewording& own : rewordings) {
        if (isUnused(own)) {
            art::Misprints::note(Text("your wording “{}” is not printed, since nothing says “{}” any more",
                                      art::excerptOf(own.text),
                                      art::excerptOf(own.paragraph.substr(own.paragraph.find('/') + 1))));
        }
    }
}

} // namespace

std::vector<Page> readingMatter(const AnyScenario& scenario, const files::Library& library, GameParts& game, Part part,
                                const Settings& settings, const QString& caption) {
    std::set<std::string> used;
    const Compositor compositor{part, settings, [&, worded = wordingOf(aboutOf(scenario))](const Text& usual) {
                                    used.insert(captionFor(usual).id);
                                    return worded(usual);
                                }};
    std::vector<Page> pages;
    if (part == Part::Map) {
        pages = compositor.onFewPages([&](Flow& flow) { game.writeMap(flow); });
    } else {
        const Book book = bookOf(scenario, library);
        pages = compositor.onFewPages([&](Flow& flow) { writeRulebook(flow, book, game, settings.fullRules); });
        if (!book.about.book.hidden.contains(BookSection::Aid) &&
            (pages.size() > shortBook || settings.fullRules || hasOwnAid(book))) {
            pages.push_back(compositor.onOnePage([&](Flow& flow) { writePlayerAid(flow, book, game); }));
        }
        footnoteReadings(pages, book, compositor.wording);
        warnOfUnusedCaptions(scenario, library, used);
    }
    addFooters(pages, caption);
    return pages;
}

std::vector<Text> captionsOf(const AnyScenario& scenario, const files::Library& library) {
    const art::Misprints unheard;
    std::vector<Text> captions;
    std::set<std::string> seen;
    const auto note = [&](const Text& usual) {
        if (seen.insert(usual.str()).second) {
            captions.push_back(usual);
        }
        return translated(usual);
    };
    Book book = bookOf(scenario, library);
    book.about.book.hidden = {};
    for (const bool isFull : {false, true}) {
        const Settings settings{.fullRules = isFull};
        const std::unique_ptr<GameParts> game = partsOf(scenario, library, settings);
        Flow flow(Part::Rules, sizeOf(settings.paper), false, note);
        writeRulebook(flow, book, *game, isFull);
        if (isFull) {
            writePlayerAid(flow, book, *game);
            game->writeMap(flow);
        }
    }
    note(readingNote());
    return captions;
}

} // namespace tilewright::print
