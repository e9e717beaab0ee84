#pragma once

#include "views/carcassonne/carcassonne_page.h"

namespace tilewright::views {

/// The property panel's group for some of the scenario's own tiles, of which there must be one at least.
Property tileProperties(CarcassonnePage& page, const std::vector<std::size_t>& tiles);

/// A row for each of the scenario's own, in its order, and then a button that adds one.
std::vector<Property> symbolProperties(CarcassonnePage& page);
std::vector<Property> edgeProperties(CarcassonnePage& page);

Property backProperties(CarcassonnePage& page);

/// Asks for a picture, unless `path` names one, and for its crop. No tile means the back.
void choosePictureFor(CarcassonnePage& page, std::optional<std::size_t> tile, const QString& path = {});

} // namespace tilewright::views
