#include "model/files/jcz/json.h"

#include "model/files/files.h"

namespace tilewright::files::jcz {
namespace {

Malformed notA(const char* key, const Text& wanted) {
    return {{}, Text("\"{}\" is missing, or is not {}", key, wanted)};
}

bool isWithin(const QJsonValue& value, Range range) {
    return range.contains(value.toInteger(range.highest + 1LL));
}

} // namespace

QJsonObject objectAt(const QJsonObject& parent, const char* key) {
    if (!parent[key].isObject()) {
        throw notA(key, Text("an object"));
    }
    return parent[key].toObject();
}

QJsonArray listAt(const QJsonObject& parent, const char* key) {
    if (!parent[key].isArray()) {
        throw notA(key, Text("a list"));
    }
    return parent[key].toArray();
}

std::string textAt(const QJsonObject& parent, const char* key) {
    if (!parent[key].isString()) {
        throw notA(key, Text("a text"));
    }
    return parent[key].toString().toStdString();
}

int numberAt(const QJsonObject& parent, const char* key, Range range) {
    if (!isWithin(parent[key], range)) {
        throw notA(key, Text("a whole number from {} to {}", range.lowest, range.highest));
    }
    return parent[key].toInt();
}

carcassonne::Cell cellAt(const QJsonObject& parent, const char* key) {
    const QJsonArray pair = parent[key].toArray();
    if (pair.size() != 2 || !isWithin(pair[0], limits::coordinate) || !isWithin(pair[1], limits::coordinate)) {
        throw notA(key, Text("a position [x, y]"));
    }
    return {pair[0].toInt(), pair[1].toInt()};
}

carcassonne::Rotation rotationAt(const QJsonObject& parent, const char* key) {
    const QString degrees = parent[key].toVariant().toString().remove('R');
    if (const auto rotation = parseWord<carcassonne::Rotation>(degrees.toStdString())) {
        return *rotation;
    }
    throw notA(key, Text("a quarter turn"));
}

} // namespace tilewright::files::jcz
