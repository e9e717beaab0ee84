#include "model/playtest/report/sections.h"

namespace tilewright::playtest {
namespace {

bool seatsHaveLikeBots(const Settings& settings) {
    return settings.areAll(settings.bots.front());
}

Section seatsOf(const Results& results) {
    Section section{Text("Who wins")};
    const Figures wins = results.figuresOf(Quantity::Wins);
    if (wins.empty()) {
        return section;
    }
    const double even = 1.0 / results.settings.players;
    const Text evenShare = figureOf(even, Unit::Share);
    const Figures jointly = results.figuresOf(Quantity::Wins, true);
    if (const std::optional<std::size_t> seat = favouredSeat(results)) {
        section.sentences.emplace_back("Seat {} is clearly favoured: it wins {}, where an even share is {}.", *seat + 1,
                                       phraseOf(wins[*seat].estimate, Unit::Share), evenShare);
    } else if (seatsHaveLikeBots(results.settings)) {
        section.sentences.emplace_back("No seat is clearly favoured. The most wins went to {}; an even share is {}.",
                                       phraseOf(leading(wins, 1).front()), evenShare);
    } else {
        section.sentences.emplace_back("The most wins went to {}.", phraseOf(leading(wins, 1).front()));
    }
    for (std::size_t seat = 0; seat < wins.size() && seatsHaveLikeBots(results.settings); ++seat) {
        if (jointly[seat].estimate.high < even) {
            section.sentences.emplace_back("Seat {} is clearly behind, with {}.", seat + 1,
                                           phraseOf(wins[seat].estimate, Unit::Share));
        }
    }
    say(section, results, Quantity::Ties, "{} of games are tied, and are given to one of the leaders by lot.");
    BarChart chart = chartOf(Quantity::Wins, wins);
    chart.reference = even;
    section.charts.emplace_back(std::move(chart));
    return section;
}

void addSpread(Section& section, const Results& results, Spread spread, const char* sentence) {
    if (const Counts& counts = results.tally.spreads[spread]; counts.size() > 1) {
        section.sentences.emplace_back(sentence, quantileOf(counts, 0.1), quantileOf(counts, 0.9));
        section.charts.emplace_back(Histogram{Text("{}", spread), counts});
    }
}

Section lengthOf(const Results& results) {
    Section section{Text("How long it takes")};
    say(section, results, Quantity::Turns, "On average, a finished game takes {} turns, counting each seat's.");
    addSpread(section, results, Spread::Turns, "Eight in ten of these games took from {} to {}.");
    if (const long long unfinished = results.tally.games - results.finished(); unfinished > 0) {
        section.sentences.emplace_back(
            "{} stopped unfinished at the limit of {} turns, and left out of all other figures.",
            Text::counted(unfinished, "{} game was", "{} games were"), results.settings.maxTurns);
    } else if (results.tally.games > 0) {
        section.sentences.emplace_back("Every game was finished.");
    }
    for (const Stall stall : every<Stall>) {
        if (results.tally.stalls[stall] > 0) {
            section.sentences.emplace_back("In {} of them, the likely reason is that {}.", results.tally.stalls[stall],
                                           stall);
        }
    }
    if (results.endedShort() > 0) {
        say(section, results, Quantity::EndedShort,
            "{} of the finished games ended short of the target, when nobody could gain another point.");
    }
    return section;
}

Section pointsIn(const Results& results) {
    Section section{Text("Where the points come from")};
    say(section, results, Quantity::Margin, "The winner ends {} points ahead of the next player, on average.");
    addSpread(section, results, Spread::Margin, "Eight in ten of the margins were from {} to {}.");
    if (const Figures winner = results.figuresOf(Quantity::WinnerPoints); !winner.empty()) {
        section.sentences.emplace_back("The winners' largest source of points was {}.",
                                       phraseOf(leading(winner, 1).front()));
        section.charts.emplace_back(pairedChartOf(Text("points by source"), leading(winner, winner.size()),
                                                  results.figuresOf(Quantity::LoserPoints),
                                                  {Text("the winner"), Text("each other player")}));
    }
    return section;
}

Section ownRulesOf(const Results& results) {
    Section section{Text("The scenario's own rules")};
    const Figures fired = results.figuresOf(Quantity::RuleFired);
    const Figures points = results.figuresOf(Quantity::RulePoints);
    const std::vector<long long> stops = results.amountsOf(Quantity::RuleStopped);
    for (std::size_t rule = 0; rule < fired.size(); ++rule) {
        const Text& name = fired[rule].measure.label;
        const bool scores = rule < points.size() && points[rule].estimate.value != 0;
        Estimate times = fired[rule].estimate;
        times.low = std::max(0.0, times.low);
        const auto often = phraseOf(times, Unit::Mean);
        section.sentences.push_back(
            fired[rule].estimate.value == 0 ? Text("“{}” never fired, so these games say nothing about it.", name)
            : scores ? Text("“{}” fires {} times a game, and is worth {} points to all players together.", name, often,
                            phraseOf(points[rule].estimate, Unit::Mean))
                     : Text("“{}” fires {} times a game.", name, often));
        if (const std::optional<Estimate> wins = results.figureOf(Quantity::RuleWins, fired[rule].measure.item)) {
            section.sentences.back() = Text("{} Whoever gets the most from it wins {}.", section.sentences.back(),
                                            phraseOf(*wins, Unit::Share));
        }
        if (stops[rule] > 0) {
            section.sentences.emplace_back("“{}” was stopped {} for taking too many steps.", name,
                                           Text::counted(stops[rule], "{} time", "{} times"));
        }
    }
    if (fired.size() > 1) {
        section.charts.emplace_back(chartOf(Quantity::RuleFired, fired));
    }
    return section;
}

Section castleRoadsOf(const Results& results) {
    Section section{Text("Castle roads")};
    say(section, results, Quantity::CastleRoads, "Lords score {} castle roads a game.");
    say(section, results, Quantity::CastleRoadPoints, "One brings {} points on average.");
    addSpread(section, results, Spread::CastleRoadPoints, "Eight in ten brought from {} to {}.");
    if (const Counts& counts = results.tally.spreads[Spread::CastleRoadPoints]; !counts.empty()) {
        section.sentences.emplace_back("The best brought {}.", counts.rbegin()->first);
    }
    return section;
}

} // namespace

std::optional<std::size_t> favouredSeat(const Results& results) {
    const Figures wins = results.figuresOf(Quantity::Wins, true);
    const auto best = std::ranges::max_element(wins, {}, [](const auto& seat) { return seat.estimate.value; });
    if (best == wins.end() || best->estimate.low <= 1.0 / results.settings.players ||
        !seatsHaveLikeBots(results.settings)) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(best - wins.begin());
}

Report reportOf(const Findings& findings) {
    const Results& results = findings.results;
    Report report{methodOf(results)};
    if (const auto& second = findings.second) {
        report.method = Text("{} The second version, {}, played the same seeds. Sections after the comparison are "
                             "about the first version.",
                             report.method, second->change);
        report.sections.push_back(differencesOf(results, second->results));
    }
    if (findings.knob) {
        report.sections.push_back(sweptSectionOf(findings));
    }
    report.sections.insert(report.sections.end(), {ideaOf(findings), seatsOf(results), lengthOf(results),
                                                   pointsIn(results), ownRulesOf(results)});
    std::ranges::move(catanSectionsOf(results), std::back_inserter(report.sections));
    std::ranges::move(carcassonneSectionsOf(results), std::back_inserter(report.sections));
    report.sections.push_back(castleRoadsOf(results));
    report.sections.push_back(caveatsOf(results));
    std::erase_if(report.sections, [](const Section& section) { return section.sentences.empty(); });
    return report;
}

} // namespace tilewright::playtest
