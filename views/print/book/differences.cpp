#include "views/print/book/differences.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <set>

namespace tilewright::print {
namespace {

using Form = Paragraph::Form;

QStringList sentencesIn(const Text& text) {
    static const QRegularExpression sentence(QString::fromUtf8(R"(\S.*?(?:[.!?][”“»]?†?(?=\s)|$))"));
    QStringList all;
    for (const QRegularExpressionMatch& match : sentence.globalMatch(translated(text))) {
        all << match.captured();
    }
    return all;
}

QStringList withoutThoseOf(QStringList sentences, const QStringList& others) {
    sentences.removeIf([&](const QString& each) { return others.contains(each); });
    return sentences;
}

/// The text of one game, to look paragraphs up in.
class Known {
public:
    explicit Known(const std::vector<RuleSection>& sections) {
        for (const Paragraph& paragraph : paragraphsOf(sections)) {
            bodies_[paragraph.id] = paragraph.body;
        }
    }

    bool has(const Paragraph& paragraph) const { return bodies_.contains(paragraph.id); }
    bool says(const Paragraph& paragraph) const { return has(paragraph) && bodies_.at(paragraph.id) == paragraph.body; }
    QStringList sentencesOf(const Paragraph& paragraph) const {
        return has(paragraph) ? sentencesIn(bodies_.at(paragraph.id)) : QStringList();
    }

private:
    std::map<std::string, Text> bodies_;
};

/// A passage that only gains sentences is told by those. Any other change needs the rest to be understood.
QString newsIn(const Paragraph& paragraph, const Known& usual) {
    if (usual.says(paragraph)) {
        return {};
    }
    const QStringList before = usual.sentencesOf(paragraph);
    const QStringList now = sentencesIn(paragraph.body);
    const bool onlyGains = paragraph.form == Form::Passage && withoutThoseOf(before, now).isEmpty();
    return onlyGains ? withoutThoseOf(now, before).join(' ') : translated(paragraph.body);
}

std::vector<Text> passagesMissingFrom(const Known& game, const RuleSection& section) {
    std::vector<Text> titles;
    for (const Paragraph& paragraph : paragraphsOf({section})) {
        if (paragraph.form == Form::Passage && paragraph.stage != Stage::WithOthers && !game.has(paragraph)) {
            titles.emplace_back("“{}”", paragraph.title);
        }
    }
    return titles;
}

struct Changes {
    std::vector<RuleText::Passage> added;
    std::vector<RuleText::Passage> changed;
    std::vector<Text> steps;
    std::vector<Text> rows;

    bool hasRules() const { return !added.empty() || !changed.empty() || !rows.empty(); }
};

void addChanges(Changes& changes, const Known& before, const RuleSection& section) {
    const std::vector<Paragraph> paragraphs = paragraphsOf({section});
    for (const Paragraph& paragraph : paragraphs) {
        const Text added = Text::verbatim(
            withoutThoseOf(sentencesIn(paragraph.body), before.sentencesOf(paragraph)).join(' ').toStdString());
        if (added.empty() || paragraph.stage == Stage::WithOthers) {
            continue;
        }
        if (paragraph.form == Form::Passage) {
            (before.has(paragraph) ? changes.changed : changes.added).push_back({paragraph.title, added});
        } else if (paragraph.form == Form::Step) {
            changes.steps.push_back(added);
        } else if (paragraph.form == Form::FirstCell && !before.has(paragraph)) {
            changes.rows.emplace_back("{}: {}.", paragraph.title, paragraph.body);
        }
    }
}

} // namespace

void addEntries(Book& book, const std::vector<RuleSection>& usual) {
    const Known official(usual);
    std::vector<RuleSection> sections;
    for (const Chapter& chapter : book.chapters) {
        for (const Paragraph& paragraph : paragraphsOf({chapter.section})) {
            const Paragraph own = reworded(book.about, paragraph);
            const bool isNew = chapter.by != Authorship::Official || rewordingOf(book.about, paragraph.id) != nullptr;
            book.entries.push_back({paragraph, sections.size(), translated(own.title), translated(own.body),
                                    isNew ? translated(own.body) : newsIn(paragraph, official)});
        }
        sections.push_back(chapter.section);
    }
    const Known played(sections);
    for (const RuleSection& section : usual) {
        const auto chapter =
            std::ranges::find(book.chapters, section.key, [](const Chapter& each) { return each.section.key; });
        if (const std::vector<Text> titles = passagesMissingFrom(played, section);
            !titles.empty() && chapter != book.chapters.end()) {
            book.dropped.emplace_back("Of {}, leave out {}.", chapter->name, Text::list(titles));
        }
    }
}

Text changesBetween(const std::vector<RuleSection>& before, const std::vector<RuleSection>& after,
                    std::string_view home) {
    const Known earlier(before);
    const Known later(after);
    Changes all;
    Changes atHome;
    for (const RuleSection& section : after) {
        addChanges(all, earlier, section);
        if (section.key == home) {
            addChanges(atHome, earlier, section);
        }
    }
    std::vector<Text> dropped;
    for (const RuleSection& section : before) {
        std::ranges::copy(passagesMissingFrom(later, section), std::back_inserter(dropped));
    }
    const Changes& told = atHome.hasRules() ? atHome : all;
    Text text;
    const auto addLine = [&](const Text& line) { text = text.empty() ? line : Text("{}\n{}", text, line); };
    // The variant's own title stands for that of its first new passage, or of the only one that it changes.
    for (const auto& [title, body, stage] : told.added) {
        addLine(text.empty() ? body : Text("{}: {}", title, body));
    }
    for (const auto& [title, body, stage] : told.changed) {
        addLine(text.empty() && told.changed.size() == 1 ? body : Text("{}: {}", title, body));
    }
    std::ranges::for_each(told.rows, addLine);
    for (const Text& step : all.steps) {
        addLine(Text("Preparation: {}", step));
    }
    if (!dropped.empty()) {
        addLine(Text("The rules for {} no longer apply.", Text::list(dropped)));
    }
    return text;
}

} // namespace tilewright::print
