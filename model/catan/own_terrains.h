#pragma once

#include "model/catan/scenario.h"
#include "model/common/text.h"

/// Keeps the hexes and pools that use the designer's own terrains in step with the scenario's list of them.
namespace tilewright::catan {

/// The built-in terrains, and then the scenario's own.
std::vector<HexKind> hexKindsOf(const Scenario& scenario);

/// What people call it.
Text nameOfKind(const HexKind& kind);

/// Points every use at the listed terrain with its id. A use of an unlisted one becomes the terrain that it played
/// as, and its id is returned.
std::vector<std::string> bindTerrains(Scenario& scenario);

/// An id made from a name, that no terrain has yet.
std::string newTerrainId(const Scenario& scenario, std::string_view name);

/// Changes one of the scenario's terrains wherever it is used. Hexes gain or lose their number as it now needs.
void redefineTerrain(Scenario& scenario, std::size_t index, const OwnTerrain& terrain);

} // namespace tilewright::catan
