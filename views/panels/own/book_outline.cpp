#include "views/panels/own/book_outline.h"

#include "model/carcassonne/modules/texts.h"
#include "model/catan/modules/texts.h"
#include "model/common/overloaded.h"
#include "views/print/book/sections.h"

#include <QCoreApplication>

#include <algorithm>
#include <set>

namespace tilewright::views {
namespace {

About& editableAbout(AnyScenario& scenario) {
    return std::visit([](auto& value) -> About& { return value.about; }, scenario);
}

/// Swaps an item with its neighbour, if it has one, and gives its new place.
template <typename T>
std::size_t shifted(std::vector<T>& list, std::size_t index, int by) {
    const std::size_t to = by < 0 ? index - (index > 0 ? 1 : 0) : std::min(index + 1, list.size() - 1);
    std::swap(list[index], list[to]);
    return to;
}

class Outliner {
    Q_DECLARE_TR_FUNCTIONS(Outliner)

public:
    Outliner(const AnyScenario& scenario, const files::Library& library)
        : scenario_(scenario), library_(library), book_(print::bookOf(scenario, library)), about_(book_.about) {}

    std::vector<BookItem> outline(const std::optional<std::vector<Text>>& captions) {
        std::vector<BookItem> items;
        for (const BookSection section : print::orderOf(about_.book)) {
            items.push_back(itemOf(section));
        }
        BookItem group{.key = captionsKey,
                       .name = tr("Other headings and captions"),
                       .note = tr("Open this to reword whatever else the rulebook and the set-up map say."),
                       .startsOpen = false};
        for (const Text& caption : captions.value_or(std::vector<Text>())) {
            if (const Paragraph paragraph = captionFor(caption); !listed_.contains(paragraph.id)) {
                group.children.push_back(itemOf(paragraph));
            }
        }
        items.push_back(std::move(group));
        BookItem unused{.key = "unused", .name = tr("Unused wordings")};
        for (const Rewording& own : about_.rewordings) {
            if (!listed_.contains(own.paragraph) && (captions || !isCaption(own))) {
                unused.children.push_back(unusedItemOf(own));
            }
        }
        if (!unused.children.empty()) {
            items.push_back(std::move(unused));
        }
        return items;
    }

private:
    BookItem itemOf(const Paragraph& paragraph) {
        listed_.insert(paragraph.id);
        const Rewording* own = rewordingOf(about_, paragraph.id);
        const Paragraph now = reworded(about_, paragraph);
        const bool stale = own != nullptr && isStale(*own, paragraph);
        BookItem item{
            .key = keyOfParagraph(paragraph.id),
            .name = translated(now.title.empty() ? now.body : now.title).simplified(),
            .state = stale            ? tr("check")
                     : own != nullptr ? tr("reworded")
                                      : QString(),
            .needsChecking = stale,
            .note = stale            ? tr("The rule has changed to: %1").arg(translated(paragraph.body))
                    : own == nullptr ? tr("Type over it to reword it.")
                                     : QString(),
            .fields = {.title = paragraph.title.empty() ? std::nullopt : std::optional(spokenWords(now.title)),
                       .text = spokenWords(now.body)},
            .isRewording = true};
        item.store = [paragraph](AnyScenario& next, const BookFields& typed) {
            reword(editableAbout(next), paragraph, typed.title.value_or(""), typed.text.value_or(""));
        };
        if (own != nullptr) {
            item.remove = [paragraph](AnyScenario& next) { reword(editableAbout(next), paragraph, {}, {}); };
        }
        return item;
    }

    static BookItem unusedItemOf(const Rewording& own) {
        return {.key = keyOfParagraph(own.paragraph),
                .name = QString::fromStdString(own.title.empty() ? own.text : own.title).simplified(),
                .state = tr("unused"),
                .needsChecking = true,
                .note = tr("These words are kept, but not printed: nothing is called “%1” now. Copy them to where they "
                           "belong.")
                            .arg(QString::fromStdString(own.paragraph)),
                .fields = {.title = own.title, .text = own.text},
                .remove = [own](AnyScenario& next) { std::erase(editableAbout(next).rewordings, own); }};
    }

    /// `parts` are its title, its detail, which may be null, and its text.
    template <typename T>
    void addList(BookItem& parent, BookList kind, std::vector<T>& (*listIn)(About&),
                 const std::array<std::string T::*, 3>& parts, const QStringList& labels = {}) {
        const std::vector<T>& list = listIn(book_.about);
        for (std::size_t index = 0; index < list.size(); ++index) {
            const T& each = list[index];
            const std::string& title = each.*parts[0];
            parent.children.push_back(
                {.key = keyInList(kind, index),
                 .name = QString::fromStdString(title.empty() ? each.*parts[2] : title).simplified(),
                 .state = tr("yours"),
                 .fields = {title, parts[1] != nullptr ? std::optional(each.*parts[1]) : std::nullopt, each.*parts[2]},
                 .labels = labels,
                 .store =
                     [=](AnyScenario& next, const BookFields& typed) {
                         T& own = listIn(editableAbout(next)).at(index);
                         own.*parts[0] = typed.title.value_or("");
                         own.*parts[2] = typed.text.value_or("");
                         if (typed.detail) {
                             own.*parts[1] = *typed.detail;
                         }
                     },
                 .remove =
                     [=](AnyScenario& next) {
                         std::vector<T>& all = listIn(editableAbout(next));
                         all.erase(all.begin() + static_cast<std::ptrdiff_t>(index));
                     },
                 .move = [=](About& next, int by) { return keyInList(kind, shifted(listIn(next), index, by)); }});
        }
    }

    void addRules(BookItem& parent, BookSection section) {
        BookItem all;
        addList<HouseRule>(all, BookList::Rules, [](About& about) -> auto& { return about.rules; },
                           {&HouseRule::title, nullptr, &HouseRule::text});
        std::vector<std::size_t> here;
        for (std::size_t index = 0; index < about_.rules.size(); ++index) {
            if (print::sectionOf(book_, about_.rules[index]) == section) {
                here.push_back(index);
            }
        }
        for (std::size_t place = 0; place < here.size(); ++place) {
            BookItem& item = parent.children.emplace_back(std::move(all.children[here[place]]));
            item.rule = here[place];
            item.note = markdownNote();
            // Its neighbours on the page need not be those in the file.
            item.move = [=](About& next, int by) {
                std::vector<std::size_t> order = here;
                const std::size_t other = here[shifted(order, place, by)];
                std::swap(next.rules[here[place]], next.rules[other]);
                return keyInList(BookList::Rules, other);
            };
        }
    }

    static QString markdownNote() { return tr("Markdown: **bold**, *italic*, and “- ” for a list."); }

    BookItem itemOf(const QString& name, std::string About::* words) const {
        return {.key = name,
                .name = name,
                .state = (about_.*words).empty() ? QString() : tr("yours"),
                .note = markdownNote(),
                .fields = {.text = about_.*words},
                .store = [words](AnyScenario& next, const BookFields& typed) {
                    editableAbout(next).*words = typed.text.value_or("");
                }};
    }

    void addTiles(BookItem& parent) const {
        const auto* set = std::get_if<carcassonne::Scenario>(&scenario_);
        for (std::size_t index = 0; set != nullptr && index < set->tiles.size(); ++index) {
            const carcassonne::Tile& tile = *set->tiles[index];
            parent.children.push_back(
                {.key = QString("tile %1").arg(index),
                 .name = QString::fromStdString(nameOf(tile)),
                 .state = tile.text.empty() ? QString() : tr("yours"),
                 .note = tr("Printed beside the tile. Tiles of which the same is said share one entry."),
                 .fields = {.text = tile.text},
                 .store = [index](AnyScenario& next, const BookFields& typed) {
                     std::get<carcassonne::Scenario>(next).tiles.at(index).edit(
                         [&](carcassonne::Tile& own) { own.text = typed.text.value_or(""); });
                 }});
        }
    }

    void addVariants(BookItem& parent) const {
        const rules::Dials dials = std::visit(
            Overloaded{[](const catan::Scenario& map) { return dialsOf(map); },
                       [&](const carcassonne::Scenario& set) { return dialsOf(set, library_.forCarcassonne); }},
            scenario_);
        std::vector<rules::Alternative> offered = alternativesOf(dials);
        // The options of the latest expansion are the likeliest to be wanted.
        std::ranges::stable_partition(offered, [](const auto& each) { return each.section != "base"; });
        std::vector<std::pair<Variant, Variant>> chosen;
        for (const Variant& written : about_.book.variants) {
            if (const auto found = alternativeFor(dials, written)) {
                chosen.emplace_back(found->variant, written);
                if (std::ranges::count(offered, found->variant, &rules::Alternative::variant) == 0) {
                    offered.insert(offered.begin(), *found);
                }
            }
        }
        for (const rules::Alternative& each : offered) {
            const auto found = std::ranges::find(chosen, each.variant, &std::pair<Variant, Variant>::first);
            parent.children.push_back(
                {.key = QString::fromStdString("variant " + each.variant.option + ' ' + each.variant.value),
                 .name = print::capitalised(each.title),
                 .note = tr("Tick it to print what this option would change. Reword that among the captions."),
                 .isTicked = found != chosen.end(),
                 .tick = [written = found != chosen.end() ? found->second : each.variant](About& next, bool on) {
                     std::erase(next.book.variants, written);
                     if (on) {
                         next.book.variants.push_back(written);
                     }
                 }});
        }
        parent.startsOpen = false;
    }

    void addOwnItems(BookItem& item, BookSection section) {
        const auto column = [&](std::size_t index) { return translated(book_.terms.columns.at(index)); };
        switch (section) {
        case BookSection::Story:
            return item.children.push_back(itemOf(tr("Description"), &About::description));
        case BookSection::Contents:
            return addTiles(item);
        case BookSection::Table:
            return addList<OwnRow>(item, BookList::Rows, [](About& about) -> auto& { return about.book.rows; },
                                   {&OwnRow::name, &OwnRow::first, &OwnRow::second}, {column(0), column(1), column(2)});
        case BookSection::Variants:
            return addVariants(item);
        case BookSection::History:
            return addList<Revision>(item, BookList::History, [](About& about) -> auto& { return about.history; },
                                     {&Revision::version, &Revision::date, &Revision::text},
                                     {tr("Version"), tr("Date"), tr("What changed")});
        case BookSection::Credits:
            return item.children.push_back(itemOf(tr("Thanks"), &About::thanks));
        case BookSection::Aid:
            item.startsOpen = !about_.book.aid.empty();
            item.note = tr("A page of its own, for a rulebook of more than two pages or once you write on it.");
            return addList<AidLine>(item, BookList::AidLines, [](About& about) -> auto& { return about.book.aid; },
                                    {&AidLine::title, nullptr, &AidLine::text});
        case BookSection::Official:
            item.startsOpen = false;
            item.note = tr("Printed only if the Print page says “With the official rules”. A paragraph that you reword "
                           "is always printed.");
            return;
        default:
            return;
        }
    }

    BookItem itemOf(BookSection section) {
        const Text heading = print::headingOf(book_, section);
        BookItem item =
            heading.empty() ? BookItem{.name = translated(Text("{}", section))} : itemOf(captionFor(heading));
        item.key = QString("section %1").arg(indexOf(section));
        item.labels = QStringList{{}, {}, tr("Heading")};
        item.note = tr("Untick a section to leave it out. One with nothing in it is not printed.");
        item.isTicked = !about_.book.hidden.contains(section);
        item.tick = [section](About& next, bool on) { next.book.hidden.set(section, !on); };
        if (section != BookSection::Aid) {
            item.move = [section, key = item.key](About& next, int by) {
                std::vector<BookSection> order = print::orderOf(next.book);
                order.pop_back();
                shifted(order, static_cast<std::size_t>(std::ranges::find(order, section) - order.begin()), by);
                next.book.order = std::ranges::is_sorted(order) ? std::vector<BookSection>() : order;
                return key;
            };
        }
        addOwnItems(item, section);
        addRules(item, section);
        QString row;
        for (const print::Entry& entry : book_.entries) {
            row = entry.usual.form == Paragraph::Form::FirstCell ? entry.title : row;
            if (print::sectionOf(entry) == section) {
                BookItem& child = item.children.emplace_back(itemOf(entry.usual));
                child.name = entry.usual.form == Paragraph::Form::SecondCell ? row + " › " + child.name : child.name;
            }
        }
        item.needsFullRules = section == BookSection::Official || section == BookSection::Aid;
        for (BookItem& child : item.children) {
            child.needsFullRules = item.needsFullRules;
        }
        return item;
    }

    const AnyScenario& scenario_;
    const files::Library& library_;
    print::Book book_;
    const About& about_;
    /// The ids of the paragraphs that have an item.
    std::set<std::string> listed_;
};

} // namespace

std::vector<BookItem> outlineOf(const AnyScenario& scenario, const files::Library& library,
                                const std::optional<std::vector<Text>>& captions) {
    return Outliner(scenario, library).outline(captions);
}

QString keyInList(BookList list, std::size_t index) {
    return QString("list %1 %2").arg(static_cast<int>(list)).arg(index);
}

QString keyOfParagraph(const std::string& id) {
    return "paragraph " + QString::fromStdString(id);
}

} // namespace tilewright::views
