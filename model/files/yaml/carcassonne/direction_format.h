#pragma once

#include "model/carcassonne/direction.h"
#include "model/files/yaml/format.h"

namespace tilewright::files {

template <>
struct Format<carcassonne::Direction> {
    static carcassonne::Direction read(Node& node);
    static Node write(const carcassonne::Direction& direction);
    static Schema schema();
};

} // namespace tilewright::files
