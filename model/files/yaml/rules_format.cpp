#include "model/files/yaml/rules_format.h"

#include "model/rules/program.h"

#include <QJsonArray>

namespace tilewright::files {
namespace {

using rules::Nature;
using rules::Term;
using rules::Type;

/// A term that is longer goes on several lines.
constexpr std::size_t longestInline = 84;

Schema referenceTo(std::string_view name) {
    return {{"$ref", "#/definitions/" + QString::fromUtf8(name)}};
}

Schema oneOrList(const Schema& item) {
    return eitherSchema({item, listSchema(item)});
}

Schema scalarSchema() {
    return {{"type", QJsonArray{"string", "number", "boolean"}}};
}

Term readTerm(Node& node);

void readTerms(Node& node, std::vector<Term>& terms) {
    if (node.kind == Node::Kind::List && node.children.size() == 1) {
        // It is written back without its dash, and its comments must find it there.
        Node only = std::move(node.children.front());
        only.key = node.key;
        only.comments = {node.comments.above + only.comments.above,
                         only.comments.beside.empty() ? node.comments.beside : only.comments.beside};
        node = std::move(only);
    }
    if (node.kind == Node::Kind::List) {
        for (Node& item : node.children) {
            readTerms(item, terms);
        }
    } else if (node.kind != Node::Kind::Nothing) {
        terms.push_back(readTerm(node));
    }
}

void addBlank(Term& term, Node& entry) {
    term.word = term.blanks.empty() ? folded(entry.key) : term.word;
    readTerms(entry, term.blanks.emplace_back(Term::Filling{folded(entry.key)}).terms);
}

Term readTerm(Node& node) {
    Term term{QString::fromStdString(node.text).trimmed().toStdString()};
    for (Node& entry : node.children) {
        addBlank(term, entry);
    }
    return term;
}

std::size_t lengthOf(const Node& node) {
    std::size_t length = node.key.size() + node.text.size() + 4;
    for (const Node& child : node.children) {
        length += lengthOf(child);
    }
    return length;
}

Node scalarNode(const std::string& text) {
    return rules::parseAmount(text) || text == "true" || text == "false" ? wordNode(text) : toNode(text);
}

Node writeTerm(const Term& term);

void addBlanks(Node& map, const Term& term) {
    for (const Term::Filling& blank : term.blanks) {
        Node value{.kind = blank.terms.empty() ? Node::Kind::Nothing : Node::Kind::List};
        std::ranges::transform(blank.terms, std::back_inserter(value.children), writeTerm);
        if (blank.terms.size() == 1) {
            value = Node(std::move(value.children.front()));
        } else {
            const auto isScalar = [](const Node& item) { return item.isScalar(); };
            value.oneLine = std::ranges::all_of(value.children, isScalar) ||
                            (blank.key != "do" && lengthOf(value) <= longestInline / 2);
        }
        value.key = blank.key;
        map.children.push_back(std::move(value));
    }
}

Node writeTerm(const Term& term) {
    if (term.blanks.empty()) {
        return scalarNode(term.word);
    }
    Node map{.kind = Node::Kind::Map};
    addBlanks(map, term);
    map.oneLine = lengthOf(map) <= longestInline;
    return map;
}

/// An id, a name in a list or a setting, which keeps a number's look.
struct Bare {
    std::string text;

    bool operator==(const Bare&) const = default;
};

Schema schemaOfBlank(const rules::BlankSpec& blank) {
    std::vector<Schema> kinds;
    for (const Type type : blank.accepts) {
        kinds.push_back(type < Type::Kind ? referenceTo(keyOf(type)) : scalarSchema());
    }
    Schema schema = kinds.size() == 1 ? kinds.front() : eitherSchema(kinds);
    if (!blank.choices.empty() && blank.fallback != "false") {
        schema = wordSchema(blank.choices);
    }
    schema = blank.isList ? oneOrList(schema) : schema;
    return blank.isOptional ? eitherSchema({schema, {{"type", "null"}}}) : schema;
}

Schema schemaOfWord(const rules::WordSpec& word) {
    KeySchemas keys;
    if (word.gives.contains(Type::Sentence)) {
        for (const char* key : {"id", "name", "text"}) {
            keys.add(key, textSchema());
        }
    }
    for (const rules::BlankSpec& blank : word.blanks) {
        keys.add(blank.key, schemaOfBlank(blank));
        if (!blank.isOptional || blank.key == word.key) {
            keys.require(blank.key);
        }
    }
    Schema schema = keys.schema();
    schema["description"] = word.title;
    return schema;
}

} // namespace

template <>
struct Format<Bare> : IdFormat<Bare> {
    static Node write(const Bare& bare) { return scalarNode(bare.text); }
    static Schema schema() { return scalarSchema(); }
};

template <>
struct Format<Term> {
    static Term read(Node& node) {
        return node.kind == Node::Kind::List ? throw expected(Text("keys and values"), node) : readTerm(node);
    }
    static Node write(const Term& term) { return writeTerm(term); }
    static Schema schema() { return referenceTo(keyOf(Type::Award)); }
};

template <>
struct Format<rules::Scale> {
    static rules::Scale read(Node& node) {
        rules::Scale scale;
        for (const Node& step : readList(node)) {
            scale.steps.push_back(
                readNumber(step, folded(node.key) == "stock" ? rules::limits::stock : rules::limits::amount));
        }
        return scale;
    }
    static Node write(const rules::Scale& scale) {
        return scale.steps.size() == 1 ? toNode(scale.steps.front()) : toNode(scale.steps);
    }
    static Schema schema() { return oneOrList(numberSchema(rules::limits::amount)); }
};

namespace {

void describeFace(auto& io, auto& face) {
    io.requiredNumber("value", face.value, rules::limits::amount);
    io.number("count", face.count, rules::limits::stock, 1);
    io.optional("name", face.name);
}

} // namespace

template <>
struct Format<rules::Face> {
    static rules::Face read(Node& node) {
        if (node.isScalar()) {
            return {readNumber(node, rules::limits::amount)};
        }
        rules::Face face;
        RecordReader reader(node);
        describeFace(reader, face);
        reader.markUnknownKeys();
        return face;
    }
    static Node write(const rules::Face& face) {
        RecordWriter writer;
        describeFace(writer, face);
        writer.map.oneLine = true;
        return face.count == 1 && face.name.empty() ? toNode(face.value) : writer.map;
    }
    static Schema schema() {
        RecordSchema keys;
        const rules::Face face;
        describeFace(keys, face);
        return eitherSchema({numberSchema(rules::limits::amount), keys.schema()});
    }
};

template <>
struct Format<rules::TilePoints> {
    static constexpr bool oneLine = true;
    static void describe(auto& io, auto& points) {
        io.number("finished", points.finished, {-100, 100});
        io.number("unfinished", points.unfinished, {-100, 100});
    }
};

namespace {

/// A number that may be left out altogether.
void describeAmount(auto& io, std::string_view key, std::optional<int>& amount) {
    int value = amount.value_or(-1);
    io.number(key, value, limits::count, -1);
    amount = value < 0 ? std::nullopt : std::optional(value);
}

void describeBare(auto& io, std::string_view key, std::string& text) {
    std::optional<Bare> bare = text.empty() ? std::nullopt : std::optional(Bare{text});
    io.optional(key, bare);
    text = bare.value_or(Bare()).text;
}

void describeNames(auto& io, std::string_view key, std::vector<std::string>& names) {
    std::vector<Bare> bare;
    std::ranges::transform(names, std::back_inserter(bare), [](const std::string& name) { return Bare{name}; });
    io.optional(key, bare);
    names.clear();
    std::ranges::transform(bare, std::back_inserter(names), &Bare::text);
}

rules::Natures naturesOf(Game game) {
    return rules::declarable - (game == Game::Catan ? rules::onlyOfTiles : rules::onlyOfHexes);
}

void describeOnHexes(auto& io, rules::Thing& thing, Nature nature) {
    if (nature == Nature::Piece) {
        io.optional("plays_as", thing.likeness);
        describeBare(io, "replaces", thing.replaces);
        io.number("yield", thing.yield, rules::limits::yield, 1);
    }
    if (rules::lying.contains(nature)) {
        io.optional("lies_on", thing.footing, rules::Footing::Corner);
    }
    if (nature == Nature::Piece || nature == Nature::Token) {
        io.optional("stock", thing.stock);
        io.optional("worth", thing.worth);
    }
    if (nature == Nature::Token || nature == Nature::Good || nature == Nature::Card) {
        describeAmount(io, "count", thing.count);
    }
    if (nature == Nature::Piece || nature == Nature::Good || nature == Nature::Card) {
        io.optional("price", thing.price);
    }
    if (nature == Nature::Piece || nature == Nature::Good) {
        describeNames(io, nature == Nature::Piece ? "at" : "from", thing.grounds);
    }
    if (nature == Nature::Good) {
        describeAmount(io, "cap", thing.cap);
    } else if (nature == Nature::Track) {
        io.optional("drawn_as", thing.style);
    }
}

void describeOnTiles(auto& io, rules::Thing& thing, Nature nature) {
    if (nature == Nature::Token) {
        io.optional("stock", thing.stock);
        describeAmount(io, "count", thing.count);
        io.optional("joins", thing.joining);
    } else if (nature == Nature::Piece) {
        io.optional("stock", thing.stock);
        io.number("strength", thing.strength, rules::limits::stock, 1);
        describeNames(io, "claims", thing.partners);
    } else if (nature == Nature::Feature) {
        describeBare(io, "edge", thing.edge);
        describeBare(io, "at", thing.sign);
        describeBare(io, "cells", thing.cells);
        io.optional("points", thing.points);
        describeNames(io, "claimed_by", thing.partners);
    }
}

/// All but its id and its kind.
void describeThing(auto& io, rules::Thing& thing, Game game) {
    io.optional("name", thing.name);
    describeGrammar(io, thing);
    io.optional("text", thing.text);
    describeEmblem(io, thing.emblem);
    if (!thing.unknownNature.empty()) {
        return;
    }
    game == Game::Catan ? describeOnHexes(io, thing, thing.nature) : describeOnTiles(io, thing, thing.nature);
    switch (thing.nature) {
    case Nature::Counter:
        io.optional("for", thing.keeper);
        io.number("start", thing.start, limits::count, 0);
        describeAmount(io, "cap", thing.cap);
        describeAmount(io, "tokens", thing.count);
        return io.optional("worth", thing.worth);
    case Nature::Deck:
        io.optional("reshuffles", thing.reshuffles, true);
        io.number("unseen", thing.unseen, rules::limits::stock, 0);
        [[fallthrough]];
    case Nature::Die:
        return io.optional("faces", thing.faces);
    case Nature::Title:
        return io.optional("goes_to", thing.award);
    case Nature::Option:
        describeNames(io, "choices", thing.choices);
        return describeBare(io, "default", thing.preset);
    default:
        return;
    }
}

} // namespace

rules::Cost Format<rules::Cost>::read(Node& node) {
    rules::Cost cost;
    if (node.kind != Node::Kind::Map && node.kind != Node::Kind::Nothing) {
        throw expected(Text("goods and how many of each, such as “{{brick: 1, ore: 2}}”"), node);
    }
    for (const Node& entry : node.children) {
        cost.push_back({folded(entry.key), readNumber(entry, rules::limits::stock)});
    }
    return cost;
}

Node Format<rules::Cost>::write(const rules::Cost& cost) {
    RecordWriter writer;
    for (const auto& [good, count] : cost) {
        writer.required(good, count);
    }
    writer.map.oneLine = true;
    return std::move(writer.map);
}

Schema Format<rules::Cost>::schema() {
    return {{"type", "object"}, {"additionalProperties", numberSchema(rules::limits::stock)}};
}

rules::Thing readThing(Node& node, Game game) {
    RecordReader reader(node);
    rules::Thing thing{fromNode<Bare>(reader.need("id")).text};
    const std::string kind = fromNode<Bare>(reader.need("kind")).text;
    if (const std::optional<Nature> known = parseWord<Nature>(kind); known && naturesOf(game).contains(*known)) {
        thing.nature = *known;
    } else {
        thing.unknownNature = kind;
    }
    describeThing(reader, thing, game);
    reader.markUnknownKeys();
    return thing;
}

Node writeThing(const rules::Thing& thing, Game game) {
    RecordWriter writer;
    writer.required("id", thing.id);
    writer.required("kind", thing.unknownNature.empty() ? std::string(keyOf(thing.nature)) : thing.unknownNature);
    rules::Thing copy = thing;
    describeThing(writer, copy, game);
    return std::move(writer.map);
}

Schema schemaOfThings(Game game) {
    std::vector<Schema> shapes;
    for (const Nature nature : naturesOf(game)) {
        rules::Thing thing{.nature = nature};
        RecordSchema keys;
        keys.required("id", thing.id);
        keys.add("kind", wordSchema(std::span(words<Nature>).subspan(indexOf(nature), 1)));
        keys.require("kind");
        describeThing(keys, thing, game);
        shapes.push_back(keys.schema());
    }
    return eitherSchema(shapes);
}

rules::Sentence Format<rules::Sentence>::read(Node& node) {
    RecordReader reader(node);
    rules::Sentence sentence;
    describeBare(reader, "id", sentence.id);
    reader.optional("name", sentence.name);
    reader.optional("text", sentence.text);
    if (idOf(sentence).empty()) {
        throw Malformed{node.position, Text("a rule needs a \"name\"")};
    }
    for (Node& entry : node.children) {
        if (const std::string key = folded(entry.key); key != "id" && key != "name" && key != "text") {
            addBlank(sentence.body, entry);
        }
    }
    return sentence;
}

Node Format<rules::Sentence>::write(const rules::Sentence& sentence) {
    RecordWriter writer;
    writer.required("name", sentence.name);
    writer.optional("id", sentence.id);
    writer.optional("text", sentence.text);
    addBlanks(writer.map, sentence.body);
    return std::move(writer.map);
}

Schema Format<rules::Sentence>::schema() {
    return referenceTo(keyOf(Type::Sentence));
}

void findHeads(rules::OwnRules& own, const rules::Vocabulary& vocabulary) {
    for (Shared<rules::Sentence>& sentence : own.sentences) {
        sentence.edit([&](rules::Sentence& next) { vocabulary.findHeads(next.body); });
    }
    for (Shared<rules::Thing>& thing : own.things) {
        thing.edit([&](rules::Thing& next) { vocabulary.findHeads(next.award); });
    }
}

Schema definitionsOf(const rules::Vocabulary& vocabulary) {
    Schema definitions;
    for (const Type type : std::span(every<Type>).first(indexOf(Type::Kind))) {
        std::vector<Word> bare;
        std::vector<Schema> forms;
        for (const rules::WordSpec& word : vocabulary.all()) {
            if (!word.gives.contains(type)) {
                continue;
            }
            if (std::ranges::all_of(word.blanks, &rules::BlankSpec::isOptional)) {
                bare.push_back({word.key});
            }
            if (!word.blanks.empty()) {
                forms.push_back(schemaOfWord(word));
            }
        }
        if (!bare.empty()) {
            forms.push_back(wordSchema(bare));
        }
        // A thing's id may stand for it there, and only the scenario knows those.
        if (type == Type::Number || rules::selections.contains(type)) {
            forms.push_back(textSchema());
        }
        if (!forms.empty()) {
            definitions[QString::fromUtf8(keyOf(type))] = eitherSchema(forms);
        }
    }
    return definitions;
}

void describeSettings(RecordReader& reader, const std::string& pack, std::vector<rules::Setting>& settings) {
    Node* entry = reader.findOwn(pack);
    if (entry != nullptr && entry->kind != Node::Kind::Map) {
        throw expected(Text("keys and values"), *entry);
    }
    for (Node& option : entry != nullptr ? std::span(entry->children) : std::span<Node>()) {
        if (option.kind != Node::Kind::Nothing) {
            rules::apply(settings, {pack, folded(option.key), fromNode<Bare>(option).text});
        }
    }
}

void describeSettings(RecordWriter& writer, const std::string& pack, const std::vector<rules::Setting>& settings) {
    writer.nested(pack, [&](RecordWriter& options) {
        for (const rules::Setting& setting : settings) {
            if (setting.pack == pack) {
                options.add(setting.option, scalarNode(setting.value));
            }
        }
    });
}

} // namespace tilewright::files
