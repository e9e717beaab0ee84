#include "model/carcassonne/library.h"

#include <algorithm>
#include <set>

namespace tilewright::carcassonne {

const TileSet* Library::find(const SetName& name) const {
    const auto found = std::ranges::find(sets, name, &TileSet::name);
    return found == sets.end() ? nullptr : &*found;
}

std::vector<const TileSet*> setsOf(const Scenario& scenario, const Library& library) {
    std::vector<const TileSet*> sets;
    std::set<SetName> seen(scenario.sets.begin(), scenario.sets.end());
    const std::function<void(const SetName&)> add = [&](const SetName& name) {
        if (const TileSet* set = library.find(name)) {
            for (const SetName& brought : set->brings) {
                if (seen.insert(brought).second) {
                    add(brought);
                }
            }
            sets.push_back(set);
        }
    };
    std::ranges::for_each(scenario.sets, add);
    return sets;
}

std::vector<Symbol> availableSymbols(const Scenario& scenario, const Library& library) {
    std::vector<Symbol> symbols = scenario.symbols;
    const auto add = [&](const Symbol& symbol) {
        if (std::ranges::find(symbols, symbol.id, &Symbol::id) == symbols.end()) {
            symbols.push_back(symbol);
        }
    };
    const auto addFeatures = [&](const rules::OwnRules& own) {
        for (const Shared<rules::Thing>& thing : own.things) {
            if (thing->nature == rules::Nature::Feature && thing->edge.empty() && !parseWord<Mark>(thing->id)) {
                add({.id = {thing->id}, .name = thing->name, .feature = std::nullopt, .emblem = thing->emblem});
            }
        }
    };
    addFeatures(scenario.own);
    for (const TileSet* set : setsOf(scenario, library)) {
        std::ranges::for_each(set->symbols, add);
        addFeatures(set->own);
    }
    return symbols;
}

std::vector<Shared<EdgeKind>> edgeKindsOn(std::span<const AvailableTile> tiles) {
    std::vector<Shared<EdgeKind>> kinds;
    std::set<std::string_view> ids;
    for (const AvailableTile& each : tiles) {
        for (const Feature& feature : each.tile->features) {
            if (feature.own && ids.insert(feature.ownId()).second) {
                kinds.push_back(*feature.own);
            }
        }
    }
    return kinds;
}

std::vector<AvailableTile> availableTiles(const Scenario& scenario, const Library& library) {
    std::vector<AvailableTile> tiles;
    for (const Shared<Tile>& tile : scenario.tiles) {
        tiles.push_back({tile});
    }
    for (const TileSet* set : setsOf(scenario, library)) {
        for (std::size_t index = 0; index < set->tiles.size(); ++index) {
            tiles.push_back({set->tiles[index], set, index < set->origins.size() ? &set->origins[index] : nullptr});
        }
    }
    return tiles;
}

} // namespace tilewright::carcassonne
