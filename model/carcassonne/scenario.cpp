#include "model/carcassonne/scenario.h"

namespace tilewright::carcassonne {

std::string SetName::id() const {
    return rules::idOfPack(text);
}

bool Scenario::hasPackFor(Module module) const {
    return std::ranges::any_of(sets, [&](const SetName& name) { return name.isPack && name.text == keyOf(module); });
}

EnumSet<Module> Scenario::modulesInUse() const {
    EnumSet<Module> used;
    for (const Module module : everyModule<Module>()) {
        used.set(module, uses(module));
    }
    return used;
}

std::string nameOf(const Place& place) {
    return std::visit([](const auto& spot) { return nameOf(spot); }, place);
}

ItemPath itemAt(const Place& place) {
    return ItemPath(std::holds_alternative<Cell>(place) ? "layout" : "tiles") / nameOf(place);
}

} // namespace tilewright::carcassonne
