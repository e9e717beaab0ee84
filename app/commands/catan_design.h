#pragma once

#include "app/commands/command.h"
#include "model/catan/design/score.h"

/// What the commands that judge and rearrange Catan maps share.
namespace tilewright::app {

/// `--boxes`, for a command that would do `purpose` with them.
QCommandLineOption boxesFlag(const QString& purpose);

/// With `--boxes`, makes those the owned ones. If that cannot be done, says why and gives false.
bool chooseBoxes(const Invocation& invocation, catan::Library& library);

QJsonObject measuresOf(const catan::Score& score);

} // namespace tilewright::app
