format: 1
game: carcassonne
title: Base game
tiles:
  - id: cloister
    name: Cloister
    count: 4
    features:
      - {kind: cloister}
  - id: cloister-with-road
    name: Cloister with road
    count: 2
    features:
      - {kind: cloister}
      - {kind: road, edges: [S]}
  - id: town-by-the-road
    name: Town by the road
    count: 4
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [E, W]}
  - id: great-city
    name: Great city
    features:
      - {kind: city, edges: [N, E, S, W], pennants: 1}
  - id: city-gate-with-pennant
    name: City gate with pennant
    count: 2
    features:
      - {kind: city, edges: [N, E, W], pennants: 1}
      - {kind: road, edges: [S]}
  - id: city-gate
    name: City gate
    features:
      - {kind: city, edges: [N, E, W]}
      - {kind: road, edges: [S]}
  - id: long-city-with-pennant
    name: Long city with pennant
    count: 2
    features:
      - {kind: city, edges: [E, W], pennants: 1}
  - id: long-city
    name: Long city
    features:
      - {kind: city, edges: [E, W]}
  - id: corner-city
    name: Corner city
    count: 3
    features:
      - {kind: city, edges: [N, W]}
  - id: corner-city-with-pennant
    name: Corner city with pennant
    count: 2
    features:
      - {kind: city, edges: [N, W], pennants: 1}
  - id: corner-city-and-bend
    name: Corner city and bend
    count: 3
    features:
      - {kind: city, edges: [N, W]}
      - {kind: road, edges: [E, S]}
  - id: corner-city-and-bend-with-pennant
    name: Corner city and bend with pennant
    count: 2
    features:
      - {kind: city, edges: [N, W], pennants: 1}
      - {kind: road, edges: [E, S]}
  - id: wide-city
    name: Wide city
    count: 3
    features:
      - {kind: city, edges: [N, E, W]}
  - id: wide-city-with-pennant
    name: Wide city with pennant
    features:
      - {kind: city, edges: [N, E, W], pennants: 1}
  - id: town-and-east-bend
    name: Town and east bend
    count: 3
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [E, S]}
  - id: town-and-junction
    name: Town and junction
    count: 3
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [E]}
      - {kind: road, edges: [S]}
      - {kind: road, edges: [W]}
  - id: town-and-west-bend
    name: Town and west bend
    count: 3
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [S, W]}
  - id: town
    name: Town
    count: 5
    features:
      - {kind: city, edges: [N]}
  - id: facing-towns
    name: Facing towns
    count: 3
    features:
      - {kind: city, edges: [N]}
      - {kind: city, edges: [S]}
  - id: neighbouring-towns
    name: Neighbouring towns
    count: 2
    features:
      - {kind: city, edges: [N]}
      - {kind: city, edges: [W]}
  - id: crossroads
    name: Crossroads
    features:
      - {kind: road, edges: [N]}
      - {kind: road, edges: [E]}
      - {kind: road, edges: [S]}
      - {kind: road, edges: [W]}
  - id: junction
    name: Junction
    count: 4
    features:
      - {kind: road, edges: [E]}
      - {kind: road, edges: [S]}
      - {kind: road, edges: [W]}
  - id: bend
    name: Bend
    count: 9
    features:
      - {kind: road, edges: [S, W]}
  - id: straight-road
    name: Straight road
    count: 8
    features:
      - {kind: road, edges: [E, W]}
layout:
  - {tile: town-by-the-road, at: [0, 0], turn: 0}
