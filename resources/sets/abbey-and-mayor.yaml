format: 1
game: carcassonne
title: Abbey & Mayor
tiles:
  - id: great-city-with-two-pennants
    name: Great city with two pennants
    features:
      - {kind: city, edges: [N, E, S, W], pennants: 2}
  - id: city-over-city
    name: City over city
    features:
      - {kind: city, edges: [N, S], pennants: 1, marks: [bridge]}
      - {kind: city, edges: [E, W]}
      - {kind: field, cities: [N, E]}
      - {kind: field, cities: [N, E]}
  - id: town-over-the-long-city
    name: Town over the long city
    features:
      - {kind: city, edges: [N], pennants: 1, marks: [no-castle, bridge]}
      - {kind: city, edges: [E, W]}
      - {kind: field, cities: [N, E]}
      - {kind: field, edges: [SSE, SSW], cities: [N, E]}
  - id: two-towns-with-gates
    name: Two towns with gates
    features:
      - {kind: city, edges: [N], meets: [E]}
      - {kind: city, edges: [W], meets: [S]}
      - {kind: road, edges: [E]}
      - {kind: road, edges: [S]}
      - {kind: field, edges: [ENE], cities: [N]}
      - {kind: field, edges: [ESE, SSE], cities: [N, W]}
      - {kind: field, edges: [SSW], cities: [W]}
  - id: cloister-with-four-roads
    name: Cloister with four roads
    features:
      - {kind: cloister}
      - {kind: road, edges: [N]}
      - {kind: road, edges: [E]}
      - {kind: road, edges: [S]}
      - {kind: road, edges: [W]}
  - id: town-with-west-gate
    name: Town with west gate
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [W]}
  - id: east-bend-at-the-town-wall
    name: East bend at the town wall
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [E, S]}
      - {kind: field, edges: [ENE], cities: [N]}
      - {kind: field, edges: [ESE, SSE]}
      - {kind: field, edges: [SSW, WSW, WNW], cities: [N]}
  - id: west-bend-at-the-town-wall
    name: West bend at the town wall
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [S, W]}
      - {kind: field, edges: [ENE, ESE, SSE], cities: [N]}
      - {kind: field, edges: [SSW, WSW]}
      - {kind: field, edges: [WNW], cities: [N]}
  - id: sprawling-town
    name: Sprawling town
    features:
      - {kind: city, edges: [W], pennants: 1, marks: [no-castle]}
      - {kind: field, edges: [NNW, NNE], cities: [W]}
      - {kind: field, edges: [ENE, ESE], cities: [W]}
      - {kind: field, edges: [SSE, SSW], cities: [W]}
  - id: road-end
    name: Road end
    features:
      - {kind: road, edges: [S]}
  - id: three-way-road
    name: Three-way road
    features:
      - {kind: road, edges: [N, E, W]}
  - id: road-through-the-long-city
    name: Road through the long city
    features:
      - {kind: city, edges: [E, W], pennants: 1}
      - {kind: road, edges: [N, S], marks: [bridge]}
      - {kind: field, edges: [NNW], cities: [E]}
      - {kind: field, edges: [NNE], cities: [E]}
      - {kind: field, edges: [SSE, SSW], cities: [E]}
