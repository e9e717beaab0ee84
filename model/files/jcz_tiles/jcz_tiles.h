#pragma once

#include "model/files/scenario_file.h"

/// JCloisterZone's tile definitions. Both functions throw Malformed.
namespace tilewright::files {

ScenarioFile readJczTiles(const QByteArray& bytes);
Written writeJczTiles(const ScenarioFile& file);

} // namespace tilewright::files
