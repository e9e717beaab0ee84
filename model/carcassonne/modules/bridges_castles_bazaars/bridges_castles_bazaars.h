#pragma once

#include "model/carcassonne/modules/modules.h"

namespace tilewright::carcassonne::bridges {

inline constexpr std::string_view moduleKey = "bridges-castles-bazaars";

inline constexpr auto bridges = switchOption(moduleKey, "bridges", "Bridges", true);
inline constexpr auto castles = switchOption(moduleKey, "castles", "Castles", true);
inline constexpr auto bazaars = switchOption(moduleKey, "bazaars", "Bazaars", true);
inline constexpr auto auctions =
    switchOption(moduleKey, "auctions", "Bazaar tiles are auctioned, not just chosen", true);
inline constexpr auto bridgesBeside =
    switchOption(moduleKey, "bridges_beside", "A bridge may always go on a tile beside the new one", false);

/// The most bridges, and the most castles, that a player has.
inline constexpr int fullStock = 3;

void installBridges(const Options& chosen, Rulebook& book);
void installCastles(Rulebook& book);

RuleModule rules();

} // namespace tilewright::carcassonne::bridges
