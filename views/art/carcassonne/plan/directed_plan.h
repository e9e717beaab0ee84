#pragma once

#include "model/carcassonne/direction.h"
#include "views/art/carcassonne/plan/plan.h"

namespace tilewright::art::tiles {

inline QPointF inMillimetres(carcassonne::Tenths point) {
    return QPointF(point.x, point.y) / 10;
}

inline carcassonne::Tenths inTenths(QPointF point) {
    return {qRound(point.x() * 10), qRound(point.y() * 10)};
}

/// All copies of a directed tile have the same ground, however they are turned.
Plan directedPlanOf(const carcassonne::Tile& tile, const TileLook& look, carcassonne::Props shunned);

} // namespace tilewright::art::tiles
