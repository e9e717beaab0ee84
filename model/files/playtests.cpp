#include "model/files/playtests.h"

namespace tilewright::files {

playtest::Prepared trialOf(const AnyScenario& scenario, const Library& library, const playtest::Settings& settings) {
    return std::visit([&](const auto& value) { return playtest::trialOf(value, library.of(value), settings); },
                      scenario);
}

PlayerRange playersOf(const AnyScenario& scenario) {
    return std::visit([](const auto& value) { return value.players; }, scenario);
}

} // namespace tilewright::files
