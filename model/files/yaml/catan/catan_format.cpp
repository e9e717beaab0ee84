#include "model/catan/modules/modules.h"
#include "model/catan/modules/own/own.h"
#include "model/catan/own_terrains.h"
#include "model/files/catan_packs.h"
#include "model/files/yaml/catan/catan_example_format.h"
#include "model/files/yaml/catan/terrain_format.h"
#include "model/files/yaml/common_format.h"
#include "model/files/yaml/rules_format.h"
#include "model/files/yaml/scenario_format.h"

namespace tilewright::files {

using namespace catan;

namespace {

Cell cellFrom(std::span<const Node> parts) {
    return {readNumber(parts[0], limits::coordinate), readNumber(parts[1], limits::coordinate)};
}

template <typename Name>
Schema namedPlaceSchema() {
    return tupleSchema({numberSchema(limits::coordinate), numberSchema(limits::coordinate), schemaOf<Name>()});
}

} // namespace

template <>
struct Format<Cell> {
    static Cell read(Node& node) { return cellFrom(readTuple(node, 2, Text("[column, row]"))); }
    static Node write(Cell cell) { return listNode({toNode(cell.column), toNode(cell.row)}); }
    static Schema schema() { return tupleSchema(std::vector(2, numberSchema(limits::coordinate))); }
};

template <>
struct Format<Edge> {
    static Edge read(Node& node) {
        const std::span<Node> parts = readTuple(node, 3, Text("[column, row, side]"));
        return {cellFrom(parts), fromNode<Side>(parts[2])};
    }
    static Node write(Edge edge) {
        return listNode({toNode(edge.cell.column), toNode(edge.cell.row), toNode(edge.side)});
    }
    static Schema schema() { return namedPlaceSchema<Side>(); }
};

template <>
struct Format<Corner> {
    static Corner read(Node& node) {
        const std::span<Node> parts = readTuple(node, 3, Text("[column, row, corner]"));
        return {cellFrom(parts), fromNode<CornerName>(parts[2])};
    }
    static Node write(Corner corner) {
        return listNode({toNode(corner.cell.column), toNode(corner.cell.row), toNode(corner.name)});
    }
    static Schema schema() { return namedPlaceSchema<CornerName>(); }
    static std::string name(Corner corner) { return itemName(corner); }
};

template <>
struct Format<Place> {
    static void describe(auto& io, auto& place) { io.oneOf({"hex", "edge", "corner"}, place); }
};

template <>
struct Format<Number> {
    static Number read(Node& node) { return {fromNode<int>(node)}; }
    static Node write(Number number) { return toNode(number.value); }
    static Schema schema() { return schemaOf<int>(); }
};

template <>
struct Format<Hex> {
    static constexpr bool oneLine = true;
    static std::string name(const Hex& hex) { return itemName(hex.at); }
    static void describe(auto& io, auto& hex) {
        io.required("at", hex.at);
        HexKind kind = hex.kind();
        io.required("terrain", kind);
        if constexpr (requires { hex.setKind(kind); }) {
            hex.setKind(kind);
        }
        io.optional("number", hex.number);
        io.optional("fish", hex.fish);
        io.optional("lake", hex.lake);
        io.optional("camp", hex.camp);
        io.number("barbarians", hex.barbarians, limits::count, 0);
        io.optional("corner_one", hex.cornerOne);
        io.optional("locked", hex.locked);
    }
};

template <>
struct Format<HexMap> {
    static HexMap read(Node& node) { return HexMap(fromNode<std::vector<Hex>>(node)); }
    static Node write(const HexMap& hexes) { return Format<std::vector<Hex>>::write(hexes); }
    static Schema schema() { return schemaOf<std::vector<Hex>>(); }
};

template <>
struct Format<Harbour> {
    static constexpr bool oneLine = true;
    static std::string name(const Harbour& harbour) { return itemName(harbour.edge); }
    static void describe(auto& io, auto& harbour) {
        io.required("edge", harbour.edge);
        io.required("trade", harbour.trade);
    }
};

template <>
struct Format<FishingGround> {
    static constexpr bool oneLine = true;
    static std::string name(const FishingGround& ground) { return itemName(ground.corner); }
    static void describe(auto& io, auto& ground) {
        io.required("corner", ground.corner);
        io.required("number", ground.number);
    }
};

template <>
struct Format<Piece> {
    static constexpr bool oneLine = true;
    static std::string name(const Piece& piece) { return itemName(piece.place); }
    static void describe(auto& io, auto& piece) {
        io.requiredNumber("player", piece.player, limits::players);
        io.required("kind", piece.kind);
        io.oneOf({"at", "edge", "corner"}, piece.place);
    }
};

template <>
struct Format<Marker> {
    static constexpr bool oneLine = true;
    static std::string name(const Marker& marker) { return itemName(marker.place); }
    static void describe(auto& io, auto& marker) {
        io.required("thing", marker.thing);
        io.oneOf({"at", "edge", "corner"}, marker.place);
        io.number("number", marker.number, markerNumbers, 0);
        io.number("count", marker.count, markerCounts, 1);
        io.number("player", marker.player, limits::players, 0);
    }
};

template <>
struct Format<Label> {
    static constexpr bool oneLine = true;
    static std::string name(const Label& label) { return itemName(label.place); }
    static void describe(auto& io, auto& label) {
        io.required("text", label.text);
        io.oneOf({"at", "edge", "corner"}, label.place);
    }
};

template <>
struct Format<std::vector<PriceChange>> {
    static std::vector<PriceChange> read(Node& node) {
        if (node.kind != Node::Kind::Map) {
            throw expected(Text("keys and values, such as “road: {{lumber: 1, brick: 2}}”"), node);
        }
        std::vector<PriceChange> prices;
        for (Node& entry : node.children) {
            prices.push_back({folded(entry.key), fromNode<rules::Cost>(entry)});
        }
        return prices;
    }
    static Node write(const std::vector<PriceChange>& prices) {
        RecordWriter writer;
        for (const PriceChange& price : prices) {
            writer.required(price.item, price.cost);
        }
        return std::move(writer.map);
    }
    static Schema schema() { return {{"type", "object"}, {"additionalProperties", schemaOf<rules::Cost>()}}; }
};

/// Only its name stands in the file.
template <>
struct Format<Pack> {
    struct Name {
        std::string text;
    };
    static Pack read(Node& node) { return packNamed(IdFormat<Name>::read(node).text); }
    static Node write(const Pack& pack) { return toNode(pack.name); }
    static Schema schema() { return textSchema(); }
    static std::string name(const Pack& pack) { return pack.name; }
};

template <>
struct Format<Region> {
    static void describe(auto& io, auto& region) {
        io.required("name", region.name);
        io.optional("start", region.start);
        io.number("bonus", region.bonus, regionBonusRange, 0);
        io.optional("buildings", region.takesBuildings, true);
        io.optional("robber", region.takesRobber, true);
        io.optional("pays", region.pays, true);
        io.optional("fog", region.fog);
        io.optional("reward", region.reward);
        io.always("cells", region.cells);
        io.nested("pool", [&](auto& pool) {
            pool.optional("hexes", region.pool.hexes);
            pool.optional("numbers", region.pool.numbers);
            pool.optional("harbours", region.pool.harbours);
        });
        if constexpr (requires { region.cells.clear(); }) {
            std::ranges::sort(region.cells);
            region.cells.erase(std::ranges::unique(region.cells).begin(), region.cells.end());
        }
    }
};

template <>
struct Format<SetUp> {
    static void describe(auto& io, auto& setUp) {
        io.required("players", setUp.players);
        int target = setUp.victoryPoints.value_or(0);
        io.number("victory_points", target, {1, limits::count.highest}, 0);
        if constexpr (requires { setUp.victoryPoints.reset(); }) {
            setUp.victoryPoints = target > 0 ? std::optional(target) : std::nullopt;
        }
        io.optional("hexes", setUp.hexes);
        io.optional("without", setUp.without);
        io.optional("harbours", setUp.harbours);
        io.optional("fishing_grounds", setUp.fishingGrounds);
        io.optional("robber", setUp.robber);
        io.optional("pirate", setUp.pirate);
        io.optional("no_start", setUp.noStart);
        io.optional("pieces", setUp.pieces);
        io.optional("regions", setUp.regions);
        io.optional("markers", setUp.markers);
        io.optional("labels", setUp.labels);
    }
};

namespace {

void describeScenario(auto& io, auto& scenario) {
    describeAbout(io, scenario.about);
    io.always("players", scenario.players);
    io.number("victory_points", scenario.victoryPoints, {1, limits::count.highest}, 10);
    io.optional("packs", scenario.packs);
    describeModules(io, scenario, [&](auto& options) {
        std::vector<std::string> ids;
        std::ranges::transform(scenario.packs, std::back_inserter(ids),
                               [](const Shared<Pack>& pack) { return pack->id(); });
        return describePackOptions(options, scenario, ids);
    });
    io.optional("prices", scenario.prices);
    io.optional("island_bonus", scenario.islandBonus);
    describeOwnRules(io, scenario.about);
    describePlayedRules<Game::Catan>(io, scenario.own);
    io.optional("waive", scenario.waivers);
    io.optional("terrains", scenario.terrains);
    io.always("hexes", scenario.hexes);
    io.optional("harbours", scenario.harbours);
    io.optional("fishing_grounds", scenario.fishingGrounds);
    io.optional("robber", scenario.robber);
    io.optional("pirate", scenario.pirate);
    io.optional("no_start", scenario.noStart);
    io.optional("pieces", scenario.pieces);
    io.optional("regions", scenario.regions);
    io.optional("markers", scenario.markers);
    io.optional("labels", scenario.labels);
    io.optional("set_ups", scenario.setUps);
    io.optional("examples", scenario.examples);
}

} // namespace

void readKeys(RecordReader& reader, Scenario& scenario) {
    describeScenario(reader, scenario);
    findHeads(scenario.own, own::vocabulary());
    for (const std::string& unlisted : bindTerrains(scenario)) {
        for (const std::string_view key : {"hexes", "regions", "set_ups"}) {
            if (const Node* node = reader.find(key)) {
                refuseTerrain(*node, unlisted, scenario.terrains);
            }
        }
    }
}

void writeKeys(RecordWriter& writer, const Scenario& scenario) {
    describeScenario(writer, scenario);
}

void listKeys(RecordSchema& keys, const Scenario& scenario) {
    describeScenario(keys, scenario);
}

} // namespace tilewright::files
