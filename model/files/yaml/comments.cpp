#include "model/files/yaml/comments.h"

#include <algorithm>
#include <map>

namespace tilewright::files {
namespace {

constexpr std::size_t none = std::string_view::npos;

struct Comment {
    int line;
    bool ownLine;
    bool blankLineFollows;
    std::string_view text;
};

class Scanner {
public:
    explicit Scanner(std::string_view text) : text_(text) {}

    std::vector<Comment> scan(const std::vector<std::size_t>& quotedStarts) && {
        for (const std::size_t mark : quotedStarts) {
            // The mark may be on an anchor or tag before the scalar.
            const std::size_t start = text_.find_first_of("\"'|>", mark);
            if (start == none || start < offset_) {
                continue;
            }
            collectUpTo(start);
            if (text_[start] == '|' || text_[start] == '>') {
                skipBlock();
            } else {
                skipQuotation();
            }
        }
        collectUpTo(text_.size());
        return std::move(found_);
    }

private:
    std::size_t endOfLine(std::size_t from) const { return std::min(text_.find('\n', from), text_.size()); }

    void moveTo(std::size_t target) {
        for (; offset_ < target; ++offset_) {
            if (text_[offset_] == '\n') {
                ++line_;
                lineStart_ = offset_ + 1;
            }
        }
    }

    void collectUpTo(std::size_t end) {
        const std::string_view part = text_.substr(0, end);
        for (std::size_t sign = part.find('#', offset_); sign != none; sign = part.find('#', offset_)) {
            moveTo(sign);
            if (sign > lineStart_ && std::string_view(" \t]}\"'").find(text_[sign - 1]) == none) {
                moveTo(sign + 1);
                continue;
            }
            const std::size_t lineEnd = endOfLine(sign);
            const std::size_t next = text_.find_first_not_of(" \t", lineEnd + 1);
            found_.push_back({line_, text_.find_first_not_of(" \t", lineStart_) == sign,
                              next != none && text_[next] == '\n',
                              text_.substr(sign, text_.find_last_not_of(" \t", lineEnd - 1) + 1 - sign)});
            moveTo(lineEnd);
        }
        moveTo(end);
    }

    void skipQuotation() {
        const char quote = text_[offset_];
        for (std::size_t at = offset_ + 1; at < text_.size(); ++at) {
            if (quote == '"' ? text_[at] == '\\' : text_.substr(at, 2) == "''") {
                ++at;
            } else if (text_[at] == quote) {
                moveTo(at + 1);
                return;
            }
        }
        throw Malformed{{line_, static_cast<int>(offset_ - lineStart_) + 1},
                        Text("the quotation mark here is never closed")};
    }

    // The block is every line indented as far as its first, if that is further than its key.
    void skipBlock() {
        const std::size_t keyIndent = text_.find_first_not_of("- ", lineStart_) - lineStart_;
        const std::size_t ownerIndent =
            lineStart_ + keyIndent == offset_ ? text_.find_first_not_of(' ', lineStart_) - lineStart_ : keyIndent;
        collectUpTo(endOfLine(offset_));
        std::size_t blockIndent = 0;
        while (offset_ < text_.size()) {
            const std::size_t first = std::min(text_.find_first_not_of(' ', offset_ + 1), text_.size());
            if (first < text_.size() && text_[first] != '\n') {
                const std::size_t indent = first - offset_ - 1;
                blockIndent = blockIndent == 0 ? indent : blockIndent;
                if (indent < blockIndent || indent <= ownerIndent) {
                    return;
                }
            }
            moveTo(endOfLine(first));
        }
    }

    std::string_view text_;
    std::size_t offset_ = 0;
    std::size_t lineStart_ = 0;
    int line_ = 1;
    std::vector<Comment> found_;
};

/// The outermost node that starts on each line. An alias's copy lies earlier than its parent, and is passed over.
void indexLines(Node& parent, std::map<int, Node*>& firstOnLine) {
    for (Node& child : parent.children) {
        if (child.position >= parent.position) {
            firstOnLine.emplace(child.position.line, &child);
            indexLines(child, firstOnLine);
        }
    }
}

} // namespace

void attachComments(Tree& tree, std::string_view text, const std::vector<std::size_t>& quotedStarts) {
    const std::vector<Comment> comments = Scanner(text).scan(quotedStarts);
    std::map<int, Node*> firstOnLine;
    if (!comments.empty()) {
        indexLines(tree.root, firstOnLine);
    }
    for (const Comment& comment : comments) {
        const auto next = firstOnLine.lower_bound(comment.line);
        const std::string line = std::string(comment.text) + (comment.blankLineFollows ? "\n\n" : "\n");
        if (next != firstOnLine.end() && next->first == comment.line) {
            next->second->comments.beside = comment.text;
        } else if (next == firstOnLine.begin()) {
            tree.root.comments.above += line;
        } else if (!comment.ownLine) {
            std::prev(next)->second->comments.above += std::string(comment.text) + '\n';
        } else {
            (next == firstOnLine.end() ? tree.foot : next->second->comments.above) += line;
        }
    }
}

} // namespace tilewright::files
