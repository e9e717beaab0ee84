#include "model/playtest/report/sections.h"

namespace tilewright::playtest {
namespace {

/// Adds a map of a quantity, and a sentence whose one argument lists its three highest corners.
void addHeatMap(Section& section, const Results& results, Quantity quantity, const char* sentence) {
    Figures corners;
    HeatMap map{Text("{}", quantity), unitOf(quantity)};
    for (const Results::ItemEstimate& figure : results.figuresOf(quantity)) {
        if (figure.estimate.value > 0) {
            corners.push_back(figure);
            map.corners.emplace_back(*figure.measure.corner, figure.estimate.value);
        }
    }
    std::vector<Text> highest;
    for (const Results::ItemEstimate& corner : leading(corners, 3)) {
        highest.emplace_back("corner {}", phraseOf(corner));
    }
    if (!highest.empty()) {
        section.sentences.emplace_back(sentence, Text::list(highest));
        section.charts.emplace_back(std::move(map));
    }
}

Section settlingOf(const Results& results) {
    Section section{Text("Where winners settle")};
    addHeatMap(section, results, Quantity::WinnersSettled, "In these games, winners most often ended on {}.");
    return section;
}

Section resourcesOf(const Results& results) {
    Section section{Text("Scarce resources")};
    const Figures produced = results.figuresOf(Quantity::Produced);
    if (produced.empty()) {
        return section;
    }
    const Figures fewest = leading(results.figuresOf(Quantity::Produced, true), 2, -1);
    const Results::ItemEstimate least = leading(produced, 1, -1).front();
    if (differenceOf(fewest[0].estimate, fewest[1].estimate).excludes(0)) {
        section.sentences.emplace_back("The scarcest resource is {} cards a game.", phraseOf(least));
    } else {
        section.sentences.emplace_back("No one resource is clearly the scarcest: {} cards a game is close to {}.",
                                       phraseOf(least), fewest[1].measure.label);
    }
    const Figures bought = results.figuresOf(Quantity::Bought);
    section.sentences.emplace_back("What the bank sells most is {} cards a game.",
                                   phraseOf(leading(bought, 1).front()));
    if (results.totalOf(Quantity::Trades) > 0) {
        say(section, results, Quantity::Trades, "The players make {} deals with each other.");
    }
    section.charts.emplace_back(
        pairedChartOf(Text("cards in a game"), produced, bought, {Text("produced"), Text("bought from the bank")}));
    return section;
}

Section lavaOf(const Results& results) {
    Section section{Text("Lava")};
    say(section, results, Quantity::Eruptions, "A game has {} eruptions.");
    say(section, results, Quantity::LavaPoints, "Together they cost the players {} points.");
    addHeatMap(section, results, Quantity::LavaLosses, "The most points a game were lost on {}.");
    return section;
}

Section barbariansOf(const Results& results) {
    Section section{Text("Barbarians")};
    say(section, results, Quantity::CampsFounded, "They set up {} new camps a game.");
    say(section, results, Quantity::LostCards, "They keep {} cards, gold and fish from the players.");
    say(section, results, Quantity::LostShare, "That is {} of all production.");
    say(section, results, Quantity::Pillaged, "They pillage {} roads, ships and districts.");
    say(section, results, Quantity::Battles, "Knights fight {} battles.");
    say(section, results, Quantity::CampsDefeated, "These defeat {} camps.");
    say(section, results, Quantity::KnightsLost, "The players lose {} knights.");
    return section;
}

Section districtsOf(const Results& results) {
    Section section{Text("Districts")};
    say(section, results, Quantity::Districts, "The players build {} districts a game.");
    say(section, results, Quantity::BuilderWins, "Those who built one won {} of their games.");
    say(section, results, Quantity::NonBuilderWins, "Those who built none won {}.");
    const std::optional<Estimate> builders = results[Quantity::BuilderWins];
    const std::optional<Estimate> others = results[Quantity::NonBuilderWins];
    if (builders && others) {
        section.sentences.emplace_back(differenceOf(*others, *builders).excludes(0)
                                           ? "The difference is clear, but need not be the districts' doing: who can "
                                             "afford one depends on how the game is going."
                                           : "That is no clear difference.");
    }
    Figures built;
    std::ranges::copy_if(results.figuresOf(Quantity::DistrictsByTerrain), std::back_inserter(built),
                         [](const Results::ItemEstimate& figure) { return figure.estimate.value > 0; });
    if (!built.empty()) {
        section.charts.emplace_back(chartOf(Quantity::DistrictsByTerrain, built));
    }
    return section;
}

} // namespace

std::vector<Section> catanSectionsOf(const Results& results) {
    return {settlingOf(results), resourcesOf(results), lavaOf(results), barbariansOf(results), districtsOf(results)};
}

} // namespace tilewright::playtest
