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

/// How many bridges, and how many castles, each player has.
constexpr int stockFor(int players) {
    return players < 5 ? 3 : 2;
}

void installBridges(Rules& rules);
void installCastles(Rules& rules);
void installBazaars(Rules& rules);

RuleModule rules();

} // namespace tilewright::carcassonne::bridges
