#include "model/files/yaml/node.h"

#include <QRegularExpression>

#include <yaml-cpp/emitter.h>

#include <algorithm>

namespace tilewright::files {
namespace {

bool matches(const QRegularExpression& pattern, const std::string& text) {
    return pattern.match(QString::fromStdString(text)).hasMatch();
}

/// Whether every YAML reader would take this, unquoted, for the same text.
bool isSafeUnquoted(const std::string& text, bool inBrackets) {
    static const QRegularExpression ordinary(
        R"(\A(?!(?i:y|n|yes|no|on|off|true|false|null)\z)\pL[\pL\pN _'.,()/+!;-]*(?<! )\z)");
    return matches(ordinary, text) && !(inBrackets && text.find(',') != std::string::npos);
}

/// Whether a literal block gives back exactly this text.
bool suitsBlock(const std::string& text) {
    static const QRegularExpression unsuitable(R"(\A\s|\n\n\z|[ \t]$|[^\P{Cc}\n]|[\x{2028}\x{2029}\x{FEFF}])",
                                               QRegularExpression::MultilineOption);
    return text.find('\n') != std::string::npos && !matches(unsuitable, text);
}

std::string freeText(const std::string& text, bool inBrackets) {
    if (isSafeUnquoted(text, inBrackets)) {
        return text;
    }
    YAML::Emitter quoted;
    quoted << YAML::DoubleQuoted << text;
    return quoted.c_str();
}

std::string keyText(const Node& entry) {
    return entry.nearestKnown ? freeText(entry.key, true) : entry.key;
}

std::string inlineText(const Node& node, bool inBrackets) {
    if (node.kind == Node::Kind::Nothing) {
        return "~";
    }
    if (node.isScalar()) {
        // A word that came from a block may hold signs that mean something inside brackets.
        const bool standsAsItIs = node.kind == Node::Kind::Word &&
                                  node.text.find_first_of(inBrackets ? "\n,[]{}?:" : "\n") == std::string::npos;
        return standsAsItIs ? node.text : freeText(node.text, inBrackets);
    }
    const bool isMap = node.kind == Node::Kind::Map;
    std::string line = isMap ? "{" : "[";
    for (const Node& child : node.children) {
        line += (line.size() > 1 ? ", " : "") + (isMap ? keyText(child) + ": " : "") + inlineText(child, true);
    }
    return line + (isMap ? '}' : ']');
}

/// The comments from inside a value that goes on one line, as whole lines.
std::string innerComments(const Node& node) {
    std::string lines;
    for (const Node& child : node.children) {
        lines += child.comments.above + child.comments.beside + (child.comments.beside.empty() ? "" : "\n");
        lines += innerComments(child);
    }
    return lines;
}

bool goesOnOneLine(const Node& node) {
    return node.oneLine || node.children.empty();
}

class Emitter {
public:
    std::string emitTree(const Tree& tree) && {
        lines(tree.root.comments.above, 0);
        children(tree.root, 0);
        lines(tree.foot, 0);
        return std::move(out_);
    }

private:
    void lines(std::string_view text, std::size_t indent) {
        while (!text.empty()) {
            const std::string_view line = text.substr(0, text.find('\n'));
            out_.append(line.empty() ? 0 : indent, ' ').append(line) += '\n';
            text.remove_prefix(std::min(line.size() + 1, text.size()));
        }
    }

    void endLine(const Node& node) { out_ += (node.comments.beside.empty() ? "" : "  " + node.comments.beside) + '\n'; }

    void commentsAbove(const Node& node, std::size_t indent) {
        lines(node.comments.above + (goesOnOneLine(node) ? innerComments(node) : ""), indent);
    }

    void children(const Node& parent, std::size_t indent) {
        for (const Node& child : parent.children) {
            commentsAbove(child, indent);
            if (parent.kind == Node::Kind::Map) {
                value(std::string(indent, ' ') + keyText(child) + ':', child, indent);
            } else if (child.kind == Node::Kind::Map && !goesOnOneLine(child)) {
                mapItem(child, indent);
            } else {
                value(std::string(indent, ' ') + '-', child, indent);
            }
        }
    }

    // The first entry shares the dash's line, and so its comments.
    void mapItem(Node item, std::size_t indent) {
        Node first = std::move(item.children.front());
        item.children.erase(item.children.begin());
        if (!item.comments.beside.empty()) {
            first.comments.above += first.comments.beside;
            first.comments.beside = item.comments.beside;
        }
        commentsAbove(first, indent);
        value(std::string(indent, ' ') + "- " + keyText(first) + ':', first, indent + 2);
        children(item, indent + 2);
    }

    void value(const std::string& lead, const Node& node, std::size_t indent) {
        out_ += lead;
        if (node.kind == Node::Kind::FreeText && suitsBlock(node.text)) {
            out_ += node.text.back() == '\n' ? " |" : " |-";
            endLine(node);
            lines(node.text, indent + 2);
        } else if (goesOnOneLine(node)) {
            out_ += ' ' + inlineText(node, false);
            endLine(node);
        } else {
            endLine(node);
            children(node, indent + 2);
        }
    }

    std::string out_;
};

} // namespace

std::string emitYaml(const Tree& tree) {
    return Emitter().emitTree(tree);
}

} // namespace tilewright::files
