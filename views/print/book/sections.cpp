#include "views/print/book/sections.h"

#include "model/files/languages.h"

#include <algorithm>

namespace tilewright::print {
namespace {

using Form = Paragraph::Form;

BookSection sectionFor(Stage stage) {
    switch (stage) {
    case Stage::Throughout:
        return BookSection::Rules;
    case Stage::End:
        return BookSection::Scoring;
    case Stage::WithOthers:
        return BookSection::Expansions;
    default:
        return BookSection::Turn;
    }
}

} // namespace

std::vector<BookSection> orderOf(const BookPlan& plan) {
    std::vector<BookSection> order;
    for (const BookSection section : plan.order) {
        if (section != BookSection::Aid && std::ranges::count(order, section) == 0) {
            order.push_back(section);
        }
    }
    std::optional<BookSection> previous;
    for (const BookSection section : every<BookSection>) {
        if (section == BookSection::Aid) {
            order.push_back(section);
        } else if (std::ranges::count(order, section) == 0) {
            order.insert(previous ? std::ranges::find(order, *previous) + 1 : order.begin(), section);
        }
        previous = section;
    }
    return order;
}

Text headingOf(const Book& book, BookSection section) {
    switch (section) {
    case BookSection::Story:
        return when(orderOf(book.about.book).front() != section, Text("{}", section));
    case BookSection::Table:
        return book.terms.table;
    case BookSection::Scoring:
        return book.terms.scoring;
    case BookSection::Expansions:
        return book.terms.others;
    default:
        return Text("{}", section);
    }
}

BookSection sectionOf(const Book& book, const HouseRule& rule) {
    if (rule.section || !rule.phase) {
        return rule.section.value_or(BookSection::Rules);
    }
    return rule.phase == Phase::Preparation ? BookSection::Preparation
           : rule.phase == Phase::Turn      ? BookSection::Turn
           : rule.phase == Phase::Scoring   ? book.terms.scoringRules
                                            : BookSection::Scoring;
}

BookSection sectionOf(const Entry& entry) {
    const Form form = entry.usual.form;
    if (form == Form::TurnLine || form == Form::Reminder) {
        return BookSection::Aid;
    }
    return entry.news.isEmpty()    ? BookSection::Official
           : form == Form::Step    ? BookSection::Preparation
           : form == Form::Passage ? sectionFor(entry.usual.stage)
                                   : BookSection::Table;
}

Flow::Wording wordingOf(const About& about) {
    return [own = About{.rewordings = about.rewordings}](const Text& usual) {
        return translated(reworded(own, captionFor(usual)).body);
    };
}

void Copy::addRules(Pieces& pieces, BookSection section, int level) const {
    for (const HouseRule& rule : book_.about.rules) {
        if (sectionOf(book_, rule) == section) {
            pieces.emplace_back(
                OwnWords{{translated(titleOf(rule)), level}, spokenWords(Text::own(rule.text)), rule.picture});
        }
    }
}

void Copy::addNews(Pieces& pieces, Stage stage) const {
    std::vector<const Entry*> news;
    for (const Entry& entry : book_.entries) {
        if (entry.usual.form == Form::Passage && entry.usual.stage == stage && !entry.news.isEmpty()) {
            news.push_back(&entry);
        }
    }
    using enum Authorship;
    // At the end, how the official game is won comes before the expansions' exceptions.
    const auto order =
        stage == Stage::End ? std::array{Designer, Official, Others} : std::array{Designer, Others, Official};
    std::ranges::stable_sort(news, {},
                             [&](const Entry* entry) { return std::ranges::find(order, book_.authorOf(*entry)); });
    // What holds throughout has no stage to be found by, and a heading of the designer's would seem to go on.
    const bool followsRule = !pieces.empty() && std::holds_alternative<OwnWords>(pieces.back());
    const bool isNamed = followsRule || stage == Stage::Throughout;
    const Entry* previous = nullptr;
    for (const Entry* entry : news) {
        const Chapter& chapter = book_.chapters[entry->chapter];
        const bool isBorrowed = chapter.by == Authorship::Others && translated(chapter.name) != titleOf(book_.about);
        if (isNamed && (previous != nullptr ? previous->chapter != entry->chapter : isBorrowed || followsRule)) {
            pieces.emplace_back(Subheading{worded_(chapter.name)});
        }
        pieces.emplace_back(headed(entry->title, entry->news));
        previous = entry;
    }
}

void Copy::addPreparation(Pieces& pieces) const {
    Steps steps;
    for (const Entry& entry : book_.entries) {
        if (entry.usual.form == Form::Step && (isFull_ || !entry.news.isEmpty())) {
            steps.steps << entry.body;
        }
    }
    if (!isFull_) {
        pieces.emplace_back(worded_(Text("Prepare {} as usual, but for these steps.", Text::list(book_.games))));
    }
    pieces.emplace_back(std::move(steps));
}

void Copy::addTurn(Pieces& pieces) const {
    Pieces changes;
    addRules(changes, BookSection::Turn, 2);
    for (const Stage stage : {Stage::First, Stage::Second, Stage::Third}) {
        Pieces inStage;
        addNews(inStage, stage);
        if (!inStage.empty()) {
            const auto index = static_cast<std::size_t>(stage) - static_cast<std::size_t>(Stage::First);
            changes.emplace_back(Subheading{worded_(book_.terms.stages.at(index))});
            changes.insert(changes.end(), inStage.begin(), inStage.end());
        }
    }
    Text lead(changes.empty() ? "Take your turn by the rules of {}." : "The rules of {} hold, with these changes.",
              Text::list(book_.games));
    for (const Text& dropped : book_.dropped) {
        lead = sentences({lead, dropped});
    }
    pieces.emplace_back(worded_(lead));
    pieces.insert(pieces.end(), changes.begin(), changes.end());
}

void Copy::addOfficialRules(Pieces& pieces) const {
    const Entry* previous = nullptr;
    for (const Entry& entry : book_.entries) {
        if (!isFull_ || book_.authorOf(entry) != Authorship::Official || entry.usual.form != Form::Passage) {
            continue;
        }
        if (previous == nullptr) {
            pieces.emplace_back(SmallPrint{worded_(Text("In Tilewright's words, as they apply in this scenario."))});
        }
        if (previous == nullptr || previous->chapter != entry.chapter) {
            pieces.emplace_back(Subheading{worded_(book_.chapters[entry.chapter].name)});
        }
        pieces.emplace_back(headed(entry.title, entry.body));
        previous = &entry;
    }
}

void Copy::addHistory(Pieces& pieces) const {
    for (const auto& [version, date, text] : book_.about.history) {
        const Text title =
            date.empty() || version.empty() ? Text::verbatim(version + date) : Text("{} ({})", version, date);
        pieces.emplace_back(headed(translated(title), translatedOwn(text).trimmed(), ": "));
    }
}

SmallPrint Copy::terms() const {
    const About& about = book_.about;
    Text credits = when(!about.licence.empty(), Text("Licence: {}.", Text::own(about.licence)));
    for (const Text& credit : book_.credits) {
        credits = sentences({credits, credit});
    }
    return {translated(
        sentences({credits, book_.terms.notice, book_.sources, Text::verbatim(creditOfTranslation().toStdString())}))};
}

void Copy::addCredits(Pieces& pieces) const {
    const About& about = book_.about;
    if (!about.author.empty()) {
        pieces.emplace_back(worded_(Text("This scenario is by {}.", Text::own(about.author))));
    }
    if (!about.thanks.empty()) {
        pieces.emplace_back(OwnWords{.source = spokenWords(Text::own(about.thanks))});
    }
    pieces.emplace_back(terms());
}

std::vector<Piece> Copy::before(BookSection section) const {
    Pieces pieces;
    if (section == BookSection::Rules) {
        addRules(pieces, section, 1);
    }
    return pieces;
}

std::vector<Piece> Copy::of(BookSection section) const {
    Pieces pieces;
    switch (section) {
    case BookSection::Story:
        if (!book_.about.description.empty()) {
            pieces.emplace_back(OwnWords{.source = spokenWords(Text::own(book_.about.description))});
        }
        break;
    case BookSection::Preparation:
        addPreparation(pieces);
        break;
    case BookSection::Rules:
        addNews(pieces, Stage::Throughout);
        for (const auto& [what, reason] : book_.exceptions) {
            pieces.emplace_back(headed(worded_(Text("On purpose")), translated(sentences({what, Text::own(reason)}))));
        }
        return pieces;
    case BookSection::Turn:
        addTurn(pieces);
        return pieces;
    case BookSection::Scoring:
    case BookSection::Expansions:
        addRules(pieces, section, 2);
        addNews(pieces, section == BookSection::Scoring ? Stage::End : Stage::WithOthers);
        return pieces;
    case BookSection::Variants:
        for (const auto& [title, body, stage] : book_.variants) {
            pieces.emplace_back(headed(worded_(title), worded_(body)));
        }
        break;
    case BookSection::Official:
        addOfficialRules(pieces);
        break;
    case BookSection::History:
        addHistory(pieces);
        break;
    case BookSection::Credits:
        addCredits(pieces);
        break;
    default:
        break;
    }
    addRules(pieces, section, 2);
    return pieces;
}

Table Copy::table(bool all) const {
    Table table{{3, 4.2, 3.8}};
    const std::vector<Entry>& entries = book_.entries;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const Entry& first = entries[index];
        const bool isWhole = index + 1 < entries.size() && entries[index + 1].usual.form == Form::SecondCell;
        const Entry second = isWhole ? entries[index + 1] : Entry();
        if (first.usual.form == Form::FirstCell && (all || !first.news.isEmpty() || !second.news.isEmpty())) {
            table.rows.push_back({bold(first.title), first.body, second.body});
        }
    }
    for (const auto& [name, first, second] : book_.about.book.rows) {
        table.rows.push_back({bold(translatedOwn(name)), translatedOwn(first), translatedOwn(second)});
    }
    for (const Text& column : table.rows.empty() ? std::span<const Text>() : book_.terms.columns) {
        table.header << worded_(column);
    }
    return table;
}

} // namespace tilewright::print
