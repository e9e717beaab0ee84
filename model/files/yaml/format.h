#pragma once

#include "model/common/enum_set.h"
#include "model/common/limits.h"
#include "model/common/shared.h"
#include "model/files/yaml/node.h"
#include "model/files/yaml/schema.h"

#include <array>
#include <optional>
#include <span>
#include <variant>

namespace tilewright::files {

/// How a type stands in a file. A specialisation has either
///  - `read(Node&)`, `write(value)` and `schema()`, or
///  - for a record, `describe(io, value)`, which lists its keys once for all three, and perhaps `oneLine`.
///    One whose keys depend on its value adds `shapes()`: a value for each set of keys.
/// Either may add `name(value)`, which identifies a list item to problems and comments.
template <typename T>
struct Format;

template <typename T>
T fromNode(Node& node);

template <typename T>
Node toNode(const T& value);

template <typename T>
Schema schemaOf();

Node wordNode(std::string_view word);
Node listNode(std::vector<Node> items);

/// Says what the node should have been, as in "expected a whole number, but found "six"".
Malformed expected(const Text& wanted, const Node& node);

int readNumber(const Node& node, Range range);
std::size_t readWord(const Node& node, std::span<const Word> known);

/// The items of a list of exactly `count`; `shape` shows how it is written.
std::span<Node> readTuple(Node& node, std::size_t count, const Text& shape);

/// The items of a list. A lone value counts as a list of one.
std::vector<Node>& readList(Node& node);

class RecordReader {
public:
    explicit RecordReader(Node& map);

    template <typename T>
    void required(std::string_view key, T& value) {
        value = fromNode<T>(need(key));
    }

    /// A missing or empty key leaves the value as it is. The writer leaves out `fallback`.
    template <typename T>
    void optional(std::string_view key, T& value, const T& /*fallback*/ = {}) {
        if (Node* entry = find(key)) {
            value = fromNode<T>(*entry);
        }
    }

    /// May be missing, but is written whatever its value.
    template <typename T>
    void always(std::string_view key, T& value) {
        optional(key, value);
    }

    /// With no fallback it is always written.
    void number(std::string_view key, int& value, Range range, std::optional<int> fallback = std::nullopt);

    void requiredNumber(std::string_view key, int& value, Range range) { value = readNumber(need(key), range); }

    /// Exactly one of the keys, each of which gives the alternative in its position.
    template <typename... Alternatives>
    void oneOf(const std::array<std::string_view, sizeof...(Alternatives)>& keys,
               std::variant<Alternatives...>& value) {
        const std::size_t given = onlyOneOf(keys);
        std::size_t index = 0;
        ((index++ == given ? void(value = fromNode<Alternatives>(need(keys[given]))) : void()), ...);
    }

    /// A map under `key`, whose own keys `describe(io)` lists.
    template <typename Describe>
    void nested(std::string_view key, const Describe& describe) {
        if (Node* entry = find(key)) {
            RecordReader inner(*entry);
            describe(inner);
            inner.markUnknownKeys();
        }
    }

    /// Null if the key is missing or empty.
    Node* find(std::string_view key);
    /// The same for a key that the file itself has named, and that is never suggested.
    Node* findOwn(const std::string& key);
    Node& need(std::string_view key);
    void markUnknownKeys();

private:
    std::size_t onlyOneOf(std::span<const std::string_view> keys);

    Node& map_;
    std::vector<std::string> foldedKeys_;
    std::vector<std::string_view> known_;
    std::vector<std::string> own_;
};

class RecordWriter {
public:
    Node map{.kind = Node::Kind::Map};

    template <typename T>
    void required(std::string_view key, const T& value) {
        add(key, toNode(value));
    }

    template <typename T>
    void optional(std::string_view key, const T& value, const T& fallback = {}) {
        add(key, toNode(value)).dispensable = value == fallback;
    }

    template <typename T>
    void always(std::string_view key, const T& value) {
        required(key, value);
    }

    void number(std::string_view key, int value, Range range, std::optional<int> fallback = std::nullopt);
    void requiredNumber(std::string_view key, int value, Range range) { number(key, value, range); }

    template <typename... Alternatives>
    void oneOf(const std::array<std::string_view, sizeof...(Alternatives)>& keys,
               const std::variant<Alternatives...>& value) {
        std::visit([&](const auto& alternative) { required(keys[value.index()], alternative); }, value);
    }

    template <typename Describe>
    void nested(std::string_view key, const Describe& describe) {
        RecordWriter inner;
        describe(inner);
        addNested(key, std::move(inner.map));
    }

    Node& add(std::string_view key, Node value);

private:
    void addNested(std::string_view key, Node inner);
};

class RecordSchema : public KeySchemas {
public:
    template <typename T>
    void required(std::string_view key, const T& value) {
        optional(key, value);
        require(key);
    }

    template <typename T>
    void optional(std::string_view key, const T& /*value*/, const T& /*fallback*/ = {}) {
        add(key, schemaOf<T>());
    }

    template <typename T>
    void always(std::string_view key, const T& value) {
        optional(key, value);
    }

    void number(std::string_view key, int /*value*/, Range range, std::optional<int> /*fallback*/ = std::nullopt) {
        add(key, numberSchema(range));
    }

    void requiredNumber(std::string_view key, int value, Range range) {
        number(key, value, range);
        require(key);
    }

    template <typename... Alternatives>
    void oneOf(const std::array<std::string_view, sizeof...(Alternatives)>& keys,
               const std::variant<Alternatives...>& /*value*/) {
        std::size_t index = 0;
        (add(keys[index++], schemaOf<Alternatives>()), ...);
        requireOneOf(keys);
    }

    template <typename Describe>
    void nested(std::string_view key, const Describe& describe) {
        RecordSchema inner;
        describe(inner);
        add(key, inner.schema());
    }
};

template <typename T>
Schema schemaOf() {
    if constexpr (requires { Format<T>::schema(); }) {
        return Format<T>::schema();
    } else {
        const auto keysOf = [](const T& value) {
            RecordSchema keys;
            Format<T>::describe(keys, value);
            return keys.schema();
        };
        if constexpr (requires { Format<T>::shapes(); }) {
            std::vector<Schema> shapes;
            std::ranges::transform(Format<T>::shapes(), std::back_inserter(shapes), keysOf);
            return eitherSchema(shapes);
        } else {
            return keysOf(T{});
        }
    }
}

template <typename T>
T fromNode(Node& node) {
    if constexpr (requires { Format<T>::read(node); }) {
        return Format<T>::read(node);
    } else {
        T value{};
        RecordReader reader(node);
        Format<T>::describe(reader, value);
        reader.markUnknownKeys();
        return value;
    }
}

template <typename T>
Node toNode(const T& value) {
    if constexpr (requires { Format<T>::write(value); }) {
        return Format<T>::write(value);
    } else {
        RecordWriter writer;
        Format<T>::describe(writer, value);
        if constexpr (requires { Format<T>::oneLine; }) {
            writer.map.oneLine = Format<T>::oneLine;
        }
        return std::move(writer.map);
    }
}

template <typename T>
std::string itemNameOf(const T& value) {
    if constexpr (requires { Format<T>::name(value); }) {
        return Format<T>::name(value);
    } else {
        return {};
    }
}

template <>
struct Format<int> {
    static int read(Node& node) { return readNumber(node, limits::number); }
    static Node write(int value) { return wordNode(std::to_string(value)); }
    static Schema schema() { return numberSchema(limits::number); }
};

template <>
struct Format<bool> {
    static bool read(Node& node);
    static Node write(bool value) { return wordNode(value ? "true" : "false"); }
    static Schema schema() { return switchSchema(); }
};

template <>
struct Format<std::string> {
    static std::string read(Node& node);
    static Node write(const std::string& value) { return {.kind = Node::Kind::FreeText, .text = value}; }
    static Schema schema() { return textSchema(); }
};

template <Named E>
struct Format<E> {
    static E read(Node& node) { return static_cast<E>(readWord(node, wordsOf<E>())); }
    static Node write(E value) { return wordNode(keyOf(value)); }
    static Schema schema() { return wordSchema(wordsOf<E>()); }
    static std::string name(E value) { return std::string(keyOf(value)); }
};

/// For an id: a struct that holds only `text`. Spaces round it are not part of it.
template <typename Id>
struct IdFormat {
    static Id read(Node& node) {
        const QString text = QString::fromStdString(Format<std::string>::read(node)).trimmed();
        if (text.isEmpty()) {
            throw expected(Text("a name"), node);
        }
        return {text.toStdString()};
    }
    static Node write(const Id& id) { return toNode(id.text); }
    static Schema schema() { return textSchema(); }
    static std::string name(const Id& id) { return id.text; }
};

template <typename T>
struct Format<std::optional<T>> {
    static std::optional<T> read(Node& node) { return fromNode<T>(node); }
    static Node write(const std::optional<T>& value) { return value ? toNode(*value) : Node(); }
    static Schema schema() { return schemaOf<T>(); }
};

template <typename T>
struct Format<Shared<T>> {
    static Shared<T> read(Node& node) { return fromNode<T>(node); }
    static Node write(const Shared<T>& value) { return toNode(*value); }
    static Schema schema() { return schemaOf<T>(); }
    static std::string name(const Shared<T>& value) { return itemNameOf(*value); }
};

template <typename T>
struct Format<std::vector<T>> {
    static std::vector<T> read(Node& node) {
        std::vector<T> values;
        for (Node& item : readList(node)) {
            values.push_back(fromNode<T>(item));
            item.key = itemNameOf(values.back());
        }
        return values;
    }

    template <typename Items>
    static Node write(const Items& values) {
        std::vector<Node> items;
        for (const T& value : values) {
            items.push_back(toNode(value));
            items.back().key = itemNameOf(value);
        }
        return listNode(std::move(items));
    }

    static Schema schema() { return listSchema(schemaOf<T>()); }
};

template <Named E>
struct Format<EnumSet<E>> {
    static EnumSet<E> read(Node& node) {
        EnumSet<E> set;
        for (const E value : fromNode<std::vector<E>>(node)) {
            set.insert(value);
        }
        return set;
    }
    static Node write(EnumSet<E> set) { return Format<std::vector<E>>::write(set); }
    static Schema schema() { return schemaOf<std::vector<E>>(); }
};

} // namespace tilewright::files
