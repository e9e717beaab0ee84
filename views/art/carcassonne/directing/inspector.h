#pragma once

#include "model/carcassonne/checks/art_checks.h"

namespace tilewright::art {

/// For `enlistArtInspector`. It needs no display or fonts, and remembers its answers.
carcassonne::ArtInspector inspectArt;

} // namespace tilewright::art
