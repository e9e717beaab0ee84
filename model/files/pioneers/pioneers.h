#pragma once

#include "model/files/scenario_file.h"

/// The `.game` files of Pioneers, the free Catan program.
namespace tilewright::files {

ScenarioFile readPioneers(const QByteArray& bytes);
Written writePioneers(const ScenarioFile& file);

} // namespace tilewright::files
