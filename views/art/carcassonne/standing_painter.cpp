#include "views/art/carcassonne/standing_painter.h"

#include "views/art/emblem.h"

#include <algorithm>

namespace tilewright::art::tiles {

void drawStanding(const Brushwork& brush, const Standing& standing) {
    if (!standing.isPosed() && standing.picture == nullptr) {
        brush.stand(*standing.figure, standing.at, standing.scale);
        return;
    }
    // Such a figure is staged with its shadow inside the tile, so nothing has to be cut.
    const PainterScope scope(brush.painter());
    brush.painter().setWorldTransform(standing.pose(), true);
    brush.place(*standing.figure, standing.at, standing.scale);
    if (standing.picture != nullptr) {
        drawEmblem(brush.painter(), {.picture = *standing.picture}, standing.placed(standing.figure->bounds),
                   brush.lowInk());
    }
}

void drawFromTheBack(const Brushwork& brush, std::vector<Standing> all) {
    std::ranges::stable_sort(all, {}, [](const Standing& each) { return each.at.y(); });
    for (const Standing& each : all) {
        drawStanding(brush, each);
    }
}

} // namespace tilewright::art::tiles
