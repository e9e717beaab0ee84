#include "model/playtest/report/sections.h"

namespace tilewright::playtest {
namespace {

/// A chart of more would fill pages. The JSON has all.
constexpr std::size_t mostTilesCharted = 60;

Section deadTilesOf(const Results& results) {
    Section section{Text("Tiles with nowhere to go")};
    const Figures drawn = results.figuresOf(Quantity::SetAside);
    Figures dead;
    std::ranges::copy_if(drawn, std::back_inserter(dead), [](const auto& tile) { return tile.estimate.value > 0; });
    if (!dead.empty()) {
        const Results::ItemEstimate worst = leading(dead, 1).front();
        addParagraph(section, {Text("Most often set aside was {} of its draws.", phraseOf(worst)),
                               whySetAside(results, worst.measure)});
        section.sentences.emplace_back("{} of the {} different tiles were never set aside.", drawn.size() - dead.size(),
                                       drawn.size());
        section.charts.emplace_back(chartOf(Quantity::SetAside, leading(dead, mostTilesCharted)));
    } else if (!drawn.empty()) {
        section.sentences.emplace_back("No tile was set aside in these games.");
    }
    return section;
}

/// Names the tiles whose drawers clearly end ahead, or with a negative sign behind.
void sayClearTiles(Section& section, const Results& results, double sign, const char* sentence) {
    std::vector<Text> names;
    for (const auto& [measure, estimate] : leading(results.figuresOf(Quantity::TileLead, true), 5, sign)) {
        if (estimate.excludes(0) && sign * estimate.value > 0) {
            names.emplace_back("“{}”", measure.label);
        }
    }
    if (!names.empty()) {
        section.sentences.emplace_back(sentence, Text::list(names));
    }
}

Section tileWorthOf(const Results& results) {
    Section section{Text("What each tile is worth")};
    const Figures leads = results.figuresOf(Quantity::TileLead);
    if (leads.empty()) {
        return section;
    }
    sayClearTiles(section, results, 1, "Drawing one of these clearly helps: {}.");
    sayClearTiles(section, results, -1, "Drawing one of these is clearly worse than an average draw: {}.");
    if (section.sentences.empty()) {
        section.sentences.emplace_back("No tile is clearly better or worse to draw than the others.");
    }
    section.sentences.emplace_back("A tile's worth is how far its drawer ends ahead of the average rival, in points.");
    section.charts.emplace_back(chartOf(Quantity::TileLead, leading(leads, mostTilesCharted)));
    section.charts.emplace_back(chartOf(Quantity::TilePoints, leading(results.figuresOf(Quantity::TilePoints), 10)));
    return section;
}

Section questsOf(const Results& results) {
    Section section{Text("Arrows and pairs")};
    say(section, results, Quantity::ArrowFallbacks, "{} of the quest tiles that had an arrow to follow could not.");
    for (const auto& [pair, share] : results.figuresOf(Quantity::FinishedByPair)) {
        section.sentences.emplace_back("“{}” is finished in {} of games.", pair.label, phraseOf(share, Unit::Share));
    }
    return section;
}

} // namespace

std::vector<Section> carcassonneSectionsOf(const Results& results) {
    return {deadTilesOf(results), tileWorthOf(results), questsOf(results)};
}

} // namespace tilewright::playtest
