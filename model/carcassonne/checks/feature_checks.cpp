#include "model/carcassonne/checks/tile_checks.h"
#include "model/carcassonne/editing/drawing.h"
#include "model/carcassonne/editing/field_edits.h"
#include "model/carcassonne/fields.h"
#include "model/carcassonne/play/tile_table.h"

namespace tilewright::carcassonne {
namespace {

constexpr Rule edgeClaimedTwice{"edge-claimed-twice", Severity::Error,
                                "A neighbour can continue only one feature on each side."};
constexpr Rule featuresCross{"features-cross", Severity::Error,
                             "Two features can cross only where one has a bridge or a passage."};
constexpr Rule featureEdges{"feature-edges", Severity::Error,
                            "A cloister stands in the middle of its tile, and everything else reaches a side."};
constexpr Rule fieldMismatch{"field-mismatch", Severity::Warning,
                             "Listed fields replace the drawn ones, so farmers would score what nobody can see."};

constexpr Rule featuresTooMany{"features-too-many", Severity::Warning,
                               "Play has room for 30 features on a tile, fields included, and ignores the rest."};

template <typename E>
Text listOf(EnumSet<E> edges) {
    std::vector<Text> names;
    for (const E edge : edges) {
        names.emplace_back("{}", edge);
    }
    return Text::list(names);
}

void checkClash(const TileReport& report, std::size_t first, std::size_t second) {
    const Tile& tile = report.tile();
    const Feature& a = tile.features[first];
    const Feature& b = tile.features[second];
    for (const Side side : a.sides & b.sides) {
        report
            .add(edgeClaimedTwice, second,
                 Text("the {} side of “{}” is claimed by both a {} and a {}", side, tile, a.kind, b.kind))
            .fixedBy(Text("Leave it to the {}", kindOn(tile, side)),
                     report.editing([side](Tile& next) { settleClaims(next, side); }));
    }
    if (const HalfSides shared = a.halves & b.halves; !shared.empty()) {
        report.add(edgeClaimedTwice, second, Text("two fields of “{}” claim the {}", tile, listOf(shared)))
            .fixedBy(Text("Work the fields out from the drawing"), report.editing(deriveFields));
    }
    if (cross(a, b) && !mayCross(a, b)) {
        report.add(featuresCross, second, Text("on “{}”, {} crosses {}", tile, describe(b), describe(a)))
            .fixedBy(Text("Add a bridge"), report.editing(bridgeCrossings));
    }
}

void checkReach(const TileReport& report, std::size_t index) {
    const Tile& tile = report.tile();
    const Feature& feature = tile.features[index];
    if (feature.kind == FeatureKind::Cloister && !feature.sides.empty()) {
        report.add(featureEdges, index, Text("the cloister of “{}” claims a side", tile))
            .fixedBy(Text("Free its sides"), report.editing([index](Tile& next) { next.features[index].sides = {}; }));
    } else if (feature.kind != FeatureKind::Cloister && feature.kind != FeatureKind::Field && feature.sides.empty()) {
        report.add(featureEdges, index, Text("a {} of “{}” reaches no side", feature.kind, tile))
            .lessenedTo(Severity::Warning)
            .fixedBy(Text("Remove the {}", feature.kind),
                     report.editing([index](Tile& next) { removeFeature(next, index); }));
    }
}

void checkRoom(const TileReport& report) {
    const Tile& tile = report.tile();
    // Fields that are worked out are never more than the half-sides.
    if (tile.features.size() + countOf<HalfSide> <= TileTable::mostParts) {
        return;
    }
    const auto parts = std::ranges::count_if(tile.features, takesFigures) + std::ssize(fieldsOf(tile));
    if (parts > TileTable::mostParts) {
        report.add(featuresTooMany,
                   Text("“{}” has {} features, and only the first {} are played", tile, parts, TileTable::mostParts));
    }
}

bool hasFieldBeside(FeatureKind kind) {
    return kind == FeatureKind::Field || kind == FeatureKind::Road || kind == FeatureKind::River;
}

void checkListedFields(const TileReport& report) {
    const Tile& tile = report.tile();
    const auto rederive = [&](Problem<Scenario>& problem) {
        problem.fixedBy(Text("Work the fields out from the drawing"), report.editing(deriveFields));
    };
    HalfSides open;
    Sides cities;
    for (const HalfSide half : every<HalfSide>) {
        open.set(half, hasFieldBeside(kindOn(tile, sideOf(half))));
        cities.set(sideOf(half), kindOn(tile, sideOf(half)) == FeatureKind::City);
    }
    HalfSides bare = open;
    for (std::size_t index = 0; index < tile.features.size(); ++index) {
        const Feature& field = tile.features[index];
        bare = bare - field.halves;
        if (const HalfSides taken = field.halves - open; !taken.empty()) {
            const Side side = sideOf(taken.front());
            rederive(report.add(
                edgeClaimedTwice, index,
                Text("the {} side of “{}” is claimed by both a {} and a field", side, tile, kindOn(tile, side))));
        }
        if (const Sides absent = field.cities - cities; field.kind == FeatureKind::Field && !absent.empty()) {
            rederive(
                report.add(fieldMismatch, index,
                           Text("a field of “{}” feeds a city to the {}, where there is none", tile, listOf(absent))));
        }
    }
    if (!bare.empty()) {
        rederive(report.add(fieldMismatch, Text("“{}” lists its fields, but none for the {}", tile, listOf(bare))));
    }
}

} // namespace

Text describe(const Feature& feature) {
    if (feature.sides.empty()) {
        return Text("the {}", kindOf(feature));
    }
    if (feature.sides.size() == 1) {
        return Text("the {} on the {} side", kindOf(feature), feature.sides.front());
    }
    if (feature.sides.size() == 2) {
        return Text("the {} from {} to {}", kindOf(feature), feature.sides.front(), *std::next(feature.sides.begin()));
    }
    return Text("the {} on the {} sides", kindOf(feature), listOf(feature.sides));
}

void checkFeatures(const TileReport& report) {
    const Tile& tile = report.tile();
    for (std::size_t later = 0; later < tile.features.size(); ++later) {
        // A file can hold any number of features, and a few clashes tell as much as all of them.
        constexpr std::size_t mostCompared = 16;
        for (std::size_t earlier = 0; earlier < std::min(later, mostCompared); ++earlier) {
            checkClash(report, earlier, later);
        }
        checkReach(report, later);
    }
    if (listsFields(tile)) {
        checkListedFields(report);
    }
    checkRoom(report);
}

} // namespace tilewright::carcassonne
