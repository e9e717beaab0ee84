#pragma once

#include "model/common/about.h"
#include "views/print/settings.h"
#include "views/print/sheets/cutout.h"
#include "views/print/text/flow.h"

/// The designer's own tokens, cards and pictures on paper, alike for both games.
namespace tilewright::print {

/// Its longer side is `size` millimetres. Nothing if there is nothing to show.
std::optional<Illustration> illustrationOf(const Emblem& emblem, double size, bool lowInk);

std::vector<Cutout> ownCutouts(const About& about, const Settings& settings);

/// Adds them to the list of what players need.
void writeOwnComponents(Flow& flow, const About& about, const Settings& settings);

} // namespace tilewright::print
