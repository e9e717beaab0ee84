#pragma once

#include "model/document/property.h"

/// The rows in which the designer adds to a Catan map.
namespace tilewright::views {

class MapPage;

std::vector<Property> priceProperties(MapPage& page);
std::vector<Property> regionProperties(MapPage& page);
std::vector<Property> terrainProperties(MapPage& page);
std::vector<Property> setUpProperties(MapPage& page);

Property regionRow(MapPage& page, std::size_t region);
Property terrainRow(MapPage& page, std::size_t terrain);

} // namespace tilewright::views
