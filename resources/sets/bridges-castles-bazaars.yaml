format: 1
game: carcassonne
title: Bridges, Castles & Bazaars
tiles:
  - id: bazaar-in-the-great-city
    name: Bazaar in the great city
    count: 2
    marks: [bazaar]
    features:
      - {kind: city, edges: [N, E, S, W]}
  - id: three-towns-with-a-gate
    name: Three towns with a gate
    features:
      - {kind: city, edges: [N]}
      - {kind: city, edges: [E], meets: [S]}
      - {kind: city, edges: [W]}
      - {kind: road, edges: [S]}
      - {kind: field, edges: [SSE], cities: [E]}
      - {kind: field, edges: [SSW], cities: [N, E, W]}
  - id: bazaar-in-the-long-city
    name: Bazaar in the long city
    marks: [bazaar]
    features:
      - {kind: city, edges: [E, W]}
  - id: sprawling-town-with-gate
    name: Sprawling town with gate
    features:
      - {kind: city, edges: [W], marks: [no-castle]}
      - {kind: road, edges: [E]}
      - {kind: field, edges: [NNW, NNE], cities: [W]}
      - {kind: field, edges: [ENE], cities: [W]}
      - {kind: field, edges: [ESE, SSE, SSW], cities: [W]}
  - id: bazaar-by-the-town
    name: Bazaar by the town
    marks: [bazaar]
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [S], meets: [S]}
      - {kind: field, edges: [ENE, ESE, SSE, SSW, WSW, WNW], cities: [N]}
  - id: bazaar-in-the-field
    name: Bazaar in the field
    marks: [bazaar]
  - id: cloister-in-the-long-city
    name: Cloister in the long city
    features:
      - {kind: cloister, meets: [E]}
      - {kind: city, edges: [E, W]}
  - id: cloister-by-the-road
    name: Cloister by the road
    features:
      - {kind: cloister}
      - {kind: road, edges: [E, W]}
  - id: bazaar-with-inn
    name: Bazaar with inn
    marks: [bazaar]
    features:
      - {kind: road, edges: [S], marks: [inn]}
  - id: bazaar-between-roads
    name: Bazaar between roads
    marks: [bazaar]
    features:
      - {kind: road, edges: [N], meets: [N]}
      - {kind: road, edges: [S], meets: [S]}
  - id: bazaar-between-roads-with-inn
    name: Bazaar between roads with inn
    marks: [bazaar]
    features:
      - {kind: road, edges: [N], meets: [N]}
      - {kind: road, edges: [S], marks: [inn], meets: [S]}
