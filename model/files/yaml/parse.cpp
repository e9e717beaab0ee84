#include "model/common/limits.h"
#include "model/files/yaml/bounds.h"
#include "model/files/yaml/comments.h"
#include "model/files/yaml/node.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <bit>
#include <map>
#include <set>
#include <sstream>
#include <unordered_map>

namespace tilewright::files {
namespace {

LineAndColumn positionOf(const YAML::Mark& mark) {
    return {mark.line + 1, mark.column + 1};
}

/// yaml-cpp makes one byte of the escapes `\_` and `\N`, where UTF-8 has two. All else that it gives is valid.
std::string withWholeCharacters(std::string_view text) {
    std::string whole;
    int continuationsDue = 0;
    for (const char letter : text) {
        const int leadingOnes = std::countl_one(static_cast<unsigned char>(letter));
        if (leadingOnes == 1 && continuationsDue == 0) {
            whole += '\xc2';
        }
        continuationsDue = std::max(0, (leadingOnes == 1 ? continuationsDue : leadingOnes) - 1);
        whole += letter;
    }
    return whole;
}

void refuseRepeatedKeys(const Node& map) {
    std::unordered_map<std::string, int> lines;
    for (const Node& entry : map.children) {
        if (const auto [first, isNew] = lines.emplace(folded(entry.key), entry.position.line); !isNew) {
            throw Malformed{entry.position,
                            Text("the key \"{}\" is given twice; it is also on line {}", entry.key, first->second)};
        }
    }
}

/// Expands `<<: *anchor`, which lends a map the entries that it lacks.
void expandMergeKey(Node& map) {
    const auto merge = std::ranges::find(map.children, "<<", &Node::key);
    if (merge == map.children.end() || merge->keyKind != Node::Kind::Word || !merge->isCollection()) {
        return;
    }
    const std::vector<Node> lenders = merge->kind == Node::Kind::Map ? std::vector{*merge} : merge->children;
    map.children.erase(merge);
    std::set<std::string> present;
    for (const Node& own : map.children) {
        present.insert(folded(own.key));
    }
    for (const Node& lender : lenders) {
        std::ranges::copy_if(lender.children, std::back_inserter(map.children),
                             [&](const Node& entry) { return present.insert(folded(entry.key)).second; });
    }
}

class TreeBuilder : public YAML::EventHandler {
public:
    Node root;
    std::vector<std::size_t> quotedStarts;

    void OnDocumentStart(const YAML::Mark&) override {}
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override { add({.position = positionOf(mark)}, anchor); }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        if (tag == "!") {
            quotedStarts.push_back(static_cast<std::size_t>(mark.pos));
        }
        const auto kind = tag == "?" ? Node::Kind::Word : Node::Kind::FreeText;
        add({.kind = kind, .position = positionOf(mark), .text = withWholeCharacters(value)}, anchor);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto found = anchored_.find(anchor);
        if (found == anchored_.end()) {
            throw Malformed{positionOf(mark), Text("this alias refers to a value that contains it")};
        }
        chargeCopy(found->second, positionOf(mark), open_.size());
        Node copy = found->second;
        copy.position = positionOf(mark);
        add(std::move(copy), YAML::NullAnchor);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override {
        open(Node::Kind::List, mark, anchor, style);
    }

    void OnMapStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override {
        open(Node::Kind::Map, mark, anchor, style);
    }

    void OnSequenceEnd() override { close(); }

    void OnMapEnd() override {
        refuseRepeatedKeys(open_.back().node);
        expandMergeKey(open_.back().node);
        close();
    }

    /// Where the innermost bracket that is still open stands.
    std::optional<LineAndColumn> openBracket() const {
        return !open_.empty() && open_.back().node.oneLine ? std::optional(open_.back().node.position) : std::nullopt;
    }

private:
    struct Open {
        Node node;
        YAML::anchor_t anchor;
        std::optional<Node> pendingKey;
    };

    void charge(std::size_t values, LineAndColumn position) {
        if ((values_ += values) > limits::values) {
            throw tooManyValues(position);
        }
    }

    void chargeCopy(const Node& node, LineAndColumn position, std::size_t depth) {
        if (depth > limits::nesting) {
            throw tooDeep(position);
        }
        charge(1 + (node.key.size() + node.text.size()) / sizeof(Node), position);
        for (const Node& child : node.children) {
            chargeCopy(child, position, depth + 1);
        }
    }

    void open(Node::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor, YAML::EmitterStyle::value style) {
        if (open_.size() >= limits::nesting) {
            throw tooDeep(positionOf(mark));
        }
        open_.push_back(
            {{.kind = kind, .oneLine = style == YAML::EmitterStyle::Flow, .position = positionOf(mark)}, anchor});
    }

    void close() {
        Open closed = std::move(open_.back());
        open_.pop_back();
        add(std::move(closed.node), closed.anchor);
    }

    void add(Node node, YAML::anchor_t anchor) {
        charge(1, node.position);
        if (anchor != YAML::NullAnchor) {
            chargeCopy(node, node.position, 0);
            anchored_[anchor] = node;
        }
        if (open_.empty()) {
            root = std::move(node);
            return;
        }
        Open& parent = open_.back();
        if (parent.node.kind == Node::Kind::List) {
            parent.node.children.push_back(std::move(node));
        } else if (parent.pendingKey) {
            node.key = std::move(parent.pendingKey->text);
            node.keyKind = parent.pendingKey->kind;
            node.position = parent.pendingKey->position;
            parent.pendingKey.reset();
            parent.node.children.push_back(std::move(node));
        } else if (node.isScalar()) {
            parent.pendingKey = std::move(node);
        } else {
            throw Malformed{node.position, Text("a key must be a word")};
        }
    }

    std::vector<Open> open_;
    std::map<YAML::anchor_t, Node> anchored_;
    std::size_t values_ = 0;
};

std::string_view lineOf(std::string_view text, int line) {
    for (; line > 1 && text.find('\n') != std::string_view::npos; --line) {
        text.remove_prefix(text.find('\n') + 1);
    }
    return text.substr(0, text.find('\n'));
}

/// yaml-cpp's own words seldom name the cause.
Malformed explained(const YAML::Exception& error, std::string_view text, std::optional<LineAndColumn> openBracket) {
    const LineAndColumn position = positionOf(error.mark);
    const std::string_view line = lineOf(text, position.line);
    if (line.substr(0, line.find_first_not_of(" \t-")).find('\t') != std::string_view::npos) {
        return {position, Text("this line is indented with a tab; use spaces")};
    }
    if (line.starts_with("```")) {
        return {position, Text("this line is a forum's code fence, and no part of the scenario; delete it")};
    }
    // After a colon, it joins a line to the next, which is where the parser stops.
    for (const int number : {std::max(position.line - 1, 1), position.line}) {
        if (lineOf(text, number).find(":\u00a0") != std::string_view::npos) {
            return {{number, 1}, Text("a no-break space follows the colon; type an ordinary space")};
        }
    }
    if (const std::size_t sign = openBracket ? lineOf(text, openBracket->line).find(": #") : std::string_view::npos;
        sign != std::string_view::npos) {
        return {{openBracket->line, static_cast<int>(sign) + 3},
                Text("\"#\" starts a comment, which hides the rest of this line; put a colour in quotes")};
    }
    if (error.msg == YAML::ErrorMsg::END_OF_SEQ_FLOW || error.msg == YAML::ErrorMsg::END_OF_MAP_FLOW) {
        return {openBracket.value_or(position),
                Text("the bracket here is not closed, or a comma is missing inside it")};
    }
    if (error.msg == YAML::ErrorMsg::MAP_VALUE) {
        return {position,
                Text("a colon is out of place; check the indentation, and put text that holds \": \" in quotes")};
    }
    if (error.msg == YAML::ErrorMsg::END_OF_MAP || error.msg == YAML::ErrorMsg::END_OF_SEQ) {
        return {position, Text("this does not fit with the lines above; check its indentation and its quotes")};
    }
    return {position, Text("this is not valid YAML ({}); text with punctuation may need quotes", error.msg)};
}

} // namespace

Tree parseYaml(const std::string& text) {
    refuseFloods(text);
    std::istringstream stream(text);
    TreeBuilder builder;
    try {
        YAML::Parser parser(stream);
        parser.HandleNextDocument(builder);
        Tree tree{std::move(builder.root)};
        builder.root = {};
        // A closing "---" with nothing after it is harmless.
        if (parser.HandleNextDocument(builder) &&
            (builder.root.kind != Node::Kind::Nothing || parser.HandleNextDocument(builder))) {
            throw Malformed{builder.root.position,
                            Text("a second YAML document starts here; a file holds one scenario")};
        }
        attachComments(tree, text, builder.quotedStarts);
        return tree;
    } catch (const YAML::Exception& error) {
        throw explained(error, text, builder.openBracket());
    }
}

} // namespace tilewright::files
