#pragma once

#include "app/commands/command.h"

/// `export --paint-tile`.
namespace tilewright::app {

QCommandLineOption paintTileFlag();

Status exportForPainting(const Invocation& invocation, const QString& path);

} // namespace tilewright::app
