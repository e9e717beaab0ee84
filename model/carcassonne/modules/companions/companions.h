#pragma once

#include "model/carcassonne/modules/modules.h"

/// Other people's expansions that change preparation and some marks, but whose own rules are not played here.
namespace tilewright::carcassonne::companions {

RuleModule mountains();
RuleModule fishermen();
RuleModule lordOfTheManor();
RuleModule apothecaries();
RuleModule dualDragon();
RuleModule dragonRiders();
RuleModule catapult();

} // namespace tilewright::carcassonne::companions
