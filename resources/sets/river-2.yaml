format: 1
game: carcassonne
title: The River II
tiles:
  - id: hill-spring
    name: Hill spring
    features:
      - {kind: river, edges: [E], marks: [spring]}
  - id: harbour-town
    name: Harbour town
    features:
      - {kind: city, edges: [E]}
      - {kind: river, edges: [W]}
  - id: volcano-lake
    name: Volcano lake
    marks: [volcano]
    features:
      - {kind: river, edges: [W], marks: [lake]}
  - id: river-fork
    name: River fork
    features:
      - {kind: river, edges: [N, E, W]}
  - id: city-over-the-river
    name: City over the river
    features:
      - {kind: city, edges: [E, W], marks: [bridge]}
      - {kind: river, edges: [N, S]}
      - {kind: field, edges: [NNW, SSW], cities: [E]}
      - {kind: field, edges: [NNE, SSE], cities: [E]}
  - id: riverside-cloister
    name: Riverside cloister
    features:
      - {kind: cloister}
      - {kind: river, edges: [E, W]}
  - id: inn-by-the-bridge
    name: Inn by the bridge
    features:
      - {kind: road, edges: [E, W], marks: [inn, bridge]}
      - {kind: river, edges: [N, S]}
  - id: toll-bridge
    name: Toll bridge
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [S]}
      - {kind: river, edges: [E, W]}
  - id: meander
    name: Meander
    features:
      - {kind: river, edges: [S, W]}
  - id: riverside-city-with-pennant
    name: Riverside city with pennant
    features:
      - {kind: city, edges: [N, W], pennants: 1}
      - {kind: river, edges: [E, S]}
  - id: pig-meadow
    name: Pig meadow
    marks: [pig-herd]
    features:
      - {kind: river, edges: [N, W]}
  - id: meander-and-bend
    name: Meander and bend
    features:
      - {kind: road, edges: [N, E]}
      - {kind: river, edges: [S, W]}
layout:
  - {tile: hill-spring, at: [0, 0], turn: 0}
