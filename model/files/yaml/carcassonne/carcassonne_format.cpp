#include "model/carcassonne/editing/edge_kind_edits.h"
#include "model/carcassonne/modules/compile.h"
#include "model/carcassonne/modules/modules.h"
#include "model/carcassonne/modules/own/own.h"
#include "model/files/yaml/carcassonne/direction_format.h"
#include "model/files/yaml/carcassonne/mark_format.h"
#include "model/files/yaml/common_format.h"
#include "model/files/yaml/rules_format.h"
#include "model/files/yaml/scenario_format.h"

namespace tilewright::files {

using namespace carcassonne;

template <>
struct Format<TileId> : IdFormat<TileId> {};

template <>
struct Format<SetName> : IdFormat<SetName> {
    // A bundled set's name is a fixed value, so its case does not matter. A file's does.
    static SetName read(Node& node) {
        const SetName name = IdFormat::read(node);
        return name.isFile() ? name : SetName{folded(name.text)};
    }
};

template <>
struct Format<Cell> {
    static Cell read(Node& node) {
        const std::span<Node> parts = readTuple(node, 2, Text("[x, y]"));
        return {readNumber(parts[0], limits::coordinate), readNumber(parts[1], limits::coordinate)};
    }
    static Node write(Cell cell) { return listNode({toNode(cell.x), toNode(cell.y)}); }
    static Schema schema() { return tupleSchema(std::vector(2, numberSchema(limits::coordinate))); }
};

template <>
struct Format<Place> {
    static void describe(auto& io, auto& place) { io.oneOf({"cell", "tile"}, place); }
};

namespace {

struct EdgeKindId {
    std::string text;
};

} // namespace

template <>
struct Format<EdgeKindId> : IdFormat<EdgeKindId> {};

template <>
struct Format<PointsPerTile> {
    static constexpr bool oneLine = true;
    static void describe(auto& io, auto& points) {
        io.number("finished", points.finished, {-100, 100});
        io.number("unfinished", points.unfinished, {-100, 100});
    }
};

template <>
struct Format<EdgeKind> {
    static std::string name(const EdgeKind& kind) { return kind.id; }
    static void describe(auto& io, auto& kind) {
        EdgeKindId id{kind.id};
        io.required("id", id);
        if constexpr (requires { kind.id.clear(); }) {
            kind.id = id.text;
        }
        io.optional("name", kind.name);
        describeGrammar(io, kind);
        io.always("look", kind.look);
        io.optional("text", kind.text);
        io.optional("points", kind.points);
    }
};

template <>
struct Format<Feature> {
    static constexpr bool oneLine = true;
    static std::vector<Feature> shapes() {
        return {{.kind = FeatureKind::City}, {.kind = FeatureKind::Field}, {.kind = FeatureKind::Own}};
    }
    static Schema kindsShapedLike(FeatureKind shape) {
        const auto hasOwnShape = [](FeatureKind kind) {
            return kind == FeatureKind::Field || kind == FeatureKind::Own;
        };
        std::vector<Word> known;
        for (const FeatureKind kind : every<FeatureKind>) {
            if (hasOwnShape(shape) ? kind == shape : !hasOwnShape(kind)) {
                known.push_back({keyOf(kind)});
            }
        }
        return wordSchema(known);
    }
    static void describe(auto& io, auto& feature) {
        io.required("kind", feature.kind);
        if constexpr (std::same_as<decltype(io), RecordSchema&>) {
            io.add("kind", kindsShapedLike(feature.kind));
        }
        if (feature.kind == FeatureKind::Own) {
            // It is read as a stand-in that holds only the id, for `bindEdgeKinds` to replace.
            EdgeKindId type{std::string(feature.ownId())};
            io.required("type", type);
            if constexpr (requires { feature.own.reset(); }) {
                feature.own = EdgeKind{type.text};
            }
        }
        if (feature.kind == FeatureKind::Field) {
            io.optional("edges", feature.halves);
        } else {
            io.optional("edges", feature.sides);
        }
        io.optional("cities", feature.cities);
        io.number("pennants", feature.pennants, limits::count, 0);
        io.optional("marks", feature.marks);
        io.optional("meets", feature.meets);
        io.optional("shares", feature.shares);
    }
};

template <>
struct Format<PicturePath> {
    static PicturePath read(Node& node) {
        if (fromNode<std::string>(node).empty()) {
            throw expected(Text("the name of a PNG or JPEG file"), node);
        }
        return {node.text};
    }
    static Node write(const PicturePath& path) { return toNode(path.text); }
    static Schema schema() { return textSchema(); }
};

template <>
struct Format<Crop> {
    static Crop read(Node& node) {
        constexpr int most = limits::number.highest;
        const std::span<Node> parts = readTuple(node, 3, Text("[left, top, size]"));
        return {readNumber(parts[0], {0, most}), readNumber(parts[1], {0, most}), readNumber(parts[2], {1, most})};
    }
    static Node write(Crop crop) { return listNode({toNode(crop.left), toNode(crop.top), toNode(crop.size)}); }
    static Schema schema() { return tupleSchema(std::vector(3, numberSchema({0, limits::number.highest}))); }
};

template <>
struct Format<Picture> {
    static constexpr bool oneLine = true;
    static void describe(auto& io, auto& picture) {
        io.required("file", picture.file);
        io.optional("crop", picture.crop);
        io.optional("mirror", picture.mirrored);
        io.optional("turn", picture.rotation);
        io.optional("show_marks", picture.showsMarks, true);
    }
};

template <>
struct Format<OwnPair> {
    static void describe(auto& io, auto& pair) {
        io.always("name", pair.name);
        io.optional("text", pair.text);
        describeEmblem(io, pair.emblem);
    }
};

template <>
struct Format<Tile> {
    static std::string name(const Tile& tile) { return tile.id.text; }
    static void describe(auto& io, auto& tile) {
        io.required("id", tile.id);
        io.optional("name", tile.name);
        io.optional("text", tile.text);
        io.number("count", tile.count, limits::count, 1);
        io.optional("quest", tile.quest);
        io.optional("pair", tile.pair);
        io.optional("own_pair", tile.ownPair);
        io.optional("marks", tile.marks);
        io.optional("picture", tile.picture);
        io.optional("features", tile.features);
        io.optional("art", tile.direction);
    }
};

template <>
struct Format<SymbolScoring> {
    static constexpr bool oneLine = true;
    static void describe(auto& io, auto& scoring) {
        io.number("add", scoring.add, {-100, 100}, 0);
        io.number("times", scoring.times, {-100, 100}, 1);
    }
};

namespace {

struct SymbolHome {
    std::optional<FeatureKind> feature;
};

} // namespace

template <>
struct Format<SymbolHome> {
    static std::vector<Word> known() {
        std::vector<Word> all(words<FeatureKind>.begin(), words<FeatureKind>.end());
        all.push_back({"tile"});
        return all;
    }
    static SymbolHome read(Node& node) {
        const std::size_t index = readWord(node, known());
        return {index < countOf<FeatureKind> ? std::optional(static_cast<FeatureKind>(index)) : std::nullopt};
    }
    static Node write(SymbolHome home) { return home.feature ? toNode(*home.feature) : wordNode("tile"); }
    static Schema schema() { return wordSchema(known()); }
};

template <>
struct Format<Symbol> {
    static std::string name(const Symbol& symbol) { return symbol.id.text; }
    static void describe(auto& io, auto& symbol) {
        io.required("id", symbol.id);
        io.optional("name", symbol.name);
        describeGrammar(io, symbol);
        SymbolHome home{symbol.feature};
        io.required("feature", home);
        if constexpr (requires { symbol.feature.reset(); }) {
            symbol.feature = home.feature;
        }
        io.optional("text", symbol.text);
        io.optional("finished", symbol.finished);
        io.optional("unfinished", symbol.unfinished);
        io.optional("arrow", symbol.arrow);
        describeEmblem(io, symbol.emblem);
    }
};

template <>
struct Format<LaidTile> {
    static constexpr bool oneLine = true;
    static std::string name(const LaidTile& laid) { return nameOf(laid.at); }
    static void describe(auto& io, auto& laid) {
        io.required("tile", laid.tile);
        io.required("at", laid.at);
        io.always("turn", laid.rotation);
    }
};

template <>
struct Format<std::variant<Side, HalfSide>> {
    static std::variant<Side, HalfSide> read(Node& node) {
        if (folded(node.text).size() == 1) {
            return fromNode<Side>(node);
        }
        return fromNode<HalfSide>(node);
    }
    static Node write(std::variant<Side, HalfSide> edge) {
        return std::visit([](auto value) { return toNode(value); }, edge);
    }
    static Schema schema() { return eitherSchema({schemaOf<Side>(), schemaOf<HalfSide>()}); }
};

/// For a key of the rulebook. Its case does not matter, and the checks report one that is not known.
template <typename Id>
struct KeyFormat : IdFormat<Id> {
    static Id read(Node& node) { return {folded(IdFormat<Id>::read(node).text)}; }

    static Schema schemaOfKeys(const auto& entries, const auto& isOffered) {
        std::vector<Word> known;
        for (const auto& entry : entries.all()) {
            if (std::invoke(isOffered, entry)) {
                known.push_back({entry.key});
            }
        }
        return wordSchema(known);
    }
};

template <>
struct Format<MoveId> : KeyFormat<MoveId> {
    static Schema schema() {
        std::vector<Word> answers;
        std::ranges::transform(own::answerRules, std::back_inserter(answers),
                               [](const own::AnswerRule& rule) { return Word{rule.key}; });
        return eitherSchema(
            {schemaOfKeys(unabridgedRulebook()->moves, [](const MoveRule& rule) { return rule.key != "referee"; }),
             wordSchema(answers)});
    }
};

template <>
struct Format<PieceId> : KeyFormat<PieceId> {
    static Schema schema() { // The scenario may declare others.
        return eitherSchema({schemaOfKeys(unabridgedRulebook()->pieces, &PieceRule::isFigure), textSchema()});
    }
};

template <>
struct Format<FollowerChoice> {
    static void describe(auto& io, auto& follower) {
        io.required("feature", follower.feature);
        io.optional("edge", follower.edge);
        io.number("inner", follower.inner, limits::count, 1);
        io.optional("figure", follower.figure, FollowerChoice().figure);
        io.optional("at", follower.at);
    }
};

template <>
struct Format<RecordedPlace> {
    static void describe(auto& io, auto& place) {
        io.required("at", place.at);
        io.optional("feature", place.feature);
        io.optional("edge", place.edge);
        io.number("inner", place.inner, limits::count, 1);
        io.optional("spot", place.spot);
    }
};

template <>
struct Format<RecordedChoice> {
    static std::vector<RecordedChoice> shapes() { return {{}, {.referee = {engine::Ruling::Give}}}; }
    static void describe(auto& io, auto& choice) {
        if (describeRuling(io, choice)) {
            io.optional("from", choice.origin);
            io.optional("to", choice.destination);
            io.optional("during", choice.during);
            return;
        }
        io.required("action", choice.action);
        io.optional("rule", choice.rule);
        io.optional("player", choice.player);
        io.optional("figure", choice.figure);
        io.optional("owner", choice.owner);
        io.optional("at", choice.at);
        io.optional("feature", choice.feature);
        io.optional("edge", choice.edge);
        io.number("inner", choice.inner, limits::count, 1);
        io.optional("from", choice.from);
        io.optional("jailer", choice.otherPlayer);
        io.optional("tile", choice.tile);
        io.optional("price", choice.amount);
        io.optional("answer", choice.answer);
    }
};

template <>
struct Format<RecordedTurn> {
    static constexpr bool oneLine = true;
    static std::vector<RecordedTurn> shapes() {
        return {{}, {.setAside = true}, {.fromSupply = true}, {.isUnplaced = true}};
    }
    static void describe(auto& io, auto& turn) {
        io.optional("unplaced", turn.isUnplaced);
        if (turn.isUnplaced) {
            io.optional("tile", turn.tile);
            io.optional("choices", turn.choices);
            return;
        }
        io.optional("abbey", turn.fromSupply);
        if (turn.fromSupply) {
            io.optional("player", turn.player);
            io.required("at", turn.at);
        } else {
            io.required("tile", turn.tile);
            io.optional("set_aside", turn.setAside);
        }
        if (!turn.setAside && !turn.fromSupply) {
            io.required("at", turn.at);
            io.always("turn", turn.rotation);
        }
        io.optional("follower", turn.follower);
        io.optional("choices", turn.choices);
    }
};

template <>
struct Format<Example> {
    static std::string name(const Example& example) { return example.title; }
    static void describe(auto& io, auto& example) {
        io.always("title", example.title);
        io.number("players", example.players, limits::players);
        io.always("turns", example.turns);
    }
};

namespace {

/// The scenario keeps sets and packs in one list.
void describeSets(auto& io, auto& all) {
    std::vector<SetName> sets;
    std::vector<SetName> packs;
    std::ranges::partition_copy(all, std::back_inserter(packs), std::back_inserter(sets), &SetName::isPack);
    io.optional("sets", sets);
    io.optional("packs", packs);
    if constexpr (requires { all.clear(); }) {
        all = std::move(sets);
        for (const SetName& pack : packs) {
            all.push_back({pack.text, true});
        }
    }
}

void describeScenario(auto& io, auto& scenario) {
    describeAbout(io, scenario.about);
    io.always("players", scenario.players);
    constexpr bool isReading = std::same_as<decltype(io), RecordReader&>;
    if constexpr (isReading) {
        describeSets(io, scenario.sets);
    }
    describeModules(io, scenario, [&](auto& options) {
        std::vector<std::string> ids;
        for (const SetName& name : scenario.sets) {
            if (name.isPack) {
                ids.push_back(name.id());
            }
        }
        return describePackOptions(options, scenario, ids);
    });
    if constexpr (!isReading) {
        describeSets(io, scenario.sets);
    }
    describeOwnRules(io, scenario.about);
    describePlayedRules<tilewright::Game::Carcassonne>(io, scenario.own);
    io.optional("waive", scenario.waivers);
    io.optional("symbols", scenario.symbols);
    io.optional("edge_kinds", scenario.edgeKinds);
    io.optional("back", scenario.back);
    io.optional("tiles", scenario.tiles);
    io.optional("layout", scenario.layout);
    io.optional("examples", scenario.examples);
}

} // namespace

void readKeys(RecordReader& reader, Scenario& scenario) {
    describeScenario(reader, scenario);
    bindEdgeKinds(scenario);
    findHeads(scenario.own, own::vocabulary());
}

void writeKeys(RecordWriter& writer, const Scenario& scenario) {
    describeScenario(writer, scenario);
}

void listKeys(RecordSchema& keys, const Scenario& scenario) {
    describeScenario(keys, scenario);
}

} // namespace tilewright::files
