#include "model/files/source_map.h"

#include <algorithm>
#include <unordered_map>

namespace tilewright::files {
namespace {

constexpr Rule unknownKey{"unknown-key", Severity::Warning,
                          "The key has no effect, and may be misspelt. It is kept when the file is saved."};

/// Gives the children of one node their paths, in order.
class ChildPaths {
public:
    ChildPaths(const Node& parent, const ItemPath& path) : isMap_(parent.kind == Node::Kind::Map), path_(path) {}

    ItemPath next(const Node& child) {
        const std::size_t index = index_++;
        if (isMap_) {
            return path_ / folded(child.key);
        }
        return child.key.empty() ? path_ / index : (path_ / child.key).repeat(namesakes_[child.key]++);
    }

private:
    bool isMap_;
    const ItemPath& path_;
    std::size_t index_ = 0;
    std::unordered_map<std::string, int> namesakes_;
};

Text unknownKeyMessage(const Node& entry) {
    return entry.nearestKnown->empty()
               ? Text("the key \"{}\" is not known", entry.key)
               : Text("the key \"{}\" is not known; the nearest known key is \"{}\"", entry.key, *entry.nearestKnown);
}

} // namespace

SourceMap::SourceMap(const Tree& tree) : foot_(tree.foot) {
    record(tree.root, {}, true);
}

void SourceMap::record(const Node& node, const ItemPath& path, bool keepsPosition) {
    if (keepsPosition || !node.comments.empty()) {
        entries_[path] = {node.position, node.comments};
    }
    ChildPaths paths(node, path);
    for (const Node& child : node.children) {
        if (child.nearestKnown) {
            entries_.try_emplace(path, Entry{node.position}).first->second.unknownKeys.push_back(child);
            if (*child.nearestKnown != folded(child.key)) {
                remarks_.push_back({unknownKey, unknownKeyMessage(child), child.position});
            }
        } else {
            // The parts of a one-line item would only repeat its line, many thousand times over.
            record(child, paths.next(child), child.position.line != node.position.line || path.isRoot());
        }
    }
}

LineAndColumn SourceMap::positionOf(ItemPath item) const {
    while (!entries_.contains(item) && !item.isRoot()) {
        item = item.parent();
    }
    const auto found = entries_.find(item);
    return found == entries_.end() ? LineAndColumn() : found->second.position;
}

std::string SourceMap::comments() const {
    std::multimap<LineAndColumn, const Comments*> inFileOrder;
    for (const auto& [path, entry] : entries_) {
        inFileOrder.emplace(entry.position, &entry.comments);
    }
    std::string lines;
    for (const auto& [position, found] : inFileOrder) {
        lines += found->above + found->beside + (found->beside.empty() ? "" : "\n");
    }
    return lines + foot_;
}

std::vector<Node> SourceMap::unknownKeys() const {
    std::vector<Node> keys;
    for (const auto& [path, entry] : entries_) {
        keys.insert(keys.end(), entry.unknownKeys.begin(), entry.unknownKeys.end());
    }
    return keys;
}

/// Returns whether the node now carries anything that the user wrote.
bool SourceMap::merge(Node& node, const ItemPath& path, Entries& homeless) {
    bool carries = false;
    ChildPaths paths(node, path);
    for (Node& child : node.children) {
        if (merge(child, homeless.empty() ? path : paths.next(child), homeless)) {
            child.dispensable = false;
            carries = true;
        }
    }
    std::erase_if(node.children, [](const Node& child) { return child.dispensable; });

    const auto found = homeless.find(path);
    if (found == homeless.end() || (!found->second.unknownKeys.empty() && node.kind != Node::Kind::Map)) {
        return carries;
    }
    node.comments = found->second.comments;
    std::ranges::move(found->second.unknownKeys, std::back_inserter(node.children));
    homeless.erase(found);
    return true;
}

std::vector<Text> SourceMap::mergeInto(Tree& tree) const {
    Entries homeless;
    std::ranges::copy_if(entries_, std::inserter(homeless, homeless.end()), [](const auto& entry) {
        return !entry.second.comments.empty() || !entry.second.unknownKeys.empty();
    });
    merge(tree.root, {}, homeless);
    tree.foot = foot_;

    std::vector<Text> losses;
    for (const auto& [path, entry] : homeless) {
        for (const std::string& comment : {entry.comments.above, entry.comments.beside}) {
            if (!comment.empty()) {
                losses.emplace_back("the comment \"{}\" near line {}, whose item is gone",
                                    comment.substr(0, comment.find('\n')), entry.position.line);
            }
        }
        for (const Node& key : entry.unknownKeys) {
            losses.emplace_back("the unknown key \"{}\" on line {}, whose item is gone", key.key, key.position.line);
        }
    }
    return losses;
}

} // namespace tilewright::files
