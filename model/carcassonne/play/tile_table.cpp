#include "model/carcassonne/play/tile_table.h"

#include "model/carcassonne/fields.h"

#include <algorithm>

namespace tilewright::carcassonne {
namespace {

std::size_t numberOfOwnEdge(const Feature* feature, std::span<const Shared<EdgeKind>> edgeKinds) {
    if (feature == nullptr || !feature->own) {
        return 0;
    }
    const auto found = std::ranges::find_if(edgeKinds, [&](const auto& kind) { return kind->id == feature->ownId(); });
    return std::min(static_cast<std::size_t>(found - edgeKinds.begin()), mostEdgeKinds - 1);
}

EnumSet<Mark> knownMarks(const Marks& marks) {
    EnumSet<Mark> known;
    for (const AnyMark& any : marks) {
        if (const Mark* mark = std::get_if<Mark>(&any)) {
            known.insert(*mark);
        }
    }
    return known;
}

/// `features` points into the tile, except for the fields.
std::vector<Part> partsFrom(const Tile& tile, const std::vector<const Feature*>& features) {
    std::vector<Part> parts;
    for (const Feature* feature : features) {
        Part& part = parts.emplace_back(Part{*feature});
        for (std::size_t index = 0; index < features.size(); ++index) {
            const Feature& other = *features[index];
            const bool touches = feature->kind == FeatureKind::Field
                                     ? other.kind == FeatureKind::City && !(feature->cities & other.sides).empty()
                                     : takesFigures(other) && meet(tile, *feature, other);
            part.touches |= touches ? 1U << index : 0U;
            part.hasTwin = part.hasTwin || (&other != feature && other.kind == feature->kind);
        }
    }
    return parts;
}

Face faceAt(const Tile& tile, const std::vector<Part>& parts, Rotation rotation,
            std::span<const Shared<EdgeKind>> edgeKinds) {
    Face face;
    face.sideParts.values.fill(noPart);
    face.fieldParts.values.fill(noPart);
    for (const Side side : every<Side>) {
        const Side onTable = turned(side, rotation);
        face.shows[onTable] = kindOn(tile, side);
        const std::size_t own = numberOfOwnEdge(featureOn(tile, side), edgeKinds);
        face.edges |= edgeBit(onTable, face.shows[onTable], own);
        face.rulesOut |= ruledOutBy(face.shows[onTable], opposite(onTable), own);
    }
    // Backwards, so that the first of two claims on a side stands.
    for (auto index = static_cast<PartIndex>(parts.size() - 1); index >= 0; --index) {
        const Feature& feature = parts[static_cast<std::size_t>(index)].feature;
        for (const Side side : turned(feature.sides, rotation)) {
            if (face.shows[side] == feature.kind && feature.kind != FeatureKind::Cloister) {
                face.sideParts[side] = index;
            }
        }
        for (const HalfSide half : turned(feature.halves, rotation)) {
            face.fieldParts[half] = index;
        }
    }
    return face;
}

/// Only those that another part of its kind does claim.
Sides sharedSidesOf(const TileTable& table, const Feature& feature) {
    Sides shared;
    for (const Side side : feature.shares - feature.sides) {
        const Face& face = table.faces[Rotation::None];
        shared.set(side, face.sideParts[side] != noPart && face.shows[side] == feature.kind);
    }
    return shared;
}

} // namespace

TileTable tabulate(const PreparedTile& prepared, EnumSet<Mark> active, std::span<const Shared<EdgeKind>> edgeKinds) {
    const Tile& tile = *prepared.tile;
    TileTable table{.marks = knownMarks(tile.marks) & active,
                    .tile = prepared.tile,
                    .count = prepared.count,
                    .stack = prepared.stack};
    const std::vector<Feature> fields = fieldsOf(tile);
    std::vector<const Feature*> features;
    for (const Feature& feature : tile.features) {
        table.marks = table.marks | (knownMarks(feature.marks) & active);
        if (takesFigures(feature)) {
            features.push_back(&feature);
        }
    }
    for (const Feature& field : fields) {
        features.push_back(&field);
    }
    features.resize(std::min<std::size_t>(features.size(), TileTable::mostParts));

    table.parts = partsFrom(tile, features);
    for (const Rotation rotation : every<Rotation>) {
        table.faces[rotation] = faceAt(tile, table.parts, rotation, edgeKinds);
    }
    EnumSet<FeatureKind> seen;
    PartIndex index = 0;
    for (Part& part : table.parts) {
        const FeatureKind kind = part.feature.kind;
        part.marks = knownMarks(part.feature.marks) & active;
        part.feature.shares = sharedSidesOf(table, part.feature);
        table.hasSharedSide = table.hasSharedSide || !part.feature.shares.empty();
        seen.insert(kind);
        const auto sides = std::ranges::count(table.faces[Rotation::None].sideParts.values, index++);
        table.regions.push_back(
            {.marks = part.marks,
             .open = kind == FeatureKind::Cloister ? 8 : static_cast<int>(sides) + part.feature.shares.size(),
             .pennants = kind == FeatureKind::City ? part.feature.pennants : 0,
             .kind = kind});
    }
    table.hasCloister = seen.contains(FeatureKind::Cloister);
    return table;
}

} // namespace tilewright::carcassonne
