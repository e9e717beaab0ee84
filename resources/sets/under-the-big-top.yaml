format: 1
game: carcassonne
title: Under the Big Top
symbols:
  - {id: circus, name: circus, feature: tile, icon: circus}
  - {id: acrobats, name: acrobats' space, feature: tile, icon: acrobat}
tiles:
  - id: acrobats-fields
    name: Acrobats in the fields
    marks: [acrobats]
  - id: acrobats-lane
    name: Acrobats with a lane
    marks: [acrobats]
    features:
      - {kind: road, edges: [S]}
  - id: acrobats-two-lanes
    name: Acrobats with two lanes
    count: 3
    marks: [acrobats]
    features:
      - {kind: road, edges: [S], meets: [S]}
      - {kind: road, edges: [W]}
  - id: acrobats-two-lanes-ii
    name: Acrobats with two lanes II
    count: 2
    marks: [acrobats]
    features:
      - {kind: road, edges: [S], meets: [S]}
      - {kind: road, edges: [N]}
  - id: acrobats-three-lanes
    name: Acrobats with three lanes
    marks: [acrobats]
    features:
      - {kind: road, edges: [N], meets: [N]}
      - {kind: road, edges: [E]}
      - {kind: road, edges: [S]}
  - id: circus-lane
    name: Circus with a lane
    marks: [circus]
    features:
      - {kind: road, edges: [S]}
  - id: circus-two-lanes
    name: Circus with two lanes
    marks: [circus]
    features:
      - {kind: road, edges: [E], meets: [E]}
      - {kind: road, edges: [S]}
  - id: circus-two-lanes-ii
    name: Circus with two lanes II
    marks: [circus]
    features:
      - {kind: road, edges: [W], meets: [W]}
      - {kind: road, edges: [E]}
  - id: circus-three-lanes
    name: Circus with three lanes
    marks: [circus]
    features:
      - {kind: road, edges: [S], meets: [S]}
      - {kind: road, edges: [W]}
      - {kind: road, edges: [E]}
  - id: circus-town
    name: Circus with a town
    marks: [circus]
    features:
      - {kind: city, edges: [N]}
  - id: circus-town-lane
    name: Circus with a town and a lane
    marks: [circus]
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [W], meets: [W]}
  - id: circus-town-lane-ii
    name: Circus with a town and a lane II
    count: 2
    marks: [circus]
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [S], meets: [S]}
  - id: circus-town-two-lanes
    name: Circus with a town and two lanes
    marks: [circus]
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [W], meets: [W]}
      - {kind: road, edges: [E]}
      - {kind: field, edges: [ENE], cities: [N]}
      - {kind: field, edges: [ESE, SSE, SSW, WSW]}
      - {kind: field, edges: [WNW], cities: [N]}
  - id: circus-two-towns
    name: Circus with two towns
    marks: [circus]
    features:
      - {kind: city, edges: [N]}
      - {kind: city, edges: [S]}
      - {kind: field, edges: [ENE, ESE], cities: [N, S]}
      - {kind: field, edges: [WSW, WNW], cities: [N, S]}
  - id: circus-two-towns-lane
    name: Circus with two towns and a lane
    marks: [circus]
    features:
      - {kind: city, edges: [N]}
      - {kind: city, edges: [E]}
      - {kind: road, edges: [S], meets: [S]}
      - {kind: field, edges: [SSE], cities: [E]}
      - {kind: field, edges: [SSW, WSW, WNW], cities: [N]}
  - id: circus-corner-city-two-lanes
    name: Circus with a corner city and two lanes
    marks: [circus]
    features:
      - {kind: city, edges: [N, W]}
      - {kind: road, edges: [E], meets: [E]}
      - {kind: road, edges: [S]}
      - {kind: field, edges: [ENE], cities: [N, W]}
      - {kind: field, edges: [ESE, SSE]}
      - {kind: field, edges: [SSW], cities: [N, W]}
