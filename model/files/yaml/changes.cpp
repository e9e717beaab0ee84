#include "model/files/yaml/changes.h"

#include "model/files/yaml/scenario_format.h"

#include <QRegularExpression>

#include <algorithm>

namespace tilewright::files {
namespace {

Node treeOfScenario(const AnyScenario& scenario) {
    RecordWriter writer;
    writer.required("game", gameOf(scenario));
    std::visit([&](const auto& value) { writeKeys(writer, value); }, scenario);
    return std::move(writer.map);
}

QString onOneLine(const Node& node) {
    QStringList parts;
    for (const Node& child : node.children) {
        if (node.kind == Node::Kind::List) {
            parts << onOneLine(child);
        } else if (!child.dispensable) {
            parts << QString::fromStdString(child.key) + ": " + onOneLine(child);
        }
    }
    return node.kind == Node::Kind::List  ? '[' + parts.join(", ") + ']'
           : node.kind == Node::Kind::Map ? '{' + parts.join(", ") + '}'
                                          : QString::fromStdString(node.text);
}

QString shortened(const Node& node) {
    constexpr qsizetype longest = 120;
    static const QRegularExpression inner("picture: [A-Za-z0-9+/=]{40,}");
    const QString text = onOneLine(node).simplified().replace(inner, QObject::tr("a picture"));
    if (node.key == "picture" && node.isScalar() && !text.isEmpty()) {
        return QObject::tr("a picture");
    }
    return text.isEmpty() ? QObject::tr("nothing") : text.size() > longest ? text.left(longest) + "…" : text;
}

/// Each child by its key or name, or failing that by its number.
std::vector<std::pair<QString, const Node*>> namedChildren(const Node& node) {
    std::vector<std::pair<QString, const Node*>> named;
    std::map<std::string_view, int> namesakes;
    for (const Node& child : node.children) {
        const int number = ++namesakes[child.key];
        const QString key = QString::fromStdString(child.key);
        named.emplace_back(key.isEmpty() ? QString::number(number)
                           : number > 1  ? key + QString(" (%1)").arg(number)
                                         : key,
                           &child);
    }
    return named;
}

/// A list of words or places is one value.
bool hasParts(const Node& node) {
    return node.kind == Node::Kind::Map || std::ranges::count(node.children, Node::Kind::Map, &Node::kind) > 0;
}

void compareNodes(const Node& before, const Node& after, const QStringList& path, std::vector<Change>& changes) {
    if (before.kind != after.kind || !(hasParts(before) || hasParts(after))) {
        if (onOneLine(before) != onOneLine(after)) {
            changes.push_back({Change::Kind::Altered, path, shortened(before), shortened(after)});
        }
        return;
    }
    const auto old = namedChildren(before);
    std::map<QString, const Node*> unmatched(old.begin(), old.end());
    for (const auto& [name, child] : namedChildren(after)) {
        if (const auto earlier = unmatched.extract(name)) {
            compareNodes(*earlier.mapped(), *child, path + QStringList(name), changes);
        } else if (!child->dispensable) {
            changes.push_back({Change::Kind::Added, path + QStringList(name), {}, shortened(*child)});
        }
    }
    for (const auto& [name, child] : old) {
        if (unmatched.contains(name) && !child->dispensable) {
            changes.push_back({Change::Kind::Removed, path + QStringList(name), shortened(*child), {}});
        }
    }
}

} // namespace

QString Change::describe() const {
    const QString what = kind == Kind::Added     ? QObject::tr("added %1").arg(after)
                         : kind == Kind::Removed ? QObject::tr("removed %1").arg(before)
                                                 : before + " → " + after;
    return path.join(" › ") + ": " + what;
}

std::vector<Change> changesBetween(const AnyScenario& before, const AnyScenario& after) {
    std::vector<Change> changes;
    compareNodes(treeOfScenario(before), treeOfScenario(after), {}, changes);
    return changes;
}

} // namespace tilewright::files
