format: 1
game: carcassonne
title: Inns & Cathedrals
tiles:
  - id: cathedral
    name: Cathedral
    count: 2
    features:
      - {kind: city, edges: [N, E, S, W], marks: [cathedral]}
  - id: cloister-between-roads
    name: Cloister between roads
    features:
      - {kind: cloister}
      - {kind: road, edges: [E]}
      - {kind: road, edges: [W]}
  - id: four-towns
    name: Four towns
    features:
      - {kind: city, edges: [N]}
      - {kind: city, edges: [E]}
      - {kind: city, edges: [S]}
      - {kind: city, edges: [W]}
  - id: three-towns
    name: Three towns
    features:
      - {kind: city, edges: [N]}
      - {kind: city, edges: [E]}
      - {kind: city, edges: [W]}
  - id: facing-towns-and-road-ends
    name: Facing towns and road ends
    features:
      - {kind: city, edges: [N], meets: [E, S, W]}
      - {kind: city, edges: [S], meets: [E, W]}
      - {kind: road, edges: [E], meets: [W]}
      - {kind: road, edges: [W]}
      - {kind: field, edges: [ENE], cities: [N]}
      - {kind: field, edges: [ESE], cities: [S]}
      - {kind: field, edges: [WSW], cities: [S]}
      - {kind: field, edges: [WNW], cities: [N]}
  - id: corner-city-with-pennant-and-town
    name: Corner city with pennant and town
    features:
      - {kind: city, edges: [N, W], pennants: 1}
      - {kind: city, edges: [S]}
  - id: town-with-a-spur
    name: Town with a spur
    features:
      - {kind: city, edges: [N], marks: [no-castle]}
      - {kind: field, edges: [ENE, ESE], cities: [N]}
      - {kind: field, edges: [SSE, SSW, WSW, WNW], cities: [N]}
  - id: town-gate
    name: Town gate
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [S]}
  - id: corner-city-with-east-gate
    name: Corner city with east gate
    features:
      - {kind: city, edges: [N, W]}
      - {kind: road, edges: [E]}
  - id: long-city-with-two-gates
    name: Long city with two gates
    features:
      - {kind: city, edges: [E, W], pennants: 1, meets: [N, S]}
      - {kind: road, edges: [N]}
      - {kind: road, edges: [S]}
  - id: inn-at-the-city-gate
    name: Inn at the city gate
    features:
      - {kind: city, edges: [N, W]}
      - {kind: road, edges: [S], marks: [inn]}
  - id: inn-by-the-town
    name: Inn by the town
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [S, W], marks: [inn]}
  - id: inn-by-the-corner-city
    name: Inn by the corner city
    features:
      - {kind: city, edges: [N, W], pennants: 1}
      - {kind: road, edges: [E, S], marks: [inn]}
  - id: inn-at-the-junction
    name: Inn at the junction
    features:
      - {kind: road, edges: [E], marks: [inn]}
      - {kind: road, edges: [S]}
      - {kind: road, edges: [W]}
  - id: inn-on-the-straight
    name: Inn on the straight
    features:
      - {kind: road, edges: [E, W], marks: [inn]}
  - id: inn-on-the-bend
    name: Inn on the bend
    features:
      - {kind: road, edges: [S, W], marks: [inn]}
  - id: two-bends
    name: Two bends
    features:
      - {kind: road, edges: [N, W]}
      - {kind: road, edges: [E, S]}
