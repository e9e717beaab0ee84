#pragma once

#include "model/carcassonne/play/rulebook.h"

#include <QJsonObject>

namespace tilewright::files::jcz {

/// One of JCloisterZone's tile sets that is bundled here.
struct KnownSet {
    std::string_view id;
    const char* bundled;
    /// Its ids for the bundled tiles, in their order. Both programs draw each tile the same way up.
    const char* tileIds;
};

std::span<const KnownSet> knownSets();

/// The bundled tiles under JCloisterZone's ids.
carcassonne::TileSet tilesOf(const KnownSet& set);

/// The rules that a game's `setup` asks for. Throws Malformed, naming whatever is not played here.
std::shared_ptr<carcassonne::Rulebook> rulesFor(const QJsonObject& setup);

} // namespace tilewright::files::jcz
