#pragma once

#include "model/carcassonne/modules/modules.h"

namespace tilewright::carcassonne::base {

inline constexpr std::string_view moduleKey = "base";

inline constexpr auto farmers = switchOption(moduleKey, "farmers", "Followers may be farmers", true);
inline constexpr auto followers = numberOption(moduleKey, "followers", "Followers a player", 7, {0, 99});
inline constexpr auto tinyCities = switchOption(moduleKey, "tiny_cities", "A city of two tiles scores half", false);

void install(const Scenario& scenario, Rulebook& book);
void installRefereeing(Rulebook& book);
RuleText explain(const InPlay& game);

RuleModule rules();

} // namespace tilewright::carcassonne::base
