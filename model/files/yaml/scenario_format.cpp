#include "model/files/yaml/scenario_format.h"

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

} // namespace tilewright::files
