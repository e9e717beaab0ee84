#pragma once

#include "model/files/library.h"
#include "model/playtest/subject.h"

namespace tilewright::files {

playtest::Subject subjectOf(const AnyScenario& scenario, const Library& library);

PlayerRange playersOf(const AnyScenario& scenario);

} // namespace tilewright::files
