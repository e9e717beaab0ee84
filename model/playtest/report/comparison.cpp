#include "model/playtest/report/sections.h"

namespace tilewright::playtest {
namespace {

/// The quantities with an item for each corner, tile or kind of move, and those that only explain others, would bury
/// the rest.
bool isCompared(Quantity quantity) {
    using enum Quantity;
    return !EnumSet<Quantity>{WinnersSettled, LavaLosses, LoserPoints,    DistrictsByTerrain, SetAside,
                              TileLead,       TilePoints, SetAsideByRule, SetAsideAfter,      RuleGain,
                              RuleLead,       PieceLead,  SeatTiles,      SeatOpening,        SeatPoints,
                              SeatFirings,    Agreement,  GreedyTakes,    SearchTakes}
                .contains(quantity);
}

struct Change {
    const Measure& measure;
    Gauge before;
    Gauge after;

    Text title() const {
        return measure.item.empty() ? Text("{}", measure.quantity) : Text("{}: {}", measure.quantity, measure.label);
    }
};

std::vector<Change> changesBetween(const Results& first, const Results& second) {
    std::vector<Change> changes;
    for (std::size_t index = 0; index < first.measures.size(); ++index) {
        const Measure& measure = first.measures[index];
        const auto same = !isCompared(measure.quantity)
                              ? second.measures.end()
                              : std::ranges::find_if(second.measures, [&](const Measure& other) {
                                    return other.quantity == measure.quantity && other.item == measure.item;
                                });
        if (same != second.measures.end()) {
            const Change change{measure, first.tally.gauges[index],
                                second.tally.gauges[static_cast<std::size_t>(same - second.measures.begin())]};
            if (change.before.estimate(Unit::Mean) && change.after.estimate(Unit::Mean) &&
                (change.before.amount() != 0 || change.after.amount() != 0)) {
                changes.push_back(change);
            }
        }
    }
    return changes;
}

} // namespace

std::vector<Difference> clearDifferences(const Results& first, const Results& second) {
    const std::vector<Change> changes = changesBetween(first, second);
    const Confidence jointly = Confidence::forClaims(changes.size());
    std::vector<Difference> differences;
    for (const Change& change : changes) {
        const Unit unit = unitOf(change.measure.quantity);
        if (differenceOf(*change.before.estimate(unit, jointly), *change.after.estimate(unit, jointly)).excludes(0)) {
            differences.push_back({change.title(), phraseOf(*change.before.estimate(unit), unit),
                                   phraseOf(*change.after.estimate(unit), unit)});
        }
    }
    return differences;
}

Section differencesOf(const Results& first, const Results& second) {
    const std::vector<Change> changes = changesBetween(first, second);
    Section section{Text("What changes")};
    for (const auto& [title, before, after] : clearDifferences(first, second)) {
        section.sentences.emplace_back("For {}, {} becomes {}.", title, before, after);
    }
    if (!changes.empty()) {
        section.sentences.emplace_back(
            section.sentences.empty() ? "None of the {} figures differs clearly. More games might show a small change."
                                      : "The other {} figures show no clear difference.",
            changes.size() - section.sentences.size());
    }
    for (const Quantity quantity : {Quantity::Turns, Quantity::Wins, Quantity::WinnerPoints}) {
        BarChart chart = pairedChartOf(Text("{}", quantity), first.figuresOf(quantity), second.figuresOf(quantity),
                                       {Text("first version"), Text("second version")});
        if (!chart.rows.empty()) {
            section.charts.emplace_back(std::move(chart));
        }
    }
    return section;
}

} // namespace tilewright::playtest
