#include "model/playtest/design/tune.h"
#include "model/playtest/report/sections.h"

namespace tilewright::playtest {
namespace {

double widestGapIn(const Results& results) {
    double gap = 0;
    for (const auto& [seat, wins] : results.figuresOf(Quantity::Wins)) {
        gap = std::max(gap, std::abs(wins.value - 1.0 / results.settings.players));
    }
    return gap;
}

Text pointsOffIn(const Results& results) {
    return figureOf(100 * widestGapIn(results), Unit::Mean);
}

} // namespace

Report reportOf(const Tuned& tuned) {
    Section section{Text("Tuning the seats")};
    const Text tried = Text::counted(tuned.arrangements, "{} arrangement", "{} arrangements");
    if (tuned.hexesChanged + tuned.harboursChanged == 0) {
        section.sentences.emplace_back(
            "The map stays as it is: of {}, none proved more even. Every seat is within {} points of an even share.",
            tried, pointsOffIn(tuned.after));
    } else {
        section.sentences.emplace_back("Of {}, the most even changes {} and {}.", tried,
                                       Text::counted(tuned.hexesChanged, "{} hex", "{} hexes"),
                                       Text::counted(tuned.harboursChanged, "{} harbour", "{} harbours"));
        section.sentences.emplace_back("Every seat is now within {} points of an even share; before, one was {} off.",
                                       pointsOffIn(tuned.after), pointsOffIn(tuned.before));
        if (widestGapIn(tuned.after) >= widestGapIn(tuned.before)) {
            section.sentences.emplace_back("So these games do not show it to be better than the map that you had.");
        }
    }
    const Figures before = tuned.before.figuresOf(Quantity::Wins);
    const Figures after = tuned.after.figuresOf(Quantity::Wins);
    for (std::size_t seat = 0; seat < std::min(before.size(), after.size()); ++seat) {
        section.sentences.emplace_back("Seat {} won {}, and now wins {}.", seat + 1,
                                       phraseOf(before[seat].estimate, Unit::Share),
                                       phraseOf(after[seat].estimate, Unit::Share));
    }
    if (const auto [was, is] = std::pair(tuned.before[Quantity::Turns], tuned.after[Quantity::Turns]);
        was && is && differenceOf(*was, *is).excludes(0)) {
        section.sentences.emplace_back("A game now takes {} turns, and took {}.", phraseOf(*is, Unit::Mean),
                                       phraseOf(*was, Unit::Mean));
    }
    constexpr double nearlyEven = 0.02;
    if (favouredSeat(tuned.after) && widestGapIn(tuned.after) > nearlyEven) {
        section.sentences.emplace_back("A seat is still clearly favoured. Allow more games, or free more hexes of "
                                       "locks and examples, unless a rule is the cause.");
    }
    BarChart chart = pairedChartOf(Text("{}", Quantity::Wins), before, after, {Text("before"), Text("after")});
    chart.reference = 1.0 / tuned.after.settings.players;
    section.charts.emplace_back(std::move(chart));
    return {
        Text("{} The search used other seeds, and {} games were played in all.", methodOf(tuned.after), tuned.games),
        {section}};
}

} // namespace tilewright::playtest
