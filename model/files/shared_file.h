#pragma once

#include "model/files/scenario_file.h"

/// One ZIP archive that holds a scenario with its pictures and sets. It is unpacked into memory only.
namespace tilewright::files {

ScenarioFile readShared(const QByteArray& bytes);

/// Packs what the file already encloses; `Album::copyBeside` gathers that.
Written writeShared(const ScenarioFile& file);

/// Whether a path leads to something in or below the folder that it starts from.
bool staysInFolder(const QString& path);

} // namespace tilewright::files
