#include "model/carcassonne/analysis/likeness.h"

#include "model/carcassonne/direction.h"
#include "model/carcassonne/fields.h"
#include "model/carcassonne/mark_facts.h"

#include <fmt/format.h>

#include <algorithm>

namespace tilewright::carcassonne {
namespace {

template <typename E>
char byteOf(EnumSet<E> edges, Rotation rotation) {
    unsigned bits = 0;
    for (const E edge : edges) {
        bits |= 1U << indexOf(turned(edge, rotation));
    }
    return static_cast<char>(bits);
}

/// Each part follows its length, so that no id can be mistaken for what comes after it.
std::string joined(std::vector<std::string> parts) {
    std::ranges::sort(parts);
    std::string whole;
    for (const std::string& part : parts) {
        whole.append(std::to_string(part.size())).append(1, ':').append(part);
    }
    return whole;
}

std::string keyOfMarks(const Marks& marks) {
    std::vector<std::string> parts;
    for (const AnyMark& any : marks) {
        const Mark* mark = std::get_if<Mark>(&any);
        parts.emplace_back(mark != nullptr ? keyOf(*mark) : std::get<SymbolId>(any).text);
    }
    return joined(std::move(parts));
}

/// The part of the key that no turn changes.
std::string keyOfFace(const Tile& tile) {
    Marks marks = tile.marks;
    // `fieldsOf` has given these to a field.
    std::erase_if(marks, [](const AnyMark& any) {
        const Mark* mark = std::get_if<Mark>(&any);
        return mark != nullptr && factsOf(*mark).features.contains(FeatureKind::Field);
    });
    std::string key = keyOfMarks(marks);
    if (tile.picture) {
        const Crop crop = tile.picture->crop.value_or(Crop());
        key += fmt::format("/{},{},{},{},{},{}", crop.left, crop.top, crop.size, tile.picture->mirrored,
                           tile.picture->showsMarks, tile.picture->file.text);
    }
    if (tile.direction) {
        key += fmt::format("/{}", digestOf(**tile.direction));
    }
    return key;
}

} // namespace

Likeness likenessOf(const Tile& tile) {
    std::vector<Feature> features = fieldsOf(tile);
    std::ranges::copy_if(tile.features, std::back_inserter(features),
                         [](const Feature& feature) { return feature.kind != FeatureKind::Field; });
    std::vector<std::string> contents;
    for (const Feature& feature : features) {
        contents.push_back(std::to_string(feature.pennants) + '/' + keyOfMarks(feature.marks) +
                           std::string(feature.ownId()));
    }
    Likeness least;
    for (const Rotation rotation : every<Rotation>) {
        std::vector<std::string> parts;
        parts.reserve(features.size());
        for (std::size_t index = 0; index < features.size(); ++index) {
            const Feature& feature = features[index];
            const std::string shape{static_cast<char>(feature.kind),  byteOf(feature.sides, rotation),
                                    byteOf(feature.halves, rotation), byteOf(feature.cities, rotation),
                                    byteOf(feature.meets, rotation),  byteOf(feature.shares, rotation)};
            parts.push_back(shape + contents[index]);
        }
        std::string key = byteOf(tile.quest ? Sides{*tile.quest} : Sides(), rotation) + joined(std::move(parts));
        if (tile.picture) {
            key += keyOf(stepped(tile.picture->rotation, static_cast<int>(rotation)));
        }
        if (least.key.empty() || key < least.key) {
            least = {std::move(key), rotation};
        }
    }
    least.key += '/' + keyOfFace(tile);
    return least;
}

} // namespace tilewright::carcassonne
