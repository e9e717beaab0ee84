#include "model/carcassonne/checks/tile_checks.h"
#include "model/carcassonne/editing/drawing.h"
#include "model/carcassonne/editing/set_edits.h"
#include "model/carcassonne/modules/return_of_the_king/return_of_the_king.h"

#include <algorithm>

namespace tilewright::carcassonne::king {
namespace {

constexpr Rule pairIncomplete{"pair-incomplete", Severity::Error,
                              "The first half reserves a cell that only its own second half can fill."};
constexpr Rule pairOpenSide{"pair-open-side", Severity::Error, "The halves are joined open side to open side."};
constexpr Rule eyeWithoutQuests{"eye-without-quests", Severity::Warning,
                                "Only a quest tile moves the Eye, so followers in the tower would never act."};
constexpr Rule pathsCount{"paths-count", Severity::Warning, "The Paths of the Dead lead from one door to one other."};

Sides openSidesOf(const Tile& tile) {
    Sides open;
    for (const Feature& feature : tile.features) {
        open = feature.kind == FeatureKind::Join ? open | feature.sides : open;
    }
    return open;
}

void offerOtherHalf(const TileReport& report, Text message) {
    report.add(pairIncomplete, std::move(message))
        .fixedBy(Text("Add the other half"), [library = report.subject().library, tile = report.position()](
                                                 Scenario& next) { completePair(next, library, tile); });
}

void checkPartner(const TileReport& report) {
    const Tile& tile = report.tile();
    const AvailableTile* found = report.subject().find(*tile.pair);
    if (found == nullptr || tile.pair == tile.id) {
        offerOtherHalf(report, found == nullptr ? Text("the other half of “{}”, “{}”, is missing", tile, *tile.pair)
                                                : Text("“{}” names itself as its other half", tile));
        return;
    }
    const Tile& other = *found->tile;
    const auto otherPosition = static_cast<std::size_t>(found - report.subject().tiles.data());
    if (other.pair != tile.id) {
        Problem<Scenario>& problem =
            report.add(pairIncomplete, Text("“{}” names “{}” as its other half, but is not named back", tile, other));
        if (found->set == nullptr && !other.pair) {
            problem.at(other.id).fixedBy(Text("Pair them"), [otherPosition, id = tile.id](Scenario& next) {
                next.tiles.at(otherPosition).edit([&](Tile& half) { half.pair = id; });
            });
        }
    } else if (other.count != tile.count &&
               (otherPosition < report.position() || (found->set != nullptr && found->origin == nullptr))) {
        report
            .add(pairIncomplete,
                 Text("the set has {} of “{}” but {} of its other half, “{}”", tile.count, tile, other.count, other))
            .at(other.id)
            .fixedBy(Text("Make it {} of each", other.count),
                     report.editing([count = other.count](Tile& next) { next.count = count; }));
    }
}

/// The side that should be open: one that is already, or else the one that faces the other half's.
Side bestOpenSide(const TileReport& report) {
    const Sides open = openSidesOf(report.tile());
    const AvailableTile* other = report.subject().find(*report.tile().pair);
    const Sides facing = other == nullptr ? Sides() : turned(openSidesOf(*other->tile), Rotation::Half);
    for (const Sides sides : {open & facing, open, facing}) {
        if (!sides.empty()) {
            return sides.front();
        }
    }
    return Side::E;
}

void checkOpenSide(const TileReport& report) {
    const Sides open = openSidesOf(report.tile());
    if (open.size() == 1) {
        return;
    }
    const Side best = bestOpenSide(report);
    report
        .add(pairOpenSide, open.empty() ? Text("“{}” is half of a pair, but has no open side", report.tile())
                                        : Text("“{}” has {} open sides instead of one", report.tile(), open.size()))
        .fixedBy(Text("Open only the {} side", best), report.editing([open, best](Tile& next) {
            for (const Side side : open | Sides{best}) {
                setSide(next, side, side == best ? FeatureKind::Join : FeatureKind::Wall);
            }
        }));
}

void checkEye(const Subject& subject, Problems<Scenario>& problems) {
    const auto& tiles = subject.preparation.tiles;
    const auto half =
        std::ranges::find_if(tiles, [](const PreparedTile& one) { return one.count > 0 && one.tile->pair; });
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

void checkHalf(const TileReport& report) {
    const Tile& tile = report.tile();
    const auto namesIt = [&](const AvailableTile& one) { return one.tile->pair == tile.id; };
    if (tile.pair) {
        checkPartner(report);
        checkOpenSide(report);
    } else if (!openSidesOf(tile).empty() && std::ranges::none_of(report.subject().tiles, namesIt)) {
        offerOtherHalf(report, Text("“{}” has an open side, but no other half", tile));
    }
}

void checkSet(const Subject& subject, Problems<Scenario>& problems) {
    checkEye(subject, problems);
    checkPaths(subject, problems);
}

} // namespace tilewright::carcassonne::king
