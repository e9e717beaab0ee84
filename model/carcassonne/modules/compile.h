#pragma once

#include "model/carcassonne/library.h"
#include "model/carcassonne/play/rulebook.h"

#include <map>
#include <memory>
#include <string>

namespace tilewright::carcassonne {

/// Works for any scenario, legal or not. The result does not refer to its arguments.
/// `stocks` overrules how many of a piece each player has, by its key.
std::shared_ptr<Rulebook> compile(const Scenario& scenario, const Library& library,
                                  const std::map<std::string, int>& stocks = {});

/// That of a game with every module and every switch on, but no tiles. It has all the words that play can use.
std::shared_ptr<const Rulebook> unabridgedRulebook();

} // namespace tilewright::carcassonne
