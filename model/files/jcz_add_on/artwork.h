#pragma once

#include "model/files/jcz_add_on/add_on.h"
#include "model/files/jcz_tiles/element.h"

#include <QJsonObject>

namespace tilewright::files::jcz {

/// The shape and figure point of all that the tile's XML has, under the keys by which the client asks for them.
QJsonObject featuresOf(const Element& written, const carcassonne::Tile& tile, const TilePortrait& portrait);

} // namespace tilewright::files::jcz
