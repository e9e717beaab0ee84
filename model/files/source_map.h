#pragma once

#include "model/common/item_path.h"
#include "model/common/problem.h"
#include "model/files/yaml/node.h"

#include <QByteArray>

#include <map>

namespace tilewright::files {

/// Something that a reader noticed about the file itself, rather than about the scenario in it.
struct Remark {
    Rule rule;
    Text message;
    LineAndColumn position;
};

/// What another program's file has that the scenario read from it lacks.
struct Unread {
    /// Each as a phrase: "the gold harbour at [1,2]".
    std::vector<Text> parts;
    /// The file itself, if it is tile XML, whose writer takes those parts from here.
    QByteArray xml;
};

/// What a file holds beyond the scenario's value: where each item stands, its comments, and unknown keys.
class SourceMap {
public:
    SourceMap() = default;
    /// From a tree that the format's reader has been over, naming list items and marking unknown keys.
    explicit SourceMap(const Tree& tree);

    /// For readers of other formats.
    void place(const ItemPath& item, LineAndColumn position) { entries_[item].position = position; }
    void remark(Remark remark) { remarks_.push_back(std::move(remark)); }
    /// Whole lines, each starting with # and ending in a line feed.
    void keepHeadComment(std::string lines) { entries_[{}].comments.above = std::move(lines); }

    void keepUnread(Unread unread) { unread_ = std::move(unread); }
    const Unread& unread() const { return unread_; }

    /// For writers of other formats: every comment in the file's order, as such lines, and every unknown key.
    std::string comments() const;
    std::vector<Node> unknownKeys() const;

    /// Where the item stands or, if it is not in the file, the nearest one that would hold it.
    LineAndColumn positionOf(ItemPath item) const;

    const std::vector<Remark>& remarks() const { return remarks_; }

    /// Puts comments and unknown keys back into a tree about to be saved, and drops the defaults that carry none.
    /// Returns those whose items are gone.
    std::vector<Text> mergeInto(Tree& tree) const;

private:
    struct Entry {
        LineAndColumn position;
        Comments comments;
        std::vector<Node> unknownKeys;
    };
    using Entries = std::map<ItemPath, Entry>;

    void record(const Node& node, const ItemPath& path, bool keepsPosition);
    static bool merge(Node& node, const ItemPath& path, Entries& homeless);

    Entries entries_;
    std::string foot_;
    std::vector<Remark> remarks_;
    Unread unread_;
};

} // namespace tilewright::files
