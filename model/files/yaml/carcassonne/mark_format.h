#pragma once

#include "model/carcassonne/grid.h"
#include "model/carcassonne/marks.h"
#include "model/files/yaml/format.h"

/// The values that both a tile and its art have.
namespace tilewright::files {

template <>
struct Format<carcassonne::SymbolId> : IdFormat<carcassonne::SymbolId> {};

template <>
struct Format<carcassonne::Rotation> {
    static carcassonne::Rotation read(Node& node) {
        constexpr int quarter = 90;
        const int degrees = fromNode<int>(node);
        if (degrees % quarter != 0) {
            throw expected(Text("0, 90, 180 or 270"), node);
        }
        return stepped(carcassonne::Rotation::None, degrees / quarter);
    }
    static Node write(carcassonne::Rotation rotation) { return wordNode(keyOf(rotation)); }
    static Schema schema() { return wordSchema(words<carcassonne::Rotation>); }
};

template <>
struct Format<carcassonne::AnyMark> {
    static carcassonne::AnyMark read(Node& node) {
        const std::optional<carcassonne::Mark> mark = parseWord<carcassonne::Mark>(node.text);
        return mark ? carcassonne::AnyMark(*mark) : fromNode<carcassonne::SymbolId>(node);
    }
    static Node write(const carcassonne::AnyMark& mark) {
        return std::visit([](const auto& value) { return toNode(value); }, mark);
    }
    static Schema schema() { return eitherSchema({schemaOf<carcassonne::Mark>(), textSchema()}); }
};

} // namespace tilewright::files
