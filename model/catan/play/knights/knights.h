#pragma once

#include "model/catan/play/base/base.h"

/// What the parts of Cities & Knights share with each other, with the volcano and with bots.
namespace tilewright::catan::play {

inline constexpr int highestLevel = 5;
/// The level at which a track gives its ability: the aqueduct, the trading house or the fortress.
inline constexpr int abilityLevel = 3;
inline constexpr int towerPoints = 2;
inline constexpr int progressHandLimit = 4;
/// How many steps the barbarian ship takes to land.
inline constexpr int fleetSteps = 7;

/// Whether the seat has a city fit for the next level of a track.
bool mayImprove(const OpenState& position, Seat seat, Good track);
/// The next level of each track that the seat can pay for, with so many commodities off the price.
void listImprovements(const State& state, Seat seat, int discount, Moves& moves);
void improveCity(State& state, Seat seat, Good track, int discount);

inline bool takesTower(const Site& site) {
    return site.hasCity() && site.kind != PieceKind::Citadel && !site.tower;
}

bool hasTowerSite(const OpenState& position, Seat seat);
/// A copy of `move` at each of the seat's cities that can take a tower.
void listTowerSites(const OpenState& position, Seat seat, Move move, Moves& moves);
void raiseTower(State& state, Good track, CornerId corner);
void removeTower(State& state, CornerId corner);
/// Brings a track's metropolis or capital here from wherever it was.
void crownCity(State& state, Seat seat, Good track, CornerId corner);

/// Has the seat put progress cards back until the hand is within the limit.
void trimProgressCards(State& state, Seat seat);

/// The corners where a new knight may stand.
void listKnightSites(const OpenState& position, Seat seat, Moves& moves);
bool mayPromote(const OpenState& position, CornerId corner);
void listPromotions(const OpenState& position, Seat seat, Moves& moves);
void putKnight(State& state, Seat seat, Knight knight, CornerId corner);
/// Returns the piece to its stock, and keeps what it was in `OpenState::lifted`.
void liftKnight(State& state, CornerId corner);
void promoteKnight(State& state, CornerId corner);
void activateKnight(State& state, CornerId corner);
/// Has the owner move the knight along their routes, or lose it.
void displaceKnight(State& state, CornerId corner);

/// The sum of the seat's active knights.
int defenceOf(const OpenState& position, Seat seat);
/// One for each city on the board.
int fleetStrength(const OpenState& position);
/// The barbarian ship comes one step nearer, and may land.
void advanceFleet(State& state);

} // namespace tilewright::catan::play
