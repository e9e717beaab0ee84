#include "model/playtest/report/sections.h"

namespace tilewright::playtest {
namespace {

using Reader = std::function<std::optional<Estimate>(const Results&)>;

/// Adds a chart with a bar for each value, and a sentence on its two ends.
void addCourse(Section& section, const Findings& findings, const Text& title, Unit unit, const Reader& read,
               std::optional<double> reference = {}) {
    BarChart chart{.title = title, .unit = unit, .reference = reference};
    for (const auto& [value, results] : findings.swept) {
        if (const std::optional<Estimate> estimate = results ? read(*results) : std::nullopt) {
            chart.rows.push_back({Text(value == findings.knob->value ? "{} (now)" : "{}", value), {*estimate}});
        }
    }
    const auto valueOf = [](const BarChart::Row& row) { return row.bars.front().value; };
    if (chart.rows.size() < 2 || std::ranges::all_of(chart.rows, [&](const auto& row) { return valueOf(row) == 0; })) {
        return;
    }
    const BarChart::Row& first = chart.rows.front();
    const BarChart::Row& last = chart.rows.back();
    if (differenceOf(first.bars.front(), last.bars.front()).excludes(0)) {
        section.sentences.emplace_back("Going from {} to {} takes {} from {} to {}.", first.label, last.label, title,
                                       phraseOf(first.bars.front(), unit), phraseOf(last.bars.front(), unit));
    }
    section.charts.emplace_back(std::move(chart));
}

} // namespace

Section sweptSectionOf(const Findings& findings) {
    using enum Quantity;
    const Knob& knob = *findings.knob;
    Section section{Text("Sweep of {}", knob.label)};
    const auto addFigure = [&](Quantity quantity, const char* title, const std::string& item = {}) {
        addCourse(section, findings, Text(title), unitOf(quantity),
                  [&](const Results& results) { return results.figureOf(quantity, item); });
    };
    const double even = 1.0 / findings.results.settings.players;
    addFigure(RuleFired, "the rule's firings in a game", knob.rule);
    addFigure(RulePoints, "the rule's points in a game", knob.rule);
    addFigure(RuleWins, "the wins of whoever gets the most from it", knob.rule);
    addFigure(Turns, "the turns of a game");
    addFigure(WinningScore, "the winning score");
    addFigure(Margin, "the winner's margin");
    addCourse(
        section, findings, Text("the wins of the best seat"), Unit::Share,
        [](const Results& results) {
            const Figures best = leading(results.figuresOf(Wins), 1);
            return best.empty() ? std::nullopt : std::optional(best.front().estimate);
        },
        even);
    if (std::ranges::any_of(findings.swept, [](const auto& each) {
            return each.results && each.results->finished() < each.results->tally.games;
        })) {
        addFigure(Finished, "the share of games that finish");
    }
    if (section.sentences.empty()) {
        section.sentences.emplace_back("No figure differs clearly between the ends of the range.");
    }
    for (const auto& [value, results] : findings.swept) {
        if (!results) {
            section.sentences.emplace_back("With {} it cannot be played: {}.", value, results.error());
        }
    }
    if (!knob.context.empty()) {
        section.sentences.insert(section.sentences.begin(), Text("The rule now reads: {}", knob.context));
    }
    return section;
}

} // namespace tilewright::playtest
