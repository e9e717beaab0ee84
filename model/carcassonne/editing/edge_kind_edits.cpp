#include "model/carcassonne/editing/edge_kind_edits.h"

#include "model/carcassonne/editing/drawing.h"
#include "model/carcassonne/editing/ids.h"

#include <algorithm>

namespace tilewright::carcassonne {
namespace {

constexpr std::string_view namelessEdge = "edge";

std::string freshEdgeId(const Scenario& scenario, const std::string& name) {
    return idFrom(name, namelessEdge, [&](const std::string& id) { return findEdgeKind(scenario, id) != nullptr; });
}

/// Calls `change(tile, index)` for each own edge, from a tile's last feature to its first.
void editOwnEdges(Scenario& scenario, const auto& change) {
    for (Shared<Tile>& tile : scenario.tiles) {
        for (std::size_t index = tile->features.size(); index-- > 0;) {
            if (index < tile->features.size() && tile->features[index].own) {
                tile.edit([&](Tile& next) { change(next, index); });
            }
        }
    }
}

} // namespace

const Shared<EdgeKind>* findEdgeKind(const Scenario& scenario, std::string_view id) {
    const auto found = std::ranges::find_if(scenario.edgeKinds, [&](const auto& kind) { return kind->id == id; });
    return found == scenario.edgeKinds.end() ? nullptr : &*found;
}

void bindEdgeKinds(Scenario& scenario) {
    editOwnEdges(scenario, [&](Tile& tile, std::size_t index) {
        if (const Shared<EdgeKind>* listed = findEdgeKind(scenario, tile.features[index].ownId())) {
            tile.features[index].own = *listed;
        }
    });
}

void adoptEdgeKinds(Scenario& scenario, const Tile& tile) {
    for (const Feature& feature : tile.features) {
        if (feature.own && findEdgeKind(scenario, feature.ownId()) == nullptr) {
            scenario.edgeKinds.push_back(*feature.own);
        }
    }
}

void addEdgeKind(Scenario& scenario, const std::string& name) {
    scenario.edgeKinds.emplace_back(
        EdgeKind{.id = freshEdgeId(scenario, name), .name = name, .points = PointsPerTile()});
}

void redefineEdgeKind(Scenario& scenario, std::size_t index, EdgeKind kind) {
    const Shared<EdgeKind> old = scenario.edgeKinds[index];
    if (isIdFrom(old->id, old->name, namelessEdge) && !isIdFrom(old->id, kind.name, namelessEdge)) {
        kind.id = freshEdgeId(scenario, kind.name);
    }
    scenario.edgeKinds[index] = std::move(kind);
    editOwnEdges(scenario, [&](Tile& tile, std::size_t feature) {
        if (tile.features[feature].ownId() == old->id) {
            tile.features[feature].own = scenario.edgeKinds[index];
        }
    });
}

void removeEdgeKind(Scenario& scenario, std::size_t index) {
    const std::string id = scenario.edgeKinds[index]->id;
    scenario.edgeKinds.erase(scenario.edgeKinds.begin() + static_cast<std::ptrdiff_t>(index));
    if (findEdgeKind(scenario, id) == nullptr) {
        editOwnEdges(scenario, [&](Tile& tile, std::size_t feature) {
            if (tile.features[feature].ownId() == id) {
                removeFeature(tile, feature);
            }
        });
    }
    bindEdgeKinds(scenario);
}

} // namespace tilewright::carcassonne
