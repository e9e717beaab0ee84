format: 1
game: carcassonne
title: Hills & Sheep
symbols:
  - {id: hill, name: hill, feature: tile, icon: hill}
  - {id: vineyard, name: vineyard, feature: tile, icon: vines}
tiles:
  - id: vineyard-town
    name: Vineyard with a town
    count: 2
    marks: [vineyard]
    features:
      - {kind: city, edges: [N], marks: [no-castle]}
      - {kind: field, edges: [ENE, ESE, SSE], cities: [N]}
      - {kind: field, edges: [SSW, WSW, WNW], cities: [N]}
  - id: vineyard-corner-city-town
    name: Vineyard with a corner city and a town
    count: 2
    marks: [vineyard]
    features:
      - {kind: city, edges: [N, W]}
      - {kind: city, edges: [E], shares: [N]}
  - id: hill-corner-city
    name: Hill with a corner city
    marks: [hill]
    features:
      - {kind: city, edges: [N, W]}
  - id: hill-two-towns
    name: Hill with two towns
    marks: [hill]
    features:
      - {kind: city, edges: [N]}
      - {kind: city, edges: [W]}
  - id: vineyard-corner-city
    name: Vineyard with a corner city
    marks: [vineyard]
    features:
      - {kind: city, edges: [N, W]}
  - id: hill-two-towns-ii
    name: Hill with two towns II
    marks: [hill]
    features:
      - {kind: city, edges: [N]}
      - {kind: city, edges: [S]}
  - id: vineyard-two-towns
    name: Vineyard with two towns
    marks: [vineyard]
    features:
      - {kind: city, edges: [W], marks: [no-castle]}
      - {kind: city, edges: [E], marks: [no-castle]}
      - {kind: field, edges: [NNW, NNE], cities: [E, W]}
      - {kind: field, edges: [SSE, SSW], cities: [E, W]}
  - id: hill-town-lane
    name: Hill with a town and a lane
    marks: [hill]
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [S]}
  - id: hill-town-bend
    name: Hill with a town and a bend
    marks: [hill]
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [E, S]}
  - id: pasture-cloister-town-bend
    name: Pasture with a cloister, a town and a bend
    features:
      - {kind: cloister}
      - {kind: city, edges: [N]}
      - {kind: road, edges: [E, S]}
  - id: pasture-cloister-lane-bend
    name: Pasture with a cloister, a lane and a bend
    features:
      - {kind: cloister}
      - {kind: road, edges: [S]}
      - {kind: road, edges: [N, E]}
  - id: vineyard-two-towns-lane
    name: Vineyard with two towns and a lane
    marks: [vineyard]
    features:
      - {kind: city, edges: [N]}
      - {kind: city, edges: [W]}
      - {kind: road, edges: [S]}
  - id: hill-two-lanes
    name: Hill with two lanes
    marks: [hill]
    features:
      - {kind: road, edges: [N]}
      - {kind: road, edges: [S]}
  - id: hill-two-lanes-ii
    name: Hill with two lanes II
    marks: [hill]
    features:
      - {kind: road, edges: [W]}
      - {kind: road, edges: [S]}
  - id: hill-bend-town
    name: Hill with a bend and a town
    marks: [hill]
    features:
      - {kind: road, edges: [S, W]}
      - {kind: city, edges: [N]}
  - id: vineyard-straight-road-lane
    name: Vineyard with a straight road and a lane
    marks: [vineyard]
    features:
      - {kind: road, edges: [E, W]}
      - {kind: road, edges: [S]}
