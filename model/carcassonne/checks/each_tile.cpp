#include "model/carcassonne/checks/tile_checks.h"
#include "model/carcassonne/modules/modules.h"

#include <set>

namespace tilewright::carcassonne {
namespace {

void checkTile(const TileReport& report) {
    for (TileCheck* run : {checkFeatures, checkMarks, checkOwnEdges, checkPicture, checkArt}) {
        run(report);
    }
    callEveryModule(&RuleModule::checkTile, report);
}

/// Its problems name their line in the other file, are waived as they are there, and can be mended only there.
void checkTileOfFile(const Subject& subject, Problems<Scenario>& problems, std::size_t position) {
    const AvailableTile& each = subject.tiles[position];
    Problems<Scenario> found;
    checkTile(TileReport(subject, found, position));
    for (Problem<Scenario>& theirs : std::move(found).finish({.waivers = each.set->waivers})) {
        Problem<Scenario>& ours = problems.add(theirs.rule, Text("in {}, {}", *each.origin, theirs.message));
        ours.on(subject.itemOf(position));
        ours.places = std::move(theirs.places);
        ours.waived = std::move(theirs.waived);
    }
}

} // namespace

// The bundled sets are known to be sound.
void checkEachTile(const Subject& subject, Problems<Scenario>& problems) {
    std::set<const Origin*> checked;
    for (std::size_t position = 0; position < subject.tiles.size(); ++position) {
        const AvailableTile& each = subject.tiles[position];
        if (each.set == nullptr) {
            checkTile(TileReport(subject, problems, position));
        } else if (each.origin != nullptr && checked.insert(each.origin).second) {
            checkTileOfFile(subject, problems, position);
        }
    }
}

} // namespace tilewright::carcassonne
