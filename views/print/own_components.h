#pragma once

#include "model/common/about.h"
#include "model/rules/own_rules.h"
#include "views/print/settings.h"
#include "views/print/sheets/counters.h"
#include "views/print/text/flow.h"

/// The designer's own tokens, cards and pictures on paper, alike for both games.
namespace tilewright::print {

/// Its longer side is `size` millimetres. Nothing if there is nothing to show.
std::optional<Illustration> illustrationOf(const Emblem& emblem, double size, bool lowInk);

std::vector<Cutout> ownCutouts(const About& about, const Settings& settings);

/// A face that is called after an icon, such as a wolf among sheep, shows it.
std::optional<Icon> iconOf(const rules::Face& face);

/// The faces of a deck as counters with one back. A die's are chips to draw from a cup, for those who have no such die.
/// `pictureOf` gives an icon's picture, or without one that of the deck.
std::vector<Cutout> faceCounters(const Text& name, std::span<const rules::Face> faces, double size,
                                 const Settings& settings,
                                 const std::function<Illustration(std::optional<Icon>)>& pictureOf);

/// Adds them to the list of what players need.
void writeOwnComponents(Flow& flow, const About& about, const Settings& settings);

} // namespace tilewright::print
