format: 1
game: carcassonne
title: The Princess & the Dragon
tiles:
  - id: volcano
    name: Volcano
    marks: [volcano]
  - id: portal-between-bends
    name: Portal between bends
    marks: [portal]
    features:
      - {kind: road, edges: [N, W]}
      - {kind: road, edges: [E, S]}
  - id: road-to-the-volcano
    name: Road to the volcano
    marks: [volcano]
    features:
      - {kind: road, edges: [S]}
  - id: dragon-by-the-town
    name: Dragon by the town
    marks: [dragon]
    features:
      - {kind: city, edges: [N]}
  - id: volcano-by-the-town
    name: Volcano by the town
    marks: [volcano]
    features:
      - {kind: city, edges: [N]}
  - id: dragon-at-the-cloister
    name: Dragon at the cloister
    marks: [dragon]
    features:
      - {kind: cloister}
      - {kind: road, edges: [E]}
      - {kind: road, edges: [S]}
      - {kind: road, edges: [W]}
  - id: dragon-at-the-junction
    name: Dragon at the junction
    marks: [dragon]
    features:
      - {kind: road, edges: [E]}
      - {kind: road, edges: [S]}
      - {kind: road, edges: [W]}
  - id: portal-at-the-junction
    name: Portal at the junction
    marks: [portal]
    features:
      - {kind: road, edges: [E]}
      - {kind: road, edges: [S]}
      - {kind: road, edges: [W]}
  - id: princess-by-the-junction
    name: Princess by the junction
    features:
      - {kind: city, edges: [N], marks: [princess]}
      - {kind: road, edges: [E]}
      - {kind: road, edges: [S]}
      - {kind: road, edges: [W]}
  - id: princess-by-the-corner-city
    name: Princess by the corner city
    features:
      - {kind: city, edges: [N], marks: [princess, no-castle]}
      - {kind: city, edges: [E, S], pennants: 1}
      - {kind: field, cities: [N, E]}
      - {kind: field, edges: [WSW, WNW], cities: [N]}
  - id: princess-in-the-wide-city
    name: Princess in the wide city
    features:
      - {kind: city, edges: [N, E, W], marks: [princess]}
  - id: portal-by-the-wide-city
    name: Portal by the wide city
    marks: [portal]
    features:
      - {kind: city, edges: [N, E, W], pennants: 1}
  - id: dragon-at-the-city-cloister
    name: Dragon at the city cloister
    marks: [dragon]
    features:
      - {kind: cloister, meets: [N]}
      - {kind: city, edges: [N, E, W]}
  - id: dragon-on-the-bend
    name: Dragon on the bend
    count: 2
    marks: [dragon]
    features:
      - {kind: road, edges: [S, W]}
  - id: volcano-on-the-bend
    name: Volcano on the bend
    marks: [volcano]
    features:
      - {kind: road, edges: [S, W]}
  - id: dragon-on-the-straight
    name: Dragon on the straight
    marks: [dragon]
    features:
      - {kind: road, edges: [E, W]}
  - id: volcano-on-the-straight
    name: Volcano on the straight
    marks: [volcano]
    features:
      - {kind: road, edges: [E, W]}
  - id: princess-in-the-spur
    name: Princess in the spur
    features:
      - {kind: city, edges: [N, W], marks: [princess]}
      - {kind: field, edges: [ENE, ESE], cities: [N]}
      - {kind: field, edges: [SSE, SSW], cities: [N]}
  - id: dragon-by-the-corner-city
    name: Dragon by the corner city
    marks: [dragon]
    features:
      - {kind: city, edges: [N, W]}
  - id: princess-in-the-corner-city
    name: Princess in the corner city
    features:
      - {kind: city, edges: [N, W], marks: [princess]}
  - id: volcano-between-towns
    name: Volcano between towns
    marks: [volcano]
    features:
      - {kind: city, edges: [N]}
      - {kind: city, edges: [E]}
  - id: dragon-by-the-long-city
    name: Dragon by the long city
    marks: [dragon]
    features:
      - {kind: city, edges: [E, W], pennants: 1}
  - id: princess-by-the-bend
    name: Princess by the bend
    features:
      - {kind: city, edges: [N, W], marks: [princess]}
      - {kind: road, edges: [E, S]}
  - id: portal-by-the-corner-city
    name: Portal by the corner city
    marks: [portal]
    features:
      - {kind: city, edges: [N, W]}
      - {kind: road, edges: [E, S]}
  - id: dragon-at-the-tunnel
    name: Dragon at the tunnel
    marks: [dragon]
    features:
      - {kind: city, edges: [E, W]}
      - {kind: road, edges: [N, S], marks: [passage]}
  - id: dragon-on-the-west-bend
    name: Dragon on the west bend
    marks: [dragon]
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [S, W]}
  - id: portal-on-the-west-bend
    name: Portal on the west bend
    marks: [portal]
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [S, W]}
  - id: dragon-on-the-east-bend
    name: Dragon on the east bend
    marks: [dragon]
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [E, S]}
  - id: portal-on-the-east-bend
    name: Portal on the east bend
    marks: [portal]
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [E, S]}
