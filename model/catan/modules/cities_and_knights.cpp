#include "model/catan/modules/cities_and_knights.h"

#include "model/catan/modules/volcano.h"

namespace tilewright::catan::cities_and_knights {
namespace {

/// Trade, politics and science, each with a commodity, a metropolis and a pile of progress cards.
constexpr int tracks = 3;

void checkPlacement(const Layout& layout, Findings& findings) {
    const Scenario& scenario = layout.scenario;
    if (scenario.uses(Module::CitiesAndKnights)) {
        return;
    }
    for (const auto& [piece, item] : layout.pieces) {
        if (piece.kind == PieceKind::Knight || (piece.kind == PieceKind::Wall && scenario.options[base::walls] == 0)) {
            reportMissing(findings, Module::CitiesAndKnights, describe(piece)).at(piece.place).on(item);
        }
    }
}

void addComponents(const Scenario& scenario, Inventory& needed) {
    constexpr int cardsInPile = 18;
    needed[Extra::CommodityCard] = tracks * scenario.options[commodities];
    needed[Extra::ProgressCard] = tracks * cardsInPile;
}

void addPoints(const Scenario& scenario, int cities, std::vector<PointSource>& sources) {
    // Progress cards are drawn for improvements, and only a city can make those.
    if (cities > 0) {
        const bool towersCanBeBought = scenario.uses(Module::Volcano) && scenario.options[volcano::capitals];
        sources.push_back({Text("metropolises"), 2 * (towersCanBeBought ? cities : std::min(cities, tracks))});
        sources.push_back({Text("the Printer and the Constitution"), 2});
        sources.push_back({Text("the merchant"), 1});
    }
    // With districts no barbarian ship comes, so nobody defends Catan from it.
    if (!scenario.uses(Module::Districts) && scenario.options[knights] > 0) {
        sources.push_back(
            {Text("Defender of Catan cards and 1 for each further defence"), scenario.options[defenderCards], true});
    }
}

} // namespace

RuleModule rules() {
    return {.facts = {.word = {moduleKey, "Cities & Knights"},
                      .summary = "Commodities, city improvements, progress cards, walls and knights.",
                      .options = {&knights, &walls, &commodities, &defenderCards}},
            .checkPlacement = checkPlacement,
            .addComponents = addComponents,
            .addPoints = addPoints};
}

} // namespace tilewright::catan::cities_and_knights
