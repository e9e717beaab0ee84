#include "model/carcassonne/checks/tile_checks.h"
#include "model/carcassonne/editing/drawing.h"
#include "model/carcassonne/editing/set_edits.h"
#include "model/carcassonne/modules/arrows_and_pairs/arrows_and_pairs.h"

#include <algorithm>

namespace tilewright::carcassonne::arrows {
namespace {

constexpr Rule pairIncomplete{"pair-incomplete", Severity::Error,
                              "The first half reserves a cell that only its own second half can fill."};
constexpr Rule pairOpenSide{"pair-open-side", Severity::Error, "The halves are joined open side to open side."};
constexpr Rule pairDiffers{"pair-differs", Severity::Error,
                           "Both halves make one thing, with one name, text and look."};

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

/// Reported once, on a half that says what the pair is.
void checkAgreement(const TileReport& report) {
    const Tile& tile = report.tile();
    const AvailableTile* found = report.subject().find(*tile.pair);
    if (found == nullptr || !tile.ownPair || found->tile->pair != tile.id || found->tile->ownPair == tile.ownPair) {
        return;
    }
    const Tile& other = *found->tile;
    if (other.ownPair && other.id < tile.id) {
        return;
    }
    Problem<Scenario>& problem =
        report
            .add(pairDiffers, Text(other.ownPair ? "“{}” and its other half, “{}”, differ in their own_pair"
                                                 : "“{}” has an own_pair, but its other half, “{}”, has none",
                                   tile, other))
            .at(other.id);
    if (found->set == nullptr) {
        const auto position = static_cast<std::size_t>(found - report.subject().tiles.data());
        problem.fixedBy(Text("Copy it from “{}”", tile),
                        [position, own = tile.ownPair](Scenario& next) { setOwnPair(next, position, own); });
    }
}

} // namespace

void checkHalf(const TileReport& report) {
    const Tile& tile = report.tile();
    const auto namesIt = [&](const AvailableTile& one) { return one.tile->pair == tile.id; };
    if (tile.pair) {
        checkPartner(report);
        checkOpenSide(report);
        checkAgreement(report);
    } else if ((tile.ownPair || !openSidesOf(tile).empty()) && std::ranges::none_of(report.subject().tiles, namesIt)) {
        offerOtherHalf(report, Text(tile.ownPair ? "“{}” has an own_pair, but no other half"
                                                 : "“{}” has an open side, but no other half",
                                    tile));
    }
}

} // namespace tilewright::carcassonne::arrows
