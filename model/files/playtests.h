#pragma once

#include "model/files/library.h"
#include "model/playtest/trial.h"

namespace tilewright::files {

playtest::Prepared trialOf(const AnyScenario& scenario, const Library& library, const playtest::Settings& settings);

PlayerRange playersOf(const AnyScenario& scenario);

} // namespace tilewright::files
