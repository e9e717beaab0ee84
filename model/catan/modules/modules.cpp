#include "model/catan/modules/modules.h"

namespace tilewright::catan {
namespace {

constexpr auto protectedCards = switchOption("protected_cards", "Hills districts protect three cards", false);
constexpr std::array<const OptionSpec*, 1> districtOptions{&protectedCards};

} // namespace

const ModuleFacts& factsOf(Module module) {
    static const ModuleFacts plain;
    static const ModuleFacts districts{.options = districtOptions};
    return module == Module::Districts ? districts : plain;
}

void switchOn(Scenario& scenario, Module module) {
    scenario.modules.insert(module);
    if (module == Module::Districts) {
        scenario.modules = scenario.modules | EnumSet{Module::CitiesAndKnights, Module::Fishermen};
    }
}

} // namespace tilewright::catan
