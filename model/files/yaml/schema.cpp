#include "model/files/yaml/schema.h"

#include <QJsonArray>

namespace tilewright::files {
namespace {

QJsonArray arrayOf(const std::vector<Schema>& schemas) {
    QJsonArray array;
    std::ranges::copy(schemas, std::back_inserter(array));
    return array;
}

} // namespace

Schema switchSchema() {
    return {{"type", "boolean"}};
}

Schema numberSchema(Range range) {
    return {{"type", "integer"}, {"minimum", range.lowest}, {"maximum", range.highest}};
}

Schema textSchema() {
    // YAML takes a version such as 1.2 for a number.
    return {{"type", QJsonArray{"string", "number"}}};
}

Schema wordSchema(std::span<const Word> known) {
    QJsonArray values;
    for (const Word& word : known) {
        const QString key = QString::fromUtf8(word.key);
        bool isNumber = false;
        const int number = key.toInt(&isNumber);
        values << (isNumber ? QJsonValue(number) : QJsonValue(key));
    }
    return {{"enum", values}};
}

Schema tupleSchema(const std::vector<Schema>& parts) {
    const QJsonArray items = arrayOf(parts);
    return {{"type", "array"}, {"items", items}, {"minItems", items.size()}, {"maxItems", items.size()}};
}

Schema listSchema(const Schema& item) {
    return {{"type", "array"}, {"items", item}};
}

Schema eitherSchema(const std::vector<Schema>& choices) {
    return {{"anyOf", arrayOf(choices)}};
}

void KeySchemas::add(std::string_view key, const Schema& value) {
    keys_[QString::fromUtf8(key)] = value;
}

void KeySchemas::require(std::string_view key) {
    conditions_["required"] = conditions_["required"].toArray() << QString::fromUtf8(key);
}

void KeySchemas::requireOneOf(std::span<const std::string_view> keys) {
    QJsonArray choices;
    for (const std::string_view key : keys) {
        choices << Schema{{"required", QJsonArray{QString::fromUtf8(key)}}};
    }
    conditions_["oneOf"] = choices;
}

Schema KeySchemas::schema() const {
    Schema map = conditions_;
    map["type"] = "object";
    map["properties"] = keys_;
    map["additionalProperties"] =
        conditions_.contains("additionalProperties") ? conditions_["additionalProperties"] : false;
    return map;
}

} // namespace tilewright::files
