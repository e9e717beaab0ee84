#include "model/catan/supplies.h"

#include "model/catan/modules/cities_and_knights/cities_and_knights.h"

namespace tilewright::catan {
namespace {

constexpr int mostPlayersOfOneBox = 4;

constexpr Rule suppliesSmall{"supplies-small", Severity::Warning,
                             "More players hold more cards, so a bank for four runs dry and pays nobody."};

struct Supply {
    Text name;
    std::vector<std::pair<const Option<int>*, int>> larger;
};

/// One whose size the scenario spells out is the designer's choice.
std::vector<Supply> smallSupplies(const Scenario& scenario) {
    if (scenario.players.most <= mostPlayersOfOneBox) {
        return {};
    }
    std::vector<Supply> supplies{{Text("resource cards"), {{&base::bank, 24}}}};
    if (scenario.uses(Module::CitiesAndKnights)) {
        supplies.push_back({Text("commodity cards"), {{&cities_and_knights::commodities, 18}}});
    } else {
        supplies.push_back(
            {Text("development cards"),
             {{&base::knightCards, 20}, {&base::roadCards, 3}, {&base::plentyCards, 3}, {&base::monopolyCards, 3}}});
    }
    std::erase_if(supplies, [&](const Supply& supply) {
        return std::ranges::any_of(
            supply.larger, [&](const auto& size) { return scenario.options.spelledOut(*size.first).has_value(); });
    });
    return supplies;
}

} // namespace

void enlargeSupplies(Scenario& scenario) {
    for (const Supply& supply : smallSupplies(scenario)) {
        for (const auto& [option, count] : supply.larger) {
            scenario.options.set(*option, count);
        }
    }
}

void checkSupplies(const Scenario& scenario, Findings& findings) {
    std::vector<Text> names;
    std::ranges::transform(smallSupplies(scenario), std::back_inserter(names), &Supply::name);
    if (!names.empty()) {
        findings
            .add(suppliesSmall, Text("The scenario takes {} players, but its {} are those for {}",
                                     scenario.players.most, Text::list(names), mostPlayersOfOneBox))
            .on(ItemPath("players"))
            .fixedBy(Text("Add the cards of the 5-6 player extension"), enlargeSupplies);
    }
}

} // namespace tilewright::catan
