#pragma once

#include "model/common/limits.h"
#include "model/common/words.h"

#include <QJsonObject>

#include <vector>

/// The pieces of a JSON Schema, with which text editors complete and check a scenario. It knows only the plain
/// spelling of each word, though the reader takes others.
namespace tilewright::files {

using Schema = QJsonObject;

Schema switchSchema();
Schema numberSchema(Range range);
Schema textSchema();
Schema wordSchema(std::span<const Word> known);
Schema tupleSchema(const std::vector<Schema>& parts);
Schema listSchema(const Schema& item);
Schema eitherSchema(const std::vector<Schema>& choices);

/// The keys of one map.
class KeySchemas {
public:
    void add(std::string_view key, const Schema& value);
    /// What a key that is not listed may hold.
    void allowOthers(const Schema& value) { conditions_["additionalProperties"] = value; }
    void require(std::string_view key);
    void requireOneOf(std::span<const std::string_view> keys);
    Schema schema() const;

private:
    QJsonObject keys_;
    QJsonObject conditions_;
};

} // namespace tilewright::files
