#include "views/print/text/rule_sheet.h"

#include "views/print/own_components.h"

#include <algorithm>

namespace tilewright::print {
namespace {

void writePassages(Flow& flow, const std::vector<RuleText::Passage>& passages) {
    for (const auto& [title, body, stage] : passages) {
        flow.paragraph(headed(translated(title), translated(body)));
    }
}

void writeOwnRule(Flow& flow, const HouseRule& rule) {
    flow.heading(translated(headingOf(rule)), 2);
    writeMarkdown(flow, markdown::read(rule.text));
    if (const auto picture = illustrationOf({.picture = rule.picture}, 120, flow.lowInk())) {
        flow.picture(*picture, 70);
    }
}

} // namespace

QString titleOf(const About& about) {
    const QString title = QString::fromStdString(about.title).simplified();
    return title.isEmpty() ? QObject::tr("Untitled scenario") : title;
}

Text titleOf(const carcassonne::Symbol& symbol) {
    return Text::verbatim(symbol.name.empty() ? symbol.id.text : symbol.name);
}

Text headingOf(const HouseRule& rule) {
    const Text title = rule.title.empty() ? Text("A rule of this scenario") : Text::verbatim(rule.title);
    const bool timed = rule.phase && rule.phase != Phase::Preparation;
    return timed ? Text(rule.phase == Phase::End ? "{} (at {})" : "{} (in {})", title, *rule.phase) : title;
}

bool hasFanModule(const Chapters& chapters) {
    return std::ranges::any_of(chapters, [](const Chapter& chapter) { return chapter.credit != nullptr; });
}

void writeOpening(Flow& flow, const About& about, PlayerRange players, const Text& game, const Text& goal) {
    QStringList facts{translated(about.author.empty() ? game : Text("{} by {}", game, about.author)),
                      translated(players.fewest == players.most
                                     ? Text::counted(players.most, "{} player", "{} players")
                                     : Text("{} to {} players", players.fewest, players.most)),
                      translated(goal)};
    flow.title(titleOf(about), facts.join("  ·  "));
    writeMarkdown(flow, markdown::read(about.description));
}

void writeSteps(Flow& flow, const std::vector<Text>& steps, int& number) {
    for (const Text& step : steps) {
        flow.listItem(QString::number(++number) + '.', translated(step));
    }
}

void writeModuleSteps(Flow& flow, const Chapters& chapters, const About& about, int& number) {
    for (const Chapter& chapter : chapters) {
        writeSteps(flow, chapter.text.setUp, number);
    }
    for (const HouseRule& rule : about.rules) {
        if (rule.phase == Phase::Preparation) {
            writeSteps(flow,
                       {rule.title.empty() ? Text("Prepare as the house rules say.")
                                           : Text("Follow the house rule “{}”.", rule.title)},
                       number);
        }
    }
}

void writeChapters(Flow& flow, const Chapters& chapters) {
    for (const Chapter& chapter : chapters) {
        if (!chapter.text.passages.empty()) {
            flow.chapter(&chapter == &chapters.front() ? QObject::tr("How to play") : translated(chapter.name), 2);
            writePassages(flow, chapter.text.passages);
        }
    }
}

void writeHouseRules(Flow& flow, const Chapters& chapters, const About& about,
                     const std::vector<Exception>& exceptions) {
    std::vector<RuleText::Passage> settled;
    for (const Chapter& chapter : chapters) {
        std::ranges::copy(chapter.text.houseRules, std::back_inserter(settled));
    }
    for (const auto& [what, reason] : exceptions) {
        settled.push_back({Text("On purpose"), sentences({what, Text::verbatim(reason)})});
    }
    if (settled.empty() && about.rules.empty()) {
        return;
    }
    flow.chapter(QObject::tr("House rules"), about.rules.empty() && settled.size() > 1 ? 2 : 1);
    writePassages(flow, settled);
    std::vector<HouseRule> own = about.rules;
    std::ranges::stable_sort(own, {}, &HouseRule::phase);
    for (const HouseRule& rule : own) {
        writeOwnRule(flow, rule);
    }
}

void writeCredits(Flow& flow, const Chapters& chapters, const About& about, const Text& notice) {
    Text credits = sentences({when(!about.author.empty(), Text("This scenario is by {}.", about.author)),
                              when(!about.licence.empty(), Text("Licence: {}.", about.licence))});
    for (const Chapter& chapter : chapters) {
        credits = sentences({credits, when(chapter.credit != nullptr, Text(chapter.credit))});
    }
    flow.setColumns(1);
    flow.heading(QObject::tr("Credits"), 2);
    flow.paragraph(translated(sentences({credits, notice})), smallPrint);
    flow.keepWithNext();
}

Table tableOf(const Chapters& chapters, const QStringList& header) {
    Table table{{3, 4, 4.4}, {header.begin(), header.end()}};
    for (const Chapter& chapter : chapters) {
        for (const auto& [name, first, second] : chapter.text.rows) {
            table.rows.push_back({bold(translated(name)), translated(first), translated(second)});
        }
    }
    return table;
}

void writePlayerAid(Flow& flow, const Chapters& chapters, const About& about, const QString& heading,
                    const Table& table) {
    std::vector<RuleText::TurnLine> lines;
    std::vector<RuleText::Passage> reminders;
    for (const Chapter& chapter : chapters) {
        std::ranges::copy(chapter.text.turn, std::back_inserter(lines));
        std::ranges::copy(chapter.text.reminders, std::back_inserter(reminders));
    }
    std::ranges::stable_sort(lines, {}, &RuleText::TurnLine::moment);
    flow.title(QObject::tr("Player aid"), shortened(titleOf(about), {}, 3 * flow.width()));
    flow.heading(QObject::tr("Your turn"));
    int number = 0;
    for (const auto& [moment, text] : lines) {
        const bool detail = moment == Moment::AfterMain || moment == Moment::AfterAction;
        flow.listItem(detail ? "•" : QString::number(++number) + '.', translated(text), detail ? 5 : 0);
    }
    flow.heading(heading);
    flow.table(table);
    flow.chapter(QObject::tr("Remember"), 2);
    writePassages(flow, reminders);
    if (!about.rules.empty()) {
        flow.paragraph(headed(QObject::tr("House rules"), QObject::tr("The rule sheet has this scenario's own.")));
    }
}

} // namespace tilewright::print
