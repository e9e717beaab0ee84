#include "model/carcassonne/checks/tile_checks.h"
#include "model/carcassonne/modules/return_of_the_king/return_of_the_king.h"

#include <algorithm>

namespace tilewright::carcassonne::king {
namespace {

constexpr Rule eyeWithoutQuests{"eye-without-quests", Severity::Warning,
                                "Only a quest tile moves the Eye, so followers in the tower would never act."};
constexpr Rule pathsCount{"paths-count", Severity::Warning, "The Paths of the Dead lead from one door to one other."};

void checkEye(const Subject& subject, Problems<Scenario>& problems) {
    const auto& tiles = subject.preparation.tiles;
    const auto half = std::ranges::find_if(
        tiles, [](const PreparedTile& one) { return one.count > 0 && isHalfOfBaradDur(*one.tile); });
    const bool hasQuests =
        std::ranges::any_of(tiles, [](const PreparedTile& one) { return one.count > 0 && one.tile->quest; });
    if (half != tiles.end() && !hasQuests && playsPairs(subject.scenario)) {
        TileReport(subject, problems, static_cast<std::size_t>(half - tiles.begin()))
            .add(eyeWithoutQuests, Text("no quest tile is in play to move the Eye on “{}”", *half->tile));
    }
}

void checkPaths(const Subject& subject, Problems<Scenario>& problems) {
    const auto isDoor = [&](const PreparedTile& each) {
        return playsMark(subject.scenario, *each.tile, Mark::PathsOfTheDead);
    };
    if (const long long doors = copiesOf(subject, isDoor); doors != 0 && doors != 2) {
        const Text message = Text::counted(doors, "only {} tile has the Paths of the Dead, which need two",
                                           "{} tiles have the Paths of the Dead, which need exactly two");
        markTiles(subject, problems.add(pathsCount, message), isDoor);
    }
}

} // namespace

void checkSet(const Subject& subject, Problems<Scenario>& problems) {
    checkEye(subject, problems);
    checkPaths(subject, problems);
}

} // namespace tilewright::carcassonne::king
