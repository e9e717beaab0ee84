#pragma once

#include "views/art/catan/sprite.h"
#include "views/panels/icons.h"

namespace tilewright::views {

inline QIcon spriteIcon(const art::Sprite& sprite) {
    return paintedIcon(boundsOf(sprite), [sprite](QPainter& painter) { draw(painter, sprite); });
}

} // namespace tilewright::views
