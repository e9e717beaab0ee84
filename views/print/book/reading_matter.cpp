#include "views/print/book/reading_matter.h"

#include "views/art/misprints.h"
#include "views/print/text/rule_sheet.h"

namespace tilewright::print {
namespace {

struct Compositor {
    using Writer = void (GameParts::*)(Flow&);

    GameParts& game_;
    const Settings& settings_;
    const QString& caption_;
    const Text& sources_;

    std::vector<Page> readingMatter(Part part) {
        const Writer write = part == Part::Map ? &GameParts::writeMap : &GameParts::writeRules;
        std::vector<Page> pages = typeset(part, write, 1);
        // A few lines are not worth a page of their own.
        if (pages.size() > 1 && pages.back().items.size() * 3 < pages[pages.size() - 2].items.size()) {
            if (std::vector<Page> tighter = typeset(part, write, 0.94); tighter.size() < pages.size()) {
                pages = std::move(tighter);
            }
        }
        if (part == Part::Rules) {
            pages.push_back(playerAid());
        }
        addFooters(pages, caption_);
        return pages;
    }

    /// As large as one page holds it.
    Page playerAid() {
        for (double scale = 1.25;; scale *= scale > 0.7 ? 0.95 : 0.7) {
            if (std::vector<Page> pages = typeset(Part::Rules, &GameParts::writeAid, scale); pages.size() == 1) {
                if (scale < 0.5) {
                    art::Misprints::note(Text("the player aid has too much text to be read on one page"));
                }
                pages.front().face = Face::Front;
                return pages.front();
            }
        }
    }

    /// Sets the text on paper of another size, and scales that to the real one.
    std::vector<Page> typeset(Part part, Writer write, double scale) {
        const QSizeF paper = sizeOf(settings_.paper);
        const QSizeF margins(2 * Flow::margin, 2 * Flow::margin);
        const QPointF corner(Flow::margin, Flow::margin);
        Flow flow(part, (paper - margins) / scale + margins, settings_.lowInk);
        (game_.*write)(flow);
        if (write == &GameParts::writeRules) {
            flow.paragraph(translated(sources_), smallPrint);
        }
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
};

} // namespace

std::vector<Page> readingMatter(GameParts& game, Part part, const Settings& settings, const QString& caption,
                                const Text& sources) {
    return Compositor{game, settings, caption, sources}.readingMatter(part);
}

} // namespace tilewright::print
