#pragma once

#include "model/playtest/subject.h"

/// A scenario without what its designer has added to the published games: own tiles, things, rules and prices, packs,
/// and fan modules. The map, the official modules and their options stay.
namespace tilewright::playtest {

/// The first is the nearest. Any other is for when that cannot be played to an end. None if nothing was added.
std::vector<Subject::Scenario> plainVersionsOf(const Subject& subject, int players);

} // namespace tilewright::playtest
