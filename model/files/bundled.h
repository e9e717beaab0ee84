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

} // namespace tilewright::files
