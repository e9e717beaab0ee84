#include "model/catan/editing/clip.h"

#include "model/catan/editing/marking.h"
#include "model/catan/own_terrains.h"
#include "model/catan/regions.h"
#include "model/common/overloaded.h"

#include <algorithm>

namespace tilewright::catan {
namespace {

/// Calls `visit(member, placeOf)` for each list of things that stand on the map.
void forEachList(const auto& visit) {
    visit(&Scenario::harbours, &Harbour::edge);
    visit(&Scenario::fishingGrounds, &FishingGround::corner);
    visit(&Scenario::pieces, &Piece::place);
    visit(&Scenario::noStart, std::identity());
    visit(&Scenario::markers, &Marker::place);
    visit(&Scenario::labels, &Label::place);
}

constexpr std::array figures{&Scenario::robber, &Scenario::pirate};

bool goesWith(const Place& place, const HexMap& hexes, const Cells& cells) {
    const auto isTaken = [&](Cell cell) { return cells.contains(cell); };
    const auto isLandThatStays = [&](Cell cell) { return hexes.isLand(cell) && !isTaken(cell); };
    return std::visit(Overloaded{isTaken,
                                 [&](auto between) {
                                     return std::ranges::any_of(cellsOf(between), isTaken) &&
                                            std::ranges::none_of(cellsOf(between), isLandThatStays);
                                 }},
                      place);
}

/// Keeps the things for which `goesWith` gives `wanted`.
void keepThings(Scenario& scenario, const HexMap& hexes, const Cells& cells, bool wanted) {
    forEachList([&](auto list, auto placeOf) {
        std::erase_if(scenario.*list,
                      [&](const auto& thing) { return goesWith(std::invoke(placeOf, thing), hexes, cells) != wanted; });
    });
    for (const auto figure : figures) {
        if (scenario.*figure && cells.contains(*(scenario.*figure)) != wanted) {
            (scenario.*figure).reset();
        }
    }
}

/// The clip's cells join the region of the same name, which is made if there is none.
void pasteRegions(Scenario& scenario, const Scenario& clip) {
    for (const Shared<Region>& part : clip.regions) {
        const auto known =
            std::ranges::find(scenario.regions, part->name, [](const Shared<Region>& region) { return region->name; });
        if (known == scenario.regions.end()) {
            scenario.regions.push_back(part);
        } else {
            known->edit([&](Region& region) { setMembers(region, part->cells, true); });
        }
    }
}

void pasteTerrains(Scenario& scenario, const Scenario& clip) {
    for (const Shared<OwnTerrain>& terrain : clip.terrains) {
        if (std::ranges::none_of(scenario.terrains,
                                 [&](const auto& known) { return folded(known->id) == folded(terrain->id); })) {
            scenario.terrains.push_back(terrain);
        }
    }
    if (!clip.terrains.empty()) {
        bindTerrains(scenario);
    }
}

bool liesInSea(const HexMap& hexes, const Cells& cells) {
    const Cells border = borderOf(cells);
    return std::ranges::count_if(border, [&](Cell cell) { return hexes.is(cell, Terrain::Sea); }) >
           std::ranges::count_if(border, [&](Cell cell) { return hexes.find(cell) == nullptr; });
}

} // namespace

Scenario copyOf(const Scenario& scenario, const Cells& cells) {
    Scenario clip;
    forEachList([&](auto list, auto) { clip.*list = scenario.*list; });
    clip.robber = scenario.robber;
    clip.pirate = scenario.pirate;
    keepThings(clip, scenario.hexes, cells, true);
    copyThings(clip, scenario);
    std::vector<Hex> hexes;
    for (const Cell cell : cells) {
        if (const Hex* hex = scenario.hexes.find(cell)) {
            hexes.push_back(*hex);
            if (hex->own && std::ranges::count(clip.terrains, *hex->own) == 0) {
                clip.terrains.push_back(*hex->own);
            }
        }
    }
    // A pool fits its whole region, so a part goes without it.
    for (const Shared<Region>& region : scenario.regions) {
        Region part = *region;
        part.cells.clear();
        part.pool = {};
        part.fog = false;
        part.reward = FogReward::Yield;
        std::ranges::set_intersection(region->cells, cells, std::back_inserter(part.cells));
        if (!part.cells.empty()) {
            clip.regions.emplace_back(std::move(part));
        }
    }
    clip.hexes = HexMap(std::move(hexes));
    return clip;
}

void remove(Scenario& scenario, const Cells& cells) {
    keepThings(scenario, scenario.hexes, cells, false);
    for (const Cell cell : cells) {
        scenario.hexes.erase(cell);
    }
    for (Shared<Region>& region : scenario.regions) {
        if (std::ranges::any_of(cells, [&](Cell cell) { return region->contains(cell); })) {
            region.edit([&](Region& edited) { setMembers(edited, {cells.begin(), cells.end()}, false); });
        }
    }
}

Scenario moved(Scenario clip, const Motion& motion) {
    std::vector<Hex> hexes(clip.hexes.begin(), clip.hexes.end());
    for (Hex& hex : hexes) {
        hex.at = motion(hex.at);
        hex.cornerOne = hex.terrain == Terrain::Volcano ? motion(hex.cornerOne) : hex.cornerOne;
    }
    clip.hexes = HexMap(std::move(hexes));
    for (Shared<Region>& region : clip.regions) {
        region.edit([&](Region& edited) {
            std::ranges::transform(edited.cells, edited.cells.begin(), motion);
            std::ranges::sort(edited.cells);
        });
    }
    forEachList([&](auto list, auto placeOf) {
        for (auto& thing : clip.*list) {
            auto& place = std::invoke(placeOf, thing);
            place = motion(place);
        }
    });
    for (const auto figure : figures) {
        if (clip.*figure) {
            clip.*figure = motion(*(clip.*figure));
        }
    }
    return clip;
}

Cells withoutLocked(const HexMap& hexes, Cells cells) {
    std::erase_if(cells, [&](Cell cell) {
        const Hex* hex = hexes.find(cell);
        return hex != nullptr && hex->locked;
    });
    return cells;
}

void paste(Scenario& scenario, const Scenario& clip) {
    const Cells cells = withoutLocked(scenario.hexes, cellsIn(clip.hexes));
    Scenario landing = copyOf(clip, cells);
    // What stood only by the covered land goes with it.
    Cells coveredLand = cells;
    std::erase_if(coveredLand, [&](Cell cell) { return !scenario.hexes.isLand(cell); });
    remove(scenario, coveredLand);
    for (const Hex& hex : landing.hexes) {
        scenario.hexes.put(hex);
    }
    pasteTerrains(scenario, landing);
    pasteRegions(scenario, landing);
    receiveThings(scenario, landing);
    forEachList([&](auto list, auto placeOf) {
        std::set<Place> taken;
        for (const auto& thing : landing.*list) {
            taken.insert(std::invoke(placeOf, thing));
        }
        std::erase_if(scenario.*list, [&](const auto& thing) { return taken.contains(std::invoke(placeOf, thing)); });
        std::ranges::copy(landing.*list, std::back_inserter(scenario.*list));
    });
    // There is only one of each, so a copy of the robber yields to the original.
    for (const auto figure : figures) {
        if (!(scenario.*figure)) {
            scenario.*figure = landing.*figure;
        }
    }
}

FloatingClip::FloatingClip(Scenario ground, Scenario clip)
    : ground_(std::move(ground)), clip_(std::move(clip)), pivot_(middleOf(cellsIn(clip_.hexes))) {}

FloatingClip FloatingClip::lifted(const Scenario& scenario, const Cells& cells) {
    const Cells movable = withoutLocked(scenario.hexes, cells);
    Scenario clip = copyOf(scenario, movable);
    Scenario ground = scenario;
    remove(ground, movable);
    if (liesInSea(scenario.hexes, movable)) {
        for (const Hex& hex : clip.hexes) {
            ground.hexes.put({hex.at, Terrain::Sea});
        }
    }
    return {std::move(ground), std::move(clip)};
}

Cells FloatingClip::cells() const {
    Cells cells;
    for (const Hex& hex : clip_.hexes) {
        cells.insert(motion_(hex.at));
    }
    return withoutLocked(ground_.hexes, std::move(cells));
}

Scenario FloatingClip::landed() const {
    Scenario result = ground_;
    paste(result, moved(clip_, motion_));
    return result;
}

} // namespace tilewright::catan
