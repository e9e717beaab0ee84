#pragma once

#include "model/carcassonne/scenario.h"

/// Keeps the tiles that show the designer's own edges in step with the scenario's list of them.
namespace tilewright::carcassonne {

/// Null if the scenario lists none with this id.
const Shared<EdgeKind>* findEdgeKind(const Scenario& scenario, std::string_view id);

/// Points every use on the scenario's own tiles at the listed kind with its id, if there is one.
void bindEdgeKinds(Scenario& scenario);

/// Lists the kinds that a tile from elsewhere shows.
void adoptEdgeKinds(Scenario& scenario, const Tile& tile);

/// A forest that scores as a city does.
void addEdgeKind(Scenario& scenario, const std::string& name);

/// Changes a kind wherever it is used. Its id follows a new name, as long as it was made from the old one.
void redefineEdgeKind(Scenario& scenario, std::size_t index, EdgeKind kind);

/// Its sides become field.
void removeEdgeKind(Scenario& scenario, std::size_t index);

} // namespace tilewright::carcassonne
