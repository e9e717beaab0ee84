format: 1
game: carcassonne
title: The River
tiles:
  - id: spring
    name: Spring
    features:
      - {kind: river, edges: [E], marks: [spring]}
  - id: lake
    name: Lake
    features:
      - {kind: river, edges: [W], marks: [lake]}
  - id: river-between-towns
    name: River between towns
    features:
      - {kind: city, edges: [N]}
      - {kind: city, edges: [S]}
      - {kind: river, edges: [E, W]}
  - id: town-bridge
    name: Town bridge
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [S]}
      - {kind: river, edges: [E, W]}
  - id: cloister-bridge
    name: Cloister bridge
    features:
      - {kind: cloister}
      - {kind: road, edges: [S]}
      - {kind: river, edges: [E, W]}
      - {kind: field, edges: [NNW, NNE, ENE, WNW]}
      - {kind: field, edges: [ESE, SSE]}
      - {kind: field, edges: [SSW, WSW]}
  - id: road-bridge
    name: Road bridge
    features:
      - {kind: road, edges: [E, W], marks: [bridge]}
      - {kind: river, edges: [N, S]}
  - id: straight-river
    name: Straight river
    count: 2
    features:
      - {kind: river, edges: [E, W]}
  - id: river-by-the-corner-city
    name: River by the corner city
    features:
      - {kind: city, edges: [N, W]}
      - {kind: river, edges: [E, S]}
  - id: river-and-road-bends
    name: River and road bends
    features:
      - {kind: road, edges: [N, E]}
      - {kind: river, edges: [S, W]}
  - id: river-bend
    name: River bend
    count: 2
    features:
      - {kind: river, edges: [S, W]}
layout:
  - {tile: spring, at: [0, 0], turn: 0}
