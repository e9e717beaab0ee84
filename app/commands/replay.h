#pragma once

#include "app/commands/command.h"

namespace tilewright::app {

/// One recorded game, played through.
struct Replayed {
    QJsonObject json;
    /// The same for a person.
    QStringList lines;
    bool legal = true;
};

} // namespace tilewright::app
