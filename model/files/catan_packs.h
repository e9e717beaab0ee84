#pragma once

#include "model/files/scenario_file.h"

#include <QJsonObject>

/// Reading the packs that a Catan scenario names into it.
namespace tilewright::files {

/// A bundled pack, whole. Any other has a fault, and a file's keeps that until `readPackFiles`.
catan::Pack packNamed(const std::string& name);

/// A pack that the user has chosen. It is written beside the scenario when that is saved, unless it lies there.
Result<catan::Pack> packFrom(const QString& source, const QString& scenarioPath);

/// Those that are not read yet, from the shared file or else from the scenario's folder. Nothing outside that is read.
void readPackFiles(ScenarioFile& file, const QString& path);

/// The packs from files as they are now, so that one which is still to be written outlives a crash.
QJsonObject textsOfPacks(const AnyScenario& scenario);
void recallPacks(AnyScenario& scenario, const QJsonObject& texts);

} // namespace tilewright::files
