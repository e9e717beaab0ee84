#include "model/catan/regions.h"

#include "model/catan/placement.h"
#include "model/common/overloaded.h"

#include <set>

namespace tilewright::catan {
namespace {

/// The cells whose coast something relies on, and apart from those, the cells on which a piece stands.
struct Anchors {
    explicit Anchors(const Scenario& scenario) {
        const auto hold = [&](auto between) {
            const auto cells = cellsOf(between);
            coasts.insert(cells.begin(), cells.end());
        };
        for (const Harbour& harbour : scenario.harbours) {
            hold(harbour.edge);
        }
        for (const FishingGround& ground : scenario.fishingGrounds) {
            hold(ground.corner);
        }
        for (const Piece& piece : scenario.pieces) {
            std::visit(Overloaded{[&](Cell cell) { occupied.insert(cell); }, hold}, piece.place);
        }
        if (scenario.pirate) {
            occupied.insert(*scenario.pirate);
        }
    }

    bool keepsTerrain(const Hex& hex) const {
        return hex.camp || hex.barbarians != 0 || hex.fish || hex.terrain == Terrain::Lake || occupied.contains(hex.at);
    }

    std::set<Cell> coasts;
    std::set<Cell> occupied;
};

std::vector<std::size_t> unlockedHarboursIn(const Scenario& scenario, const Region& region) {
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < scenario.harbours.size(); ++index) {
        const auto cells = cellsOf(scenario.harbours[index].edge);
        const auto isLocked = [&](Cell cell) {
            const Hex* hex = scenario.hexes.find(cell);
            return hex != nullptr && hex->locked;
        };
        if ((region.contains(cells[0]) || region.contains(cells[1])) && std::ranges::none_of(cells, isLocked)) {
            found.push_back(index);
        }
    }
    return found;
}

} // namespace

bool liesIn(const Region& region, const HexMap& hexes, Corner corner) {
    return std::ranges::any_of(cellsOf(corner), [&](Cell cell) { return region.contains(cell) && hexes.isLand(cell); });
}

const Region* fogOver(const Scenario& scenario, Cell cell) {
    for (const Shared<Region>& region : scenario.regions) {
        if (region->fog && region->contains(cell)) {
            const Hex* hex = scenario.hexes.find(cell);
            return hex != nullptr && !hex->locked ? &*region : nullptr;
        }
    }
    return nullptr;
}

Scenario veiled(Scenario scenario) {
    for (const Shared<Region>& region : scenario.regions) {
        for (const Cell cell : region->fog ? std::span(region->cells) : std::span<const Cell>()) {
            if (fogOver(scenario, cell) != nullptr) {
                scenario.hexes.put({cell});
            }
        }
    }
    return scenario;
}

bool regionsAllowBuilding(const Scenario& scenario, Corner corner) {
    return std::ranges::all_of(scenario.regions, [&](const Shared<Region>& region) {
        return region->takesBuildings || !liesIn(*region, scenario.hexes, corner);
    });
}

bool regionsAllowRobber(const Scenario& scenario, Cell cell) {
    return std::ranges::all_of(
        scenario.regions, [&](const Shared<Region>& region) { return region->takesRobber || !region->contains(cell); });
}

bool regionsLetPay(const Scenario& scenario, Cell cell) {
    return std::ranges::all_of(scenario.regions,
                               [&](const Shared<Region>& region) { return region->pays || !region->contains(cell); });
}

bool regionsAllowStart(const Scenario& scenario, Corner corner) {
    if (!regionsAllowBuilding(scenario, corner) ||
        std::ranges::any_of(cellsOf(corner), [&](Cell cell) { return fogOver(scenario, cell) != nullptr; })) {
        return false;
    }
    bool confined = false;
    bool inside = false;
    for (const Shared<Region>& region : scenario.regions) {
        if (region->start == StartRule::Only) {
            confined = true;
            inside = inside || liesIn(*region, scenario.hexes, corner);
        } else if (region->start == StartRule::Never && liesIn(*region, scenario.hexes, corner)) {
            return false;
        }
    }
    return inside || !confined;
}

std::string newRegionName(const Scenario& scenario) {
    for (std::size_t number = scenario.regions.size() + 1;; ++number) {
        std::string name = spokenWords(Text("Region {}", number));
        if (std::ranges::none_of(scenario.regions,
                                 [&](const Shared<Region>& region) { return region->name == name; })) {
            return name;
        }
    }
}

void setMembers(Region& region, const std::vector<Cell>& cells, bool inside) {
    const std::set<Cell> changed(cells.begin(), cells.end());
    std::vector<Cell> next;
    if (inside) {
        std::ranges::set_union(region.cells, changed, std::back_inserter(next));
    } else {
        std::ranges::set_difference(region.cells, changed, std::back_inserter(next));
    }
    region.cells = std::move(next);
}

PoolPlaces::PoolPlaces(const Scenario& scenario, const Region& region) : tokens(region.pool.numbers) {
    const Pool& pool = region.pool;
    const Anchors anchors(scenario);
    const bool holdsSea = region.fog || std::ranges::count(pool.hexes, Terrain::Sea, &HexKind::terrain) > 0;
    for (const Cell cell : region.cells) {
        const Hex* hex = scenario.hexes.find(cell);
        if (hex == nullptr || hex->locked) {
            continue;
        }
        const bool mayChange = isLand(hex->terrain) || (holdsSea && !anchors.coasts.contains(cell));
        if (!pool.hexes.empty() && mayChange && !anchors.keepsTerrain(*hex)) {
            hexes.push_back(cell);
            if (pool.numbers.empty() && workingNumber(*hex)) {
                tokens.push_back(*hex->number);
            }
        } else if (!pool.numbers.empty() && takesNumber(hex->terrain)) {
            numbered.push_back(cell);
        }
    }
    dry = hexes.size() -
          std::ranges::stable_partition(hexes, [&](Cell cell) { return anchors.coasts.contains(cell); }).size();
    if (!pool.harbours.empty()) {
        harbours = unlockedHarboursIn(scenario, region);
    }
}

Pool poolAsDrawn(const Scenario& scenario, const Region& region) {
    Region probe = region;
    probe.pool = {{{Terrain::Sea}}, {Number()}, {Trade::Any}};
    const PoolPlaces places(scenario, probe);
    Pool pool;
    for (const std::vector<Cell>* cells : {&places.hexes, &places.numbered}) {
        for (const Cell cell : *cells) {
            const Hex& hex = *scenario.hexes.find(cell);
            if (cells == &places.hexes) {
                pool.hexes.push_back(hex.kind());
            }
            if (workingNumber(hex)) {
                pool.numbers.push_back(*hex.number);
            }
        }
    }
    for (const std::size_t harbour : places.harbours) {
        pool.harbours.push_back(scenario.harbours[harbour].trade);
    }
    std::ranges::stable_sort(pool.hexes, {}, &HexKind::terrain);
    std::ranges::sort(pool.numbers);
    std::ranges::sort(pool.harbours);
    return pool;
}

} // namespace tilewright::catan
