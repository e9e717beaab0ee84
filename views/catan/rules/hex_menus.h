#pragma once

#include "model/catan/modules/own/own.h"
#include "model/rules/offers.h"

#include <QString>

/// How the menus of a sentence present Catan's names and words.
namespace tilewright::views {

/// The group in which a menu lists one of Catan's names or words. Empty for those that are wanted most.
QString headingOnHexes(const catan::own::Design& design, const rules::Offer& offer);

/// False for what a word would pass over in play, such as a road to claim. The kind may be one that is still to be
/// made.
bool makesSenseOnHexes(const catan::own::Design& design, const rules::Node& node, const rules::Kind& kind);

} // namespace tilewright::views
