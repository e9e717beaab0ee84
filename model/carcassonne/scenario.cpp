#include "model/carcassonne/scenario.h"

namespace tilewright::carcassonne {

std::string nameOf(const Place& place) {
    return std::visit([](const auto& spot) { return nameOf(spot); }, place);
}

ItemPath itemAt(const Place& place) {
    return ItemPath(std::holds_alternative<Cell>(place) ? "layout" : "tiles") / nameOf(place);
}

} // namespace tilewright::carcassonne
