#pragma once

#include "model/catan/modules/seafarers/seafarers.h"
#include "model/catan/modules/volcano/volcano.h"
#include "model/catan/set_ups.h"

#include <algorithm>

/// Which pieces a scenario plays with. The rulebook and the cards mention no others.
namespace tilewright::catan {

/// Whether it holds for any number of players.
bool inAnySetUp(const Scenario& scenario, const auto& test) {
    return std::ranges::any_of(everySetUp(scenario), test);
}

/// On the map or in a pool.
inline bool hasTerrain(const Scenario& scenario, Terrain terrain) {
    return std::ranges::count(hexesNeeded(scenario), terrain, &Hex::terrain) > 0;
}

inline bool hasPiece(const Scenario& scenario, PieceKind kind) {
    return stockOf(scenario, kind) > 0;
}

inline bool hasRobber(const Scenario& scenario) {
    return contentsOf(scenario).figures[FigureId::Robber].isInPlay;
}

inline bool hasPirate(const Scenario& scenario) {
    return scenario.uses(Module::Seafarers) && scenario.options[seafarers::pirate];
}

inline bool hasShips(const Scenario& scenario) {
    return hasPiece(scenario, PieceKind::Ship);
}

inline bool hasBarbarianShip(const Scenario& scenario) {
    return scenario.uses(Module::CitiesAndKnights) && !scenario.uses(Module::Districts);
}

/// Those of Cities & Knights, which have a strength and are activated.
inline bool hasCornerKnights(const Scenario& scenario) {
    return hasBarbarianShip(scenario) && hasPiece(scenario, PieceKind::Knight);
}

inline bool hasEdgeKnights(const Scenario& scenario) {
    return scenario.uses(Module::Districts) && hasPiece(scenario, PieceKind::Knight);
}

inline bool hasCityWalls(const Scenario& scenario) {
    const PieceFacts wall = contentsOf(scenario).pieces[PieceId::Wall];
    return wall.place == SpotKind::Corner && wall.stock > 0;
}

inline bool hasDevelopmentCards(const Scenario& scenario) {
    return contentsOf(scenario).copiesIn(Deck::Development) > 0;
}

inline bool hasLargestArmy(const Scenario& scenario) {
    const Contents contents = contentsOf(scenario);
    return contents.decks[Deck::Development].isInPlay && contents.largestArmy.points > 0 &&
           contents.cards[Card::Knight].copies >= contents.largestArmy.least;
}

inline bool hasHarbours(const Scenario& scenario) {
    return inAnySetUp(scenario, [](const Scenario& plain) { return !plain.harbours.empty(); });
}

inline bool hasFishingHexes(const Scenario& scenario) {
    return inAnySetUp(scenario, [](const Scenario& plain) {
        return std::ranges::any_of(plain.hexes, [](const Hex& hex) { return hex.fish.has_value(); });
    });
}

inline bool hasFishingGrounds(const Scenario& scenario) {
    return inAnySetUp(scenario, [](const Scenario& plain) { return !plain.fishingGrounds.empty(); });
}

/// "roads and ships", or "roads".
inline Text routesName(const Scenario& scenario) {
    return Text(hasShips(scenario) ? "roads and ships" : "roads");
}

/// "road or ship", or "road".
inline Text routeName(const Scenario& scenario) {
    return Text(hasShips(scenario) ? "road or ship" : "road");
}

inline Text freeRoutesText(const Scenario& scenario) {
    return Text(hasShips(scenario) ? "Lay two roads or ships for free." : "Lay two roads for free.");
}

} // namespace tilewright::catan
