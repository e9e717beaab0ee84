#include "model/catan/components.h"

#include "model/catan/board.h"
#include "model/catan/modules/modules.h"
#include "model/catan/placement.h"
#include "model/catan/regions.h"
#include "model/catan/set_ups.h"
#include "model/common/overloaded.h"

namespace tilewright::catan {
namespace {

/// A pool takes the place of what is drawn where it is dealt.
void countPool(const Scenario& scenario, const Region& region, Inventory& needed) {
    const PoolPlaces places(scenario, region);
    for (const std::vector<Cell>* cells : {&places.hexes, &places.numbered}) {
        for (const Cell cell : *cells) {
            const Hex& hex = *scenario.hexes.find(cell);
            needed[hex.terrain] -= cells == &places.hexes ? 1 : 0;
            if (const auto number = workingNumber(hex)) {
                --needed[*number];
            }
        }
    }
    for (const std::size_t harbour : places.harbours) {
        --needed[scenario.harbours[harbour].trade];
    }
    for (const HexKind& kind : region.pool.hexes) {
        ++needed[kind.terrain];
    }
    for (const Number number : places.tokens) {
        needed[number] += number.isValid() ? 1 : 0;
    }
    for (const Trade trade : region.pool.harbours) {
        ++needed[trade];
    }
}

/// Enough for whichever set-up takes most of each thing.
Inventory mostOverSetUps(const Scenario& scenario, Inventory (*count)(const Scenario&)) {
    Inventory most;
    for (const Scenario& plain : everySetUp(scenario)) {
        for (const auto& [component, needed] : count(plain)) {
            most[component] = std::max(most[component], needed);
        }
    }
    return most;
}

Inventory inventoryOf(const Scenario& scenario) {
    if (!scenario.setUps.empty()) {
        return mostOverSetUps(scenario, inventoryOf);
    }
    // Counted in arrays first, since a map may have thousands of hexes.
    EnumMap<Terrain, int> terrains;
    std::array<int, 13> tokens{};
    for (const Hex* hex : distinctHexes(scenario.hexes)) {
        ++terrains[hex->terrain];
        if (const auto number = workingNumber(*hex)) {
            ++tokens[static_cast<std::size_t>(number->value)];
        }
    }
    Inventory needed;
    for (const Terrain terrain : every<Terrain>) {
        needed[terrain] = terrains[terrain];
    }
    for (const Number number : validNumbers) {
        needed[number] = tokens[static_cast<std::size_t>(number.value)];
    }
    for (const Harbour& harbour : scenario.harbours) {
        ++needed[harbour.trade];
    }
    for (const Shared<Region>& region : scenario.regions) {
        if (!region->pool.empty()) {
            countPool(scenario, *region, needed);
        }
    }
    for (const PieceKind kind : every<PieceKind>) {
        needed[kind] = stockOf(scenario, kind) * scenario.players.most;
    }
    for (const Module module : every<Module>) {
        if (scenario.uses(module)) {
            ruleModule(module).addComponents(scenario, needed);
        }
    }
    std::erase_if(needed, [](const auto& entry) { return entry.second <= 0; });
    return needed;
}

bool isPlainRim(const HexMap& hexes, const Hex& hex) {
    return hex.terrain == Terrain::Sea && !hex.fish && hex.barbarians == 0 &&
           std::ranges::any_of(neighbours(hex.at), [&](Cell next) { return hexes.find(next) == nullptr; });
}

} // namespace

Text shortNameOf(const Component& component) {
    return std::visit([](auto kind) { return Text("{}", kind); }, component);
}

Text fullNameOf(const Component& component) {
    return std::visit(Overloaded{[](Terrain terrain) { return Text("{} hexes", terrain); },
                                 [](Number number) { return Text("number {} tokens", number); },
                                 [](Trade trade) { return Text("{} harbours", trade); },
                                 [](PieceKind kind) { return Text("{} pieces", kind); },
                                 [](Extra extra) { return Text("{}", extra); }},
                      component);
}

std::string boxKeyOf(const Component& component) {
    return std::visit(
        Overloaded{[](Number number) { return nameOf(number); }, [](auto kind) { return std::string(keyOf(kind)); }},
        component);
}

std::vector<Component> allComponents() {
    std::vector<Component> all;
    const auto add = [&](const auto& kinds) { all.insert(all.end(), kinds.begin(), kinds.end()); };
    add(every<Terrain>);
    add(validNumbers);
    add(every<Trade>);
    add(every<PieceKind>);
    add(every<Extra>);
    return all;
}

int countIn(const Inventory& inventory, const Component& component) {
    const auto found = inventory.find(component);
    return found == inventory.end() ? 0 : found->second;
}

std::vector<PieceCount> piecesNeeded(const Scenario& scenario) {
    std::vector<PieceCount> counts;
    for (const auto& [component, count] : inventoryOf(scenario)) {
        counts.push_back({component, groupOf(component), shortNameOf(component), count});
    }
    return counts;
}

Inventory neededFromBoxes(const Scenario& scenario) {
    if (!scenario.setUps.empty()) {
        return mostOverSetUps(scenario, neededFromBoxes);
    }
    Inventory needed = inventoryOf(scenario);
    if (!scenario.uses(Module::Seafarers)) {
        int& sea = needed[Terrain::Sea];
        for (const Hex* hex : distinctHexes(scenario.hexes)) {
            sea -= isPlainRim(scenario.hexes, *hex) ? 1 : 0;
        }
        if (sea <= 0) {
            needed.erase(Terrain::Sea);
        }
    }
    return needed;
}

} // namespace tilewright::catan
