format: 1
game: carcassonne
title: Traders & Builders
tiles:
  - id: grain-corner
    name: Grain corner
    features:
      - {kind: city, edges: [N, W], marks: [grain]}
  - id: wine-corner
    name: Wine corner
    features:
      - {kind: city, edges: [N, W], marks: [wine]}
  - id: cloth-street-and-town
    name: Cloth street and town
    features:
      - {kind: city, edges: [E, W], marks: [cloth]}
      - {kind: city, edges: [S]}
  - id: wine-street-and-town
    name: Wine street and town
    features:
      - {kind: city, edges: [E, W], marks: [wine]}
      - {kind: city, edges: [S]}
  - id: grain-city
    name: Grain city
    features:
      - {kind: city, edges: [N, E, W], marks: [grain]}
  - id: cloth-corner-and-two-towns
    name: Cloth corner and two towns
    features:
      - {kind: city, edges: [N, W], marks: [cloth]}
      - {kind: city, edges: [E]}
      - {kind: city, edges: [S]}
  - id: cloth-spur-with-two-gates
    name: Cloth spur with two gates
    features:
      - {kind: city, edges: [N, W], marks: [cloth], meets: [E, S]}
      - {kind: road, edges: [E]}
      - {kind: road, edges: [S]}
      - {kind: field, edges: [ENE], cities: [N]}
      - {kind: field, edges: [ESE], cities: [N]}
      - {kind: field, edges: [SSE], cities: [N]}
      - {kind: field, edges: [SSW], cities: [N]}
  - id: wine-corner-with-two-gates
    name: Wine corner with two gates
    features:
      - {kind: city, edges: [N, W], marks: [wine], meets: [E, S]}
      - {kind: road, edges: [E]}
      - {kind: road, edges: [S]}
      - {kind: field, edges: [ENE], cities: [N]}
      - {kind: field, edges: [ESE, SSE], cities: [N]}
      - {kind: field, edges: [SSW], cities: [N]}
  - id: cloth-gate-and-town
    name: Cloth gate and town
    features:
      - {kind: city, edges: [N, W], marks: [cloth]}
      - {kind: city, edges: [S]}
      - {kind: road, edges: [E]}
  - id: grain-gate-and-town
    name: Grain gate and town
    features:
      - {kind: city, edges: [N, W], marks: [grain]}
      - {kind: city, edges: [S]}
      - {kind: road, edges: [E]}
  - id: cloth-corner-with-gate
    name: Cloth corner with gate
    features:
      - {kind: city, edges: [N, W], marks: [cloth]}
      - {kind: road, edges: [E]}
  - id: wine-spur-with-gate
    name: Wine spur with gate
    features:
      - {kind: city, edges: [N, W], marks: [wine]}
      - {kind: road, edges: [E]}
      - {kind: field, edges: [ENE], cities: [N]}
      - {kind: field, edges: [ESE], cities: [N]}
      - {kind: field, edges: [SSE, SSW], cities: [N]}
  - id: wine-city-with-gate
    name: Wine city with gate
    features:
      - {kind: city, edges: [N, E, W], marks: [wine]}
      - {kind: road, edges: [S]}
  - id: wine-corner-and-corner-city
    name: Wine corner and corner city
    features:
      - {kind: city, edges: [N, W], marks: [wine]}
      - {kind: city, edges: [E, S]}
  - id: wine-street
    name: Wine street
    features:
      - {kind: city, edges: [E, W], marks: [wine]}
  - id: town-with-east-gate
    name: Town with east gate
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [E]}
  - id: grain-street-with-gate
    name: Grain street with gate
    features:
      - {kind: city, edges: [E, W], marks: [grain]}
      - {kind: road, edges: [S]}
  - id: wine-street-with-gate
    name: Wine street with gate
    features:
      - {kind: city, edges: [E, W], marks: [wine]}
      - {kind: road, edges: [S]}
  - id: wine-street-with-two-gates
    name: Wine street with two gates
    features:
      - {kind: city, edges: [E, W], marks: [wine], meets: [N, S]}
      - {kind: road, edges: [N]}
      - {kind: road, edges: [S]}
  - id: cloister-with-three-roads
    name: Cloister with three roads
    features:
      - {kind: cloister}
      - {kind: road, edges: [E]}
      - {kind: road, edges: [S]}
      - {kind: road, edges: [W]}
  - id: grain-corner-with-gate
    name: Grain corner with gate
    features:
      - {kind: city, edges: [N, W], marks: [grain]}
      - {kind: road, edges: [S]}
  - id: grain-spur-with-gate
    name: Grain spur with gate
    features:
      - {kind: city, edges: [N, W], marks: [grain]}
      - {kind: road, edges: [S]}
      - {kind: field, edges: [ENE, ESE], cities: [N]}
      - {kind: field, edges: [SSE], cities: [N]}
      - {kind: field, edges: [SSW], cities: [N]}
  - id: town-and-two-road-ends
    name: Town and two road ends
    features:
      - {kind: city, edges: [N], meets: [S]}
      - {kind: road, edges: [S]}
      - {kind: road, edges: [W]}
      - {kind: field, edges: [ENE, ESE, SSE], cities: [N]}
      - {kind: field, edges: [SSW, WSW]}
      - {kind: field, edges: [WNW], cities: [N]}
  - id: road-over-road
    name: Road over road
    features:
      - {kind: road, edges: [N, S]}
      - {kind: road, edges: [E, W], marks: [bridge]}
