#pragma once

#include "model/document/property.h"

/// The groups of the property panel in which the designer adds to a Catan map.
namespace tilewright::views {

class MapPage;

Property priceProperties(MapPage& page);
Property regionProperties(MapPage& page);
Property terrainProperties(MapPage& page);
Property setUpProperties(MapPage& page);

} // namespace tilewright::views
