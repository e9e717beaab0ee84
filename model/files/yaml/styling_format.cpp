#include "model/files/yaml/styling_format.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <fmt/format.h>

#include <algorithm>

namespace tilewright::files {
namespace {

constexpr auto colourPattern = "^#?([0-9a-fA-F]{6})$";

/// Makes the comment's first word the entry's value, unless a space after the "#" shows it to be a remark.
void takeValueFromComment(Node& entry, std::string& comment) {
    const std::size_t end = std::min(comment.find_first_of(" \t,"), comment.size());
    if (end > 1) {
        entry.kind = Node::Kind::FreeText;
        entry.text = comment.substr(0, end);
        const std::size_t rest = comment.find_first_not_of(" \t,#", end);
        comment = rest == std::string::npos ? "" : "# " + comment.substr(rest);
    }
}

} // namespace

Colour Format<Colour>::read(Node& node) {
    static const QRegularExpression digits(colourPattern);
    const QRegularExpressionMatch match = digits.match(QString::fromStdString(node.text).trimmed());
    if (!match.hasMatch()) {
        throw expected(Text("a colour of six hex digits, such as \"#5a7d3c\""), node);
    }
    return {match.captured(1).toUInt(nullptr, 16)};
}

Node Format<Colour>::write(Colour colour) {
    return toNode(fmt::format("#{:06x}", colour.rgb));
}

Schema Format<Colour>::schema() {
    // YAML takes digits such as 336699 for a number.
    return {{"type", QJsonArray{"string", "number"}}, {"pattern", colourPattern}};
}

template <>
void RecordReader::optional(std::string_view key, std::optional<Colour>& value, const std::optional<Colour>&) {
    const auto index = static_cast<std::size_t>(std::ranges::find(foldedKeys_, key) - foldedKeys_.begin());
    if (index < foldedKeys_.size() && map_.children[index].kind == Node::Kind::Nothing) {
        // A comment belongs to the outermost value that starts on its line.
        Node& entry = map_.children[index];
        const bool sharesLine = entry.comments.beside.empty() && entry.position.line == map_.position.line;
        takeValueFromComment(entry, (sharesLine ? map_ : entry).comments.beside);
    }
    if (Node* entry = find(key)) {
        value = fromNode<Colour>(*entry);
    }
}

} // namespace tilewright::files
