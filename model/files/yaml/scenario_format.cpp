#include "model/files/yaml/scenario_format.h"

#include "model/carcassonne/modules/own/own.h"
#include "model/catan/modules/own/own.h"
#include "model/files/yaml/rules_format.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tilewright::files {
namespace {

constexpr int newestFormat = 1;

} // namespace

ScenarioFile readYaml(const QByteArray& bytes) {
    Tree tree = parseYaml(decodeText(bytes));
    if (tree.root.kind != Node::Kind::Map) {
        throw Malformed{{1, 1},
                        tree.root.kind == Node::Kind::Nothing
                            ? Text("the file is empty")
                            : Text("this is not a scenario, which starts with the keys \"format\" and \"game\"")};
    }
    RecordReader reader(tree.root);
    const Node& formatKey = reader.need("format");
    if (const int format = readNumber(formatKey, {1, limits::number.highest}); format > newestFormat) {
        throw Malformed{formatKey.position,
                        Text("the file is in format {}, and this version of Tilewright reads up to format {}", format,
                             newestFormat)};
    }
    AnyScenario scenario = emptyScenario(fromNode<Game>(reader.need("game")));
    std::visit([&](auto& value) { readKeys(reader, value); }, scenario);
    reader.markUnknownKeys();
    return {std::move(scenario), SourceMap(tree)};
}

Written writeYaml(const ScenarioFile& file) {
    RecordWriter writer;
    writer.required("format", newestFormat);
    writer.required("game", gameOf(file.scenario));
    std::visit([&](const auto& value) { writeKeys(writer, value); }, file.scenario);
    Tree tree{std::move(writer.map)};
    std::vector<Text> losses = file.source.mergeInto(tree);
    return {QByteArray::fromStdString(emitYaml(tree)), std::move(losses)};
}

Schema scenarioSchema() {
    QJsonArray games;
    Schema definitions;
    for (const Game game : every<Game>) {
        RecordSchema keys;
        keys.requiredNumber("format", newestFormat, {1, newestFormat});
        keys.required("game", game);
        std::visit([&](const auto& scenario) { listKeys(keys, scenario); }, emptyScenario(game));
        // The games have words of their own, under the same names.
        const QByteArray prefix = QByteArray::fromStdString(std::string(keyOf(game))) + '-';
        const auto ofGame = [&](const Schema& schema) {
            const QByteArray start = "#/definitions/";
            return QJsonDocument::fromJson(QJsonDocument(schema).toJson().replace(start, start + prefix)).object();
        };
        const Schema isThisGame{{"game", Schema{{"const", QString::fromUtf8(keyOf(game))}}}};
        games << Schema{{"if", Schema{{"properties", isThisGame}}}, {"then", ofGame(keys.schema())}};
        const Schema words =
            ofGame(definitionsOf(game == Game::Catan ? catan::own::vocabulary() : carcassonne::own::vocabulary()));
        for (const QString& sort : words.keys()) {
            definitions[prefix + sort] = words[sort];
        }
    }
    return {{"$schema", "http://json-schema.org/draft-07/schema#"},
            {"title", "Tilewright scenario"},
            {"type", "object"},
            {"required", QJsonArray{"format", "game"}},
            {"properties", Schema{{"game", schemaOf<Game>()}}},
            {"definitions", definitions},
            {"allOf", games}};
}

} // namespace tilewright::files
