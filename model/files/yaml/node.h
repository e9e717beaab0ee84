#pragma once

#include "model/files/files.h"

#include <cstdint>
#include <string>
#include <vector>

namespace tilewright::files {

struct Comments {
    /// Whole lines, each ending in a line feed.
    std::string above;
    /// At the end of the node's first line.
    std::string beside;

    bool empty() const { return above.empty() && beside.empty(); }
};

/// A value of a YAML file, with what the file says around it.
struct Node {
    enum class Kind : std::uint8_t { Nothing, Word, FreeText, List, Map };

    /// A word was or will be written as it stands; free text is quoted where it must be.
    Kind kind = Kind::Nothing;
    /// The same for the key.
    Kind keyKind = Kind::Word;
    bool oneLine = false;
    /// Written only to carry a comment or an unknown key, since it holds the default.
    bool dispensable = false;
    /// Set on a key that the model does not hold: the known key nearest to it, which may be empty or the key itself.
    std::optional<std::string_view> nearestKnown;
    /// Of the key in a map, and of the value in a list.
    LineAndColumn position;
    /// In a map, the key. In a list, what names the item; its index stands in where this is empty.
    std::string key;
    std::string text;
    std::vector<Node> children;
    Comments comments;

    bool isScalar() const { return kind == Kind::Word || kind == Kind::FreeText; }
    bool isCollection() const { return kind == Kind::List || kind == Kind::Map; }
};

/// The root's comments are the head of the file, and `foot` holds those after the last value.
struct Tree {
    Node root;
    std::string foot;
};

/// Reads one strict YAML document: no repeated key, bounded in depth and size. Throws Malformed.
Tree parseYaml(const std::string& text);

/// Throws Malformed unless the text reads back as the same keys and values.
std::string emitYaml(const Tree& tree);

} // namespace tilewright::files
