#include "model/carcassonne/scenario.h"

namespace tilewright::carcassonne {

std::string SetName::id() const {
    const std::string file = text.substr(text.find_last_of("/\\") + 1);
    const std::string stem = folded(file.substr(0, file.rfind('.')));
    // A copy that travels with a scenario has a digest after its name.
    constexpr std::size_t digest = 8;
    const std::size_t last = stem.find_last_not_of("0123456789abcdef");
    return last != std::string::npos && last + digest + 1 == stem.size() && stem[last] == '-' ? stem.substr(0, last)
                                                                                              : stem;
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
