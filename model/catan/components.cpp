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
    contentsOf(scenario).addTo(needed, scenario.players.most);
    for (const Module module : everyModule<Module>()) {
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

/// How many islands a player could settle, beyond the one where they start.
std::size_t mostNewIslands(const Scenario& scenario) {
    std::size_t islands = Board(scenario.hexes).islands().size();
    // Where sea is dealt, any hex of land may come to be an island.
    for (const Shared<Region>& region : scenario.regions) {
        const std::vector<HexKind>& pool = region->pool.hexes;
        const auto land = static_cast<std::size_t>(std::ranges::count_if(pool, isLand, &HexKind::terrain));
        islands += land < pool.size() ? land : 0;
    }
    const Contents contents = contentsOf(scenario);
    const auto buildings =
        static_cast<std::size_t>(contents.countOf(PieceKind::Settlement) + contents.countOf(PieceKind::Town) +
                                 contents.countOf(PieceKind::City));
    return std::max<std::size_t>(std::min(islands, buildings), 1) - 1;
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
    for (const Hex& hex : scenario.terrains.empty() ? std::vector<Hex>() : hexesNeeded(scenario)) {
        needed[hex.terrain] -= hex.own ? 1 : 0;
    }
    if (!scenario.uses(Module::Seafarers)) {
        int& sea = needed[Terrain::Sea];
        for (const Hex* hex : distinctHexes(scenario.hexes)) {
            sea -= isPlainRim(scenario.hexes, *hex) ? 1 : 0;
        }
    }
    std::erase_if(needed, [](const auto& entry) { return entry.second <= 0; });
    return needed;
}

std::optional<int> countInOneColour(const Component& component) {
    static const Inventory counts{{PieceKind::Settlement, 5}, {PieceKind::City, 4},  {PieceKind::Wall, 3},
                                  {PieceKind::Road, 15},      {PieceKind::Ship, 15}, {PieceKind::Knight, 6},
                                  {Extra::Bridge, 3},         {Extra::EdgeKnight, 6}};
    return counts.contains(component) ? std::optional(counts.at(component)) : std::nullopt;
}

Inventory usableIn(const Scenario& scenario, Inventory held) {
    constexpr int publishedColours = 6;
    const int seats = scenario.players.most;
    for (const auto& [component, needed] : inventoryOf(scenario)) {
        const std::optional<int> inColour = countInOneColour(component);
        const int count = countIn(held, component);
        // A wall on a district needs no colour, and nobody knows the colours of more than was ever published.
        if (!inColour || count == 0 || count > publishedColours * *inColour ||
            (component == Component(PieceKind::Wall) && scenario.uses(Module::Districts))) {
            continue;
        }
        const int usable = std::min(seats, count / *inColour) * std::min(needed / seats, *inColour) + count % *inColour;
        held[component] = usable < needed ? usable : count;
    }
    return held;
}

std::map<int, int> bonusChitsOf(const Scenario& scenario) {
    std::map<int, int> most;
    for (const Scenario& plain : everySetUp(scenario)) {
        std::map<int, int> chits;
        const std::vector<int>& bonus = plain.islandBonus;
        for (std::size_t island = 0, count = bonus.empty() ? 0 : mostNewIslands(plain); island < count; ++island) {
            chits[bonus[std::min(island, bonus.size() - 1)]] += plain.players.most;
        }
        for (const Shared<Region>& region : plain.regions) {
            chits[region->bonus] += plain.players.most;
        }
        for (const auto& [points, count] : chits) {
            most[points] = std::max(most[points], count);
        }
    }
    most.erase(0);
    return most;
}

} // namespace tilewright::catan
