#pragma once

#include "model/rules/program.h"

namespace tilewright::rules {

/// Whether one of the rule's effects can set this event off.
bool causes(const Node& root, const Node& event);

/// Reports the rules that can fire themselves again, directly or through others, and keeps them out of play.
void reportCycles(Program& program);

} // namespace tilewright::rules
