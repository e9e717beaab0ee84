#include "model/catan/modules/volcano.h"

#include "model/catan/placement.h"
#include "model/catan/set_ups.h"

namespace tilewright::catan::volcano {
namespace {

constexpr Rule sameNumber{"volcano-same-number", Severity::Error, "One roll would make both erupt."};
constexpr Rule wallsIgnoreLava{"walls-ignore-lava", Severity::Note,
                               "A wall takes the lava's blow only for the city that it stands on."};

void checkNumbers(const Layout& layout, Findings& findings) {
    std::map<Number, const Hex*> firstWith;
    for (const Hex* hex : layout.hexes) {
        if (hex->terrain != Terrain::Volcano) {
            continue;
        }
        if (!layout.scenario.uses(Module::Volcano)) {
            reportMissing(findings, Module::Volcano, Text("The volcano at {}", hex->at)).at(hex->at);
        }
        const Hex* first = workingNumber(*hex) ? firstWith.emplace(*hex->number, hex).first->second : hex;
        if (first != hex) {
            const Cell free = hex->locked && !first->locked ? first->at : hex->at;
            findings
                .add(sameNumber,
                     Text("The volcanoes at {} and {} share the number {}", first->at, hex->at, *hex->number))
                .at(first->at)
                .at(hex->at)
                .fixedBy(Text("Renumber {}", free), renumbering(free));
        }
    }
}

void checkPlacement(const Layout& layout, Findings& findings) {
    checkNumbers(layout, findings);
    for (const auto& [piece, item] : layout.pieces) {
        if (piece.kind != PieceKind::Town && piece.kind != PieceKind::Citadel) {
            continue;
        }
        const Option<bool>* option = piece.kind == PieceKind::Town ? &towns : &citadels;
        if (!layout.scenario.uses(Module::Volcano) || !layout.scenario.options[*option]) {
            auto& problem = reportMissing(findings, Module::Volcano, describe(piece)).at(piece.place).on(item);
            problem.message = Text("{} needs the Volcano module with its option {} on", describe(piece), option->key);
            problem.fixedBy(Text("Switch it on"), [option](Scenario& fixed) {
                switchOn(fixed, Module::Volcano);
                fixed.options.set(*option, true);
            });
        }
    }
}

void checkSetUp(const Layout& layout, Findings& findings) {
    if (layout.scenario.uses(Module::Districts)) {
        findings
            .add(wallsIgnoreLava, Text("With districts, walls stand on districts, so none shields a city from lava"))
            .on(ItemPath("modules"));
    }
}

void addComponents(const Scenario& scenario, Inventory& needed) {
    needed[Extra::Storm] = scenario.options[storm] ? 1 : 0;
    needed[Extra::Coin] = paysCoins(scenario) ? coinSupply : 0;
    const int cities = stockOf(scenario, PieceKind::City) * scenario.players.most;
    needed[Extra::CitadelMarker] = scenario.options[citadels] ? cities : 0;
    if (hasCapitals(scenario)) {
        constexpr int tracks = 3;
        needed[Extra::CapitalToken] = tracks;
        needed[Extra::Tower] = cities + stockOf(scenario, PieceKind::Town) * scenario.players.most;
    }
}

} // namespace

bool paysCoins(const Scenario& scenario) {
    const bool fields = scenario.options[goldFields] == GoldPay::Coins;
    return scenario.uses(Module::Volcano) && std::ranges::any_of(hexesNeeded(scenario), [&](const Hex& hex) {
               return hex.terrain == Terrain::Volcano || (fields && hex.terrain == Terrain::Gold);
           });
}

double lavaChance(const Hex& volcano, CornerName corner, LavaDie die) {
    const auto number = workingNumber(volcano);
    if (!number) {
        return 0;
    }
    if (die == LavaDie::Reroll) {
        return number->pips() / 216.0;
    }
    const int otherDie = number->value - faceOf(volcano, corner);
    return otherDie >= 1 && otherDie <= 6 ? 1 / 36.0 : 0;
}

RuleModule rules() {
    return {.facts = {.word = {moduleKey, "Volcano"},
                      .summary = "Volcanoes pay gold coins, and then their lava knocks a building down a step.",
                      .credit = "The volcano is a fan variant by CatanFusion, for personal use only.",
                      .options = {&goldFields, &coinsPerCard, &cardsPerTurn, &lavaDie, &robberPenalty, &towns,
                                  &townStock, &cityStock, &cityOre, &cityGrain, &cityPoints, &cityCards, &citadels,
                                  &capitals, &capitalLevel, &towerPrice, &storm}},
            .checkPlacement = checkPlacement,
            .checkSetUp = checkSetUp,
            .addComponents = addComponents};
}

} // namespace tilewright::catan::volcano
