#pragma once

#include "model/catan/hex.h"
#include "model/files/yaml/format.h"

/// The keys of the designer's own terrains.
namespace tilewright::files {

/// The id of an own terrain is read as a stand-in that holds only the id, for `bindTerrains` to replace.
template <>
struct Format<catan::HexKind> {
    static catan::HexKind read(Node& node);
    static Node write(const catan::HexKind& kind);
    static Schema schema() { return eitherSchema({schemaOf<catan::Terrain>(), textSchema()}); }
};

template <>
struct Format<catan::OwnTerrain> {
    static catan::OwnTerrain read(Node& node);
    static Node write(const catan::OwnTerrain& terrain);
    static Schema schema();
};

/// Throws for the first value at or under `node` that is this id, naming the terrains that it could have been.
void refuseTerrain(const Node& node, const std::string& id, const std::vector<Shared<catan::OwnTerrain>>& listed);

} // namespace tilewright::files
