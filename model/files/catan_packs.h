#pragma once

#include "model/files/scenario_file.h"

/// Reading the packs that a Catan scenario names into it.
namespace tilewright::files {

/// A bundled pack, whole. Any other has a fault, and a file's keeps that until `readPackFiles`.
catan::Pack packNamed(const std::string& name);

/// A pack that the user has chosen. It is written beside the scenario when that is saved, unless it lies there.
Result<catan::Pack> packFrom(const QString& source, const QString& scenarioPath);

/// From the shared file, or else from the scenario's folder. Nothing outside that is read.
void readPackFiles(ScenarioFile& file, const QString& path);

} // namespace tilewright::files
