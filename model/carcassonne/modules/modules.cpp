#include "model/carcassonne/modules/modules.h"

namespace tilewright::carcassonne {
namespace {

constexpr auto friendly = switchOption("friendly", "Friendly game: cap a castle road's score", false);
constexpr std::array<const OptionSpec*, 1> castleLordsOptions{&friendly};

} // namespace

const ModuleFacts& factsOf(Module module) {
    static const ModuleFacts plain;
    static const ModuleFacts castleLords{.options = castleLordsOptions};
    return module == Module::CastleLords ? castleLords : plain;
}

void switchOn(Scenario& scenario, Module module) {
    scenario.modules.insert(module);
}

} // namespace tilewright::carcassonne
