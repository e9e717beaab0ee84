#include "model/files/yaml/format.h"

#include <algorithm>
#include <charconv>

namespace tilewright::files {
namespace {

Text describe(const Node& node) {
    switch (node.kind) {
    case Node::Kind::Nothing:
        return Text("nothing");
    case Node::Kind::List:
        return Text("a list of {}", node.children.size());
    case Node::Kind::Map:
        return Text("keys and values");
    default:
        constexpr qsizetype longestShown = 60;
        return Text("\"{}\"", QString::fromStdString(node.text).left(longestShown).toStdString());
    }
}

Text quotedList(std::span<const std::string_view> keys) {
    std::vector<Text> items;
    for (const std::string_view key : keys) {
        items.emplace_back("\"{}\"", key);
    }
    return Text::list(items);
}

} // namespace

Node wordNode(std::string_view word) {
    return {.kind = Node::Kind::Word, .text = std::string(word)};
}

Node listNode(std::vector<Node> items) {
    const bool simple = std::ranges::none_of(items, [](const Node& item) { return item.kind == Node::Kind::Map; });
    return {.kind = Node::Kind::List, .oneLine = simple, .children = std::move(items)};
}

Malformed expected(const Text& wanted, const Node& node) {
    return {node.position, node.key.empty() ? Text("expected {}, but found {}", wanted, describe(node))
                                            : Text("\"{}\" takes {}, not {}", node.key, wanted, describe(node))};
}

int readNumber(const Node& node, Range range) {
    const std::string word = folded(node.text);
    const char* end = word.data() + word.size();
    long long value = 0;
    const auto [stop, error] = std::from_chars(word.data() + (word.starts_with('+') ? 1 : 0), end, value);
    const std::string_view rest(stop, end);
    const bool whole = rest.empty() || (rest.front() == '.' && rest.size() <= 3 &&
                                        rest.find_first_not_of('0', 1) == std::string_view::npos);
    if (error == std::errc::invalid_argument || !whole) {
        throw expected(Text("a whole number"), node);
    }
    if (error != std::errc() || !range.contains(value)) {
        throw expected(Text("a number from {} to {}", range.lowest, range.highest), node);
    }
    return static_cast<int>(value);
}

std::size_t readWord(const Node& node, std::span<const Word> known) {
    if (const auto index = findWord(known, node.text)) {
        return *index;
    }
    std::vector<std::string_view> keys;
    std::ranges::transform(known, std::back_inserter(keys), &Word::key);
    Malformed fault = expected(Text("one of {}", quotedList(keys)), node);
    if (node.isScalar()) {
        fault.cause = Text("{} is not known here; the nearest is \"{}\" (the choices are {})", describe(node),
                           nearestWord(keys, node.text), quotedList(keys));
    }
    throw fault;
}

std::span<Node> readTuple(Node& node, std::size_t count, const Text& shape) {
    if (node.kind != Node::Kind::List || node.children.size() != count) {
        throw expected(shape, node);
    }
    return node.children;
}

std::vector<Node>& readList(Node& node) {
    if (node.kind == Node::Kind::Map) {
        throw expected(Text("a list, with a dash before each item"), node);
    }
    if (node.isScalar()) {
        node.children = {{.kind = node.kind, .position = node.position, .text = node.text}};
        node.kind = Node::Kind::List;
    }
    return node.children;
}

bool Format<bool>::read(Node& node) {
    constexpr auto spellings = std::to_array<Word>({{"false"}, {"true"}, {"no"}, {"yes"}, {"off"}, {"on"}});
    if (const auto index = findWord(spellings, node.text)) {
        return *index % 2 == 1;
    }
    throw expected(Text("true or false"), node);
}

std::string Format<std::string>::read(Node& node) {
    if (node.isCollection()) {
        throw expected(Text("text (in quotes, if it starts with a bracket or holds a colon)"), node);
    }
    return node.text;
}

RecordReader::RecordReader(Node& map) : map_(map) {
    if (map.kind != Node::Kind::Map) {
        throw expected(Text("keys and values"), map);
    }
    for (const Node& entry : map.children) {
        foldedKeys_.push_back(folded(entry.key));
    }
}

Node* RecordReader::find(std::string_view key) {
    known_.push_back(key);
    const auto found = std::ranges::find(foldedKeys_, key);
    if (found == foldedKeys_.end()) {
        return nullptr;
    }
    Node& entry = map_.children[static_cast<std::size_t>(found - foldedKeys_.begin())];
    return entry.kind == Node::Kind::Nothing ? nullptr : &entry;
}

Node* RecordReader::findOwn(const std::string& key) {
    Node* entry = find(own_.emplace_back(key));
    known_.pop_back();
    return entry;
}

Node& RecordReader::need(std::string_view key) {
    if (Node* entry = find(key)) {
        return *entry;
    }
    const std::vector<std::string_view> given(foldedKeys_.begin(), foldedKeys_.end());
    if (std::ranges::find(given, key) != given.end() || given.empty()) {
        throw Malformed{map_.position, Text("\"{}\" needs a value", key)};
    }
    throw Malformed{map_.position,
                    Text("the key \"{}\" is missing; the nearest here is \"{}\"", key, nearestWord(given, key))};
}

void RecordReader::number(std::string_view key, int& value, Range range, std::optional<int>) {
    if (const Node* entry = find(key)) {
        value = readNumber(*entry, range);
    }
}

std::size_t RecordReader::onlyOneOf(std::span<const std::string_view> keys) {
    const auto isGiven = [&](std::string_view key) { return find(key) != nullptr; };
    if (std::ranges::count_if(keys, isGiven) != 1) {
        throw Malformed{map_.position, Text("exactly one of the keys {} is needed here", quotedList(keys))};
    }
    return static_cast<std::size_t>(std::ranges::find_if(keys, isGiven) - keys.begin());
}

void RecordReader::markUnknownKeys() {
    for (std::size_t index = 0; index < foldedKeys_.size(); ++index) {
        if (std::ranges::count(known_, foldedKeys_[index]) + std::ranges::count(own_, foldedKeys_[index]) == 0) {
            map_.children[index].nearestKnown = nearestWord(known_, foldedKeys_[index]);
        }
    }
}

Node& RecordWriter::add(std::string_view key, Node value) {
    value.key = key;
    return map.children.emplace_back(std::move(value));
}

void RecordWriter::number(std::string_view key, int value, Range, std::optional<int> fallback) {
    add(key, toNode(value)).dispensable = value == fallback;
}

void RecordWriter::addNested(std::string_view key, Node inner) {
    inner.dispensable = std::ranges::all_of(inner.children, &Node::dispensable);
    inner.oneLine = std::ranges::none_of(inner.children, &Node::isCollection);
    add(key, std::move(inner));
}

} // namespace tilewright::files
