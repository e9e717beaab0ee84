#include "model/catan/bots/weights.h"

namespace tilewright::catan::play {

// `weights_tuner` rewrites these numbers.
const Weights tunedWeights{
    .point = 2.03,
    .latePoint = 39.8,
    .early = {.lumber = 1.74, .brick = 1.48, .wool = 1.63, .grain = 1.58, .ore = 2.57},
    .late = {.lumber = 0.452, .brick = 0.675, .wool = 1.25, .grain = 1.76, .ore = 0.879},
    .sites = {.variety = 3.86,
              .varietyPips = 1.95,
              .ownHarbour = 0.214,
              .anyHarbour = 0.434,
              .anyHarbourPips = 0.0996,
              .newResource = 4.49,
              .sameNumber = 0.158,
              .outlook = 0.0304,
              .nearness = 1.88,
              .contested = 0.16},
    .goals = {.overhead = 0.737,
              .perCard = 0.359,
              .tradable = 0.203,
              .windfall = 0.356,
              .viaBank = 0.405,
              .city = 1.21,
              .settlement = 1.69,
              .added = 2.4},
    .titles = {.route = 3.11,
               .routeFrom = 11,
               .routeFar = 0.0542,
               .routeKept = 0.463,
               .card = 4.64,
               .cardPoint = 0.377,
               .army = 0.956,
               .armyFar = 0.357,
               .armyKept = 0.239,
               .impulse = 1.11,
               .knightFrom = 0.423,
               .haul = 4.85},
    .hand = {.next = 2.88, .later = 1.33, .glut = 0.448, .scarcity = 1.01, .generosity = 0.819},
    .rivals = {.perCard = 0.237, .perPip = 0.0617, .perPoint = 0.184, .ownHarm = 3.02, .loot = 1.98},
};

} // namespace tilewright::catan::play
