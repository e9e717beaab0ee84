#include "model/files/yaml/carcassonne/direction_format.h"

#include "model/files/yaml/carcassonne/mark_format.h"
#include "model/files/yaml/common_format.h"

#include <fmt/format.h>

#include <cmath>

namespace tilewright::files {
namespace {

using carcassonne::Tenths;
namespace art_limits = carcassonne::art_limits;

/// `[x, y]` in millimetres. A point lies on the tile, and a step may go either way.
template <int lowest>
struct Millimetres {
    Tenths value;

    bool operator==(const Millimetres&) const = default;
};

constexpr int millimetresAcross = carcassonne::tenthsAcross / 10;
using PointOnTile = Millimetres<0>;
using StepOnTile = Millimetres<-millimetresAcross>;

/// Lists a member in the shape that the file has for it.
template <typename Shape>
void describeAs(auto& io, std::string_view key, auto& member) {
    Shape shaped{member};
    io.required(key, shaped);
    if constexpr (requires { member = shaped.value; }) {
        member = shaped.value;
    }
}

template <int lowest, int highest>
struct NumberWithin {
    int value = lowest;

    bool operator==(const NumberWithin&) const = default;
};

template <int lowest, int highest>
void describeOptionalNumber(auto& io, std::string_view key, auto& member) {
    using Number = NumberWithin<lowest, highest>;
    std::optional<Number> number = member ? std::optional(Number{*member}) : std::nullopt;
    io.optional(key, number);
    if constexpr (requires { member.reset(); }) {
        member = number ? std::optional(number->value) : std::nullopt;
    }
}

void describeTurn(auto& io, auto& figure) {
    io.number("turn", figure.turn, art_limits::turn, 0);
    io.optional("mirror", figure.mirrored);
}

/// The keys, which `Format<Direction>` keeps out of its header.
struct DirectionKeys : carcassonne::Direction {};

} // namespace

template <int lowest, int highest>
struct Format<NumberWithin<lowest, highest>> {
    static NumberWithin<lowest, highest> read(Node& node) { return {readNumber(node, {lowest, highest})}; }
    static Node write(NumberWithin<lowest, highest> number) { return toNode(number.value); }
    static Schema schema() { return numberSchema({lowest, highest}); }
};

template <int lowest>
struct Format<Millimetres<lowest>> {
    static int tenthsIn(const Node& node) {
        bool isNumber = false;
        const double number = QByteArray::fromStdString(node.text).toDouble(&isNumber);
        if (!node.isScalar() || !isNumber || !(number >= lowest && number <= millimetresAcross)) {
            throw expected(Text("millimetres from {} to {}", lowest, millimetresAcross), node);
        }
        return static_cast<int>(std::lround(number * 10));
    }
    static Millimetres<lowest> read(Node& node) {
        const std::span<Node> parts = readTuple(node, 2, Text("[x, y] in millimetres"));
        return {{tenthsIn(parts[0]), tenthsIn(parts[1])}};
    }
    static Node write(Millimetres<lowest> pair) {
        const auto number = [](int tenths) { return wordNode(fmt::format("{:g}", tenths / 10.0)); };
        return listNode({number(pair.value.x), number(pair.value.y)});
    }
    static Schema schema() {
        return tupleSchema(
            std::vector(2, Schema{{"type", "number"}, {"minimum", lowest}, {"maximum", millimetresAcross}}));
    }
};

template <>
struct Format<Tenths> : Format<PointOnTile> {
    static Tenths read(Node& node) { return Format<PointOnTile>::read(node).value; }
    static Node write(Tenths point) { return Format<PointOnTile>::write({point}); }
};

template <>
struct Format<carcassonne::DirectedMark> {
    static constexpr bool oneLine = true;
    static void describe(auto& io, auto& mark) {
        io.oneOf({"figure", "mark"}, mark.name.what);
        io.optional("edges", mark.name.on);
        io.number("number", mark.name.number, {1, limits::count.highest}, 1);
        io.optional("at", mark.at);
        describeOptionalNumber<art_limits::size.lowest, art_limits::size.highest>(io, "size", mark.size);
        describeTurn(io, mark);
        describeOptionalNumber<art_limits::variant.lowest, art_limits::variant.highest>(io, "variant", mark.variant);
    }
};

template <>
struct Format<carcassonne::PlacedProp> {
    static constexpr bool oneLine = true;
    static void describe(auto& io, auto& prop) {
        io.oneOf({"kind", "picture"}, prop.what);
        io.required("at", prop.pose.at);
        io.number("size", prop.pose.size, art_limits::size, carcassonne::Pose().size);
        describeTurn(io, prop.pose);
    }
};

template <>
struct Format<carcassonne::Bend> {
    static constexpr bool oneLine = true;
    static void describe(auto& io, auto& bend) {
        io.required("from", bend.from);
        io.number("along", bend.along, art_limits::along);
        describeAs<StepOnTile>(io, "by", bend.by);
    }
};

template <>
struct Format<DirectionKeys> {
    static void describe(auto& io, auto& direction) {
        io.optional("seed", direction.seed);
        io.optional("mirror", direction.mirrored);
        io.optional("turn", direction.rotation);
        io.optional("marks", direction.marks);
        io.optional("bends", direction.bends);
        io.number("roll", direction.roll, art_limits::roll, 0);
        io.number("density", direction.density, art_limits::density, carcassonne::Direction().density);
        io.optional("cleared", direction.cleared);
        io.optional("scenery", direction.props);
    }
};

carcassonne::Direction Format<carcassonne::Direction>::read(Node& node) {
    const auto keys = fromNode<DirectionKeys>(node);
    for (const Node& list : node.children) {
        if (!list.nearestKnown && list.kind == Node::Kind::List && list.children.size() > art_limits::entries) {
            throw Malformed{list.position, Text("a tile's art can list at most {} under \"{}\", and this has {}",
                                                art_limits::entries, list.key, list.children.size())};
        }
    }
    return keys;
}

Node Format<carcassonne::Direction>::write(const carcassonne::Direction& direction) {
    return toNode(DirectionKeys{direction});
}

Schema Format<carcassonne::Direction>::schema() {
    return schemaOf<DirectionKeys>();
}

} // namespace tilewright::files
