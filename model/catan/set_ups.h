#pragma once

#include "model/catan/scenario.h"
#include "model/common/text.h"

/// One file, with a different map or target for some numbers of players.
namespace tilewright::catan {

/// The plain scenario that so many players play: their set-up applied if they have one, and no set-ups left.
/// It is for exactly that many players, unless the scenario does not take so many.
Scenario forPlayers(const Scenario& scenario, int players);

/// The plain scenario of one set-up, for all of that set-up's players.
Scenario withSetUp(const Scenario& scenario, const SetUp& setUp);

/// The main map as a plain scenario, for the players who have no set-up. Nothing if all have one.
std::optional<Scenario> mainSetUp(const Scenario& scenario);

/// Each different way to play, by rising number of players. Without set-ups, the scenario itself.
std::vector<Scenario> everySetUp(const Scenario& scenario);

/// Takes back an edited `withSetUp`. How its map and target differ from the main ones becomes the set-up, and all
/// that set-ups share, such as modules and options, goes to the scenario.
void storeSetUp(Scenario& scenario, std::size_t index, const Scenario& edited);

/// Hexes enough for any one set-up, with each pool's in place of those drawn where it is dealt. A pooled hex has a
/// made-up cell.
std::vector<Hex> hexesNeeded(const Scenario& scenario);

/// "3 players", or "5 to 6 players".
Text nameOfPlayers(PlayerRange players);

} // namespace tilewright::catan
