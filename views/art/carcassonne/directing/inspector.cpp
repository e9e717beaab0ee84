#include "views/art/carcassonne/directing/inspector.h"

#include "model/common/per_thread.h"
#include "views/art/carcassonne/plan/tethers.h"

#include <QCache>

namespace tilewright::art {

carcassonne::ArtFlaws inspectArt(const carcassonne::Tile& tile) {
    struct Inspected {
        carcassonne::Tile tile;
        carcassonne::ArtFlaws flaws;
    };
    // Every tile is checked after every edit. The address is only a hint, which the copy confirms.
    constexpr qsizetype keptTiles = 4096;
    auto& kept = perThread([] { return QCache<const carcassonne::Tile*, Inspected>(keptTiles); });
    if (const Inspected* known = kept.object(&tile); known != nullptr && known->tile == tile) {
        return known->flaws;
    }
    const tiles::Plan plan = tiles::planOf(tile, {});
    carcassonne::ArtFlaws flaws{.straightened = plan.straightened};
    for (std::size_t index = 0; tile.direction && index < (*tile.direction)->marks.size(); ++index) {
        if (!standsByItsFeature(plan, (*tile.direction)->marks[index])) {
            flaws.strays.push_back(index);
        }
    }
    kept.insert(&tile, new Inspected{tile, flaws});
    return flaws;
}

} // namespace tilewright::art
