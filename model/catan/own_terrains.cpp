#include "model/catan/own_terrains.h"

#include "model/catan/numbers.h"

#include <cctype>

namespace tilewright::catan {
namespace {

/// Calls `change` for each hex and each pooled hex that is of an own terrain.
void forEachOwnKind(Scenario& scenario, const std::function<void(HexKind&)>& change) {
    const auto inHexes = [&](HexMap& map) {
        if (std::ranges::none_of(map, [](const Hex& hex) { return hex.own.has_value(); })) {
            return;
        }
        std::vector<Hex> hexes(map.begin(), map.end());
        for (Hex& hex : hexes) {
            if (HexKind kind = hex.kind(); kind.own) {
                change(kind);
                hex.setKind(kind);
            }
        }
        map = HexMap(std::move(hexes));
    };
    const auto inPool = [&](Region& region) {
        for (HexKind& kind : region.pool.hexes) {
            if (kind.own) {
                change(kind);
            }
        }
    };
    const auto inRegions = [&](std::vector<Shared<Region>>& regions) {
        for (Shared<Region>& region : regions) {
            region.edit(inPool);
        }
    };
    inHexes(scenario.hexes);
    inRegions(scenario.regions);
    for (SetUp& setUp : scenario.setUps) {
        inHexes(setUp.hexes);
        if (setUp.regions) {
            inRegions(*setUp.regions);
        }
    }
}

const Shared<OwnTerrain>* terrainWithId(const Scenario& scenario, std::string_view id) {
    const auto found = std::ranges::find(scenario.terrains, folded(id),
                                         [](const Shared<OwnTerrain>& terrain) { return folded(terrain->id); });
    return found == scenario.terrains.end() ? nullptr : &*found;
}

void fitNumbers(HexMap& hexes, const Shared<OwnTerrain>& terrain) {
    Scenario map;
    map.hexes = hexes;
    for (const Hex& hex : hexes) {
        if (hex.own == terrain && takesNumber(hex.terrain) != hex.number.has_value()) {
            const auto number = hex.number ? std::nullopt : std::optional(suggestNumber(map, hex.at));
            map.hexes.edit(hex.at, [&](Hex& edited) { edited.number = number; });
        }
    }
    hexes = map.hexes;
}

} // namespace

std::vector<HexKind> hexKindsOf(const Scenario& scenario) {
    std::vector<HexKind> kinds;
    for (const Terrain terrain : every<Terrain>) {
        kinds.push_back({terrain});
    }
    for (const Shared<OwnTerrain>& own : scenario.terrains) {
        kinds.push_back({own->playsAs, own});
    }
    return kinds;
}

Text nameOfKind(const HexKind& kind) {
    return kind.own ? Text::own((*kind.own)->title()) : Text("{}", kind.terrain);
}

std::vector<std::string> bindTerrains(Scenario& scenario) {
    std::vector<std::string> unlisted;
    forEachOwnKind(scenario, [&](HexKind& kind) {
        if (const Shared<OwnTerrain>* listed = terrainWithId(scenario, (*kind.own)->id)) {
            kind = {(*listed)->playsAs, *listed};
        } else {
            unlisted.push_back((*kind.own)->id);
            kind.own.reset();
        }
    });
    return unlisted;
}

std::string newTerrainId(const Scenario& scenario, std::string_view name) {
    std::string stem = folded(name);
    std::ranges::replace_if(stem, [](unsigned char sign) { return sign < 128 && std::isalnum(sign) == 0; }, '-');
    std::string id = stem = stem.empty() ? "terrain" : stem;
    for (int number = 2; parseWord<Terrain>(id) || terrainWithId(scenario, id) != nullptr; ++number) {
        id = stem + '-' + std::to_string(number);
    }
    return id;
}

void redefineTerrain(Scenario& scenario, std::size_t index, const OwnTerrain& terrain) {
    const Shared<OwnTerrain> old = std::exchange(scenario.terrains[index], terrain);
    const Shared<OwnTerrain> now = scenario.terrains[index];
    forEachOwnKind(scenario, [&](HexKind& kind) {
        if (kind.own == old) {
            kind = {now->playsAs, now};
        }
    });
    if (takesNumber(old->playsAs) != takesNumber(now->playsAs)) {
        fitNumbers(scenario.hexes, now);
        for (SetUp& setUp : scenario.setUps) {
            fitNumbers(setUp.hexes, now);
        }
    }
}

} // namespace tilewright::catan
