format: 1
game: carcassonne
title: The Tower
tiles:
  - id: tower-by-the-town
    name: Tower by the town
    count: 2
    marks: [tower]
    features:
      - {kind: city, edges: [N]}
  - id: tower-in-the-field
    name: Tower in the field
    marks: [tower]
  - id: tower-by-the-cloister
    name: Tower by the cloister
    marks: [tower]
    features:
      - {kind: cloister}
  - id: tower-with-two-roads
    name: Tower with two roads
    marks: [tower]
    features:
      - {kind: road, edges: [S], meets: [S]}
      - {kind: road, edges: [W], meets: [W]}
  - id: tower-with-three-roads
    name: Tower with three roads
    marks: [tower]
    features:
      - {kind: road, edges: [N], meets: [N]}
      - {kind: road, edges: [E], meets: [E]}
      - {kind: road, edges: [W], meets: [W]}
  - id: tower-between-bends
    name: Tower between bends
    marks: [tower]
    features:
      - {kind: road, edges: [N, W]}
      - {kind: road, edges: [E, S]}
  - id: tower-with-four-roads
    name: Tower with four roads
    marks: [tower]
    features:
      - {kind: road, edges: [N], meets: [N]}
      - {kind: road, edges: [E], meets: [E]}
      - {kind: road, edges: [S], meets: [S]}
      - {kind: road, edges: [W], meets: [W]}
  - id: tower-by-the-viaduct
    name: Tower by the viaduct
    marks: [tower]
    features:
      - {kind: city, edges: [E, W]}
      - {kind: road, edges: [N, S], marks: [bridge]}
  - id: tower-with-town-and-road
    name: Tower with town and road
    marks: [tower]
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [S], meets: [S]}
  - id: tower-on-the-west-bend
    name: Tower on the west bend
    marks: [tower]
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [S, W]}
  - id: tower-on-the-town-road
    name: Tower on the town road
    marks: [tower]
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [E, W]}
      - {kind: field, edges: [ENE], cities: [N]}
      - {kind: field, edges: [ESE, SSE, SSW, WSW]}
      - {kind: field, edges: [WNW], cities: [N]}
  - id: tower-by-the-corner-city
    name: Tower by the corner city
    marks: [tower]
    features:
      - {kind: city, edges: [N, W]}
  - id: tower-by-the-spur
    name: Tower by the spur
    marks: [tower]
    features:
      - {kind: city, edges: [N, W]}
      - {kind: road, edges: [E]}
      - {kind: field, edges: [ENE], cities: [N]}
      - {kind: field, edges: [ESE], cities: [N]}
      - {kind: field, edges: [SSE, SSW], cities: [N]}
  - id: tower-between-neighbouring-towns
    name: Tower between neighbouring towns
    marks: [tower]
    features:
      - {kind: city, edges: [N]}
      - {kind: city, edges: [W]}
  - id: tower-between-facing-towns
    name: Tower between facing towns
    marks: [tower]
    features:
      - {kind: city, edges: [N]}
      - {kind: city, edges: [S]}
      - {kind: road, edges: [E, W]}
  - id: tower-at-the-city-gate
    name: Tower at the city gate
    marks: [tower]
    features:
      - {kind: city, edges: [N, E, W]}
      - {kind: road, edges: [S]}
  - id: tower-between-city-and-town
    name: Tower between city and town
    marks: [tower]
    features:
      - {kind: city, edges: [N, E, W], pennants: 1}
      - {kind: city, edges: [S]}
