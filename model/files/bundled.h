#pragma once

#include "model/carcassonne/library.h"
#include "model/files/scenario_file.h"

/// The data that is compiled into the program. Each part is read when it is first asked for.
namespace tilewright::files {

const carcassonne::Library& carcassonneLibrary();

/// The paths of the finished examples that a new scenario can start from.
QStringList templatePaths();

/// For a file that is compiled in, where a failure is a fault of the program.
ScenarioFile loadBundled(const QString& path);

std::vector<std::string> packIdsOf(Game game);
QString pathOfPack(Game game, const std::string& id);

/// Adds to a pack the rules of its file, or of one that it draws on.
void takeRulesOf(const carcassonne::Scenario& scenario, carcassonne::TileSet& pack);

/// Adds those of the names that are bundled packs, and the packs that these bring. Each is read when first needed.
void addBundledPacks(const std::vector<carcassonne::SetName>& names, carcassonne::Library& library);

} // namespace tilewright::files
