#include "model/files/yaml/catan/terrain_format.h"

#include "model/files/yaml/common_format.h"

#include <QRegularExpression>

#include <fmt/format.h>

namespace tilewright::files {
namespace {

struct TerrainId {
    std::string text;
};

std::uint32_t readTint(const Node& node) {
    static const QRegularExpression pattern(R"(\A\s*#?([0-9a-fA-F]{6})\s*\z)");
    const QRegularExpressionMatch match = pattern.match(QString::fromStdString(node.text));
    if (!match.hasMatch()) {
        throw expected(Text("a colour in quotes, such as \"#2f7d4f\""), node);
    }
    return match.captured(1).toUInt(nullptr, 16);
}

} // namespace

catan::HexKind Format<catan::HexKind>::read(Node& node) {
    if (!node.isScalar() || folded(node.text).empty() || parseWord<catan::Terrain>(node.text)) {
        return {fromNode<catan::Terrain>(node)};
    }
    return {catan::Terrain::Desert, catan::OwnTerrain{node.text}};
}

Node Format<catan::HexKind>::write(const catan::HexKind& kind) {
    return kind.own ? toNode((*kind.own)->id) : toNode(kind.terrain);
}

catan::OwnTerrain Format<catan::OwnTerrain>::read(Node& node) {
    RecordReader reader(node);
    catan::OwnTerrain terrain{IdFormat<TerrainId>::read(reader.need("id")).text};
    reader.optional("name", terrain.name);
    reader.optional("plays_as", terrain.playsAs);
    reader.optional("look", terrain.look);
    if (const Node* colour = reader.find("colour")) {
        terrain.colour = readTint(*colour);
    }
    if (Node* picture = reader.find("picture")) {
        terrain.picture = fromNode<Artwork>(*picture).bytes;
    }
    reader.markUnknownKeys();
    return terrain;
}

Node Format<catan::OwnTerrain>::write(const catan::OwnTerrain& terrain) {
    RecordWriter writer;
    writer.required("id", terrain.id);
    writer.optional("name", terrain.name);
    writer.always("plays_as", terrain.playsAs);
    writer.optional("look", terrain.look);
    writer.optional("colour", terrain.colour ? fmt::format("#{:06x}", *terrain.colour) : std::string());
    writer.optional("picture", Artwork{terrain.picture});
    writer.map.oneLine = terrain.picture->empty();
    return std::move(writer.map);
}

Schema Format<catan::OwnTerrain>::schema() {
    const catan::OwnTerrain terrain;
    RecordSchema keys;
    keys.required("id", terrain.id);
    keys.optional("plays_as", terrain.playsAs);
    keys.optional("look", terrain.look);
    for (const std::string_view key : {"name", "colour", "picture"}) {
        keys.add(key, textSchema());
    }
    return keys.schema();
}

void refuseTerrain(const Node& node, const std::string& id, const std::vector<Shared<catan::OwnTerrain>>& listed) {
    if (node.isScalar() && node.text == id && folded(node.key) != "name") {
        std::vector<Word> known(words<catan::Terrain>.begin(), words<catan::Terrain>.end());
        for (const Shared<catan::OwnTerrain>& terrain : listed) {
            known.push_back({terrain->id});
        }
        readWord(node, known);
    }
    for (const Node& child : node.children) {
        refuseTerrain(child, id, listed);
    }
}

} // namespace tilewright::files
