#include "model/files/playtests.h"

namespace tilewright::files {

playtest::Subject subjectOf(const AnyScenario& scenario, const Library& library) {
    return {scenario, library.forCatan, library.forCarcassonne};
}

PlayerRange playersOf(const AnyScenario& scenario) {
    return std::visit([](const auto& value) { return value.players; }, scenario);
}

} // namespace tilewright::files
