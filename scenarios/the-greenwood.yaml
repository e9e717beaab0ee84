format: 1
game: carcassonne
title: The Greenwood
description: |
  Twelve tiles to shuffle into the base game. Woods grow beside the cities, and wells make a long road worth the walk.
players: [2, 5]
sets: [base]
symbols:
  - id: well
    name: Well
    feature: road
    text: Travellers pay to drink.
    finished: {add: 2}
    icon: well
edge_kinds:
  - id: wood
    name: Wood
    look: forest
    text: A follower there is a forester.
    points: {finished: 3, unfinished: 1}
tiles:
  - id: copse
    name: Copse
    count: 3
    features:
      - {kind: own, type: wood, edges: [N]}
  - id: copse-by-the-road
    name: Copse by the road
    count: 2
    features:
      - {kind: own, type: wood, edges: [N]}
      - {kind: road, edges: [E, W], marks: [well]}
  - id: copse-and-bend
    name: Copse and bend
    features:
      - {kind: own, type: wood, edges: [N]}
      - {kind: road, edges: [E, S], marks: [well]}
  - id: copse-facing-the-city
    name: Copse facing the city
    count: 2
    features:
      - {kind: own, type: wood, edges: [N]}
      - {kind: city, edges: [S]}
  - id: corner-wood
    name: Corner wood
    features:
      - {kind: own, type: wood, edges: [N, W]}
  - id: corner-wood-and-bend
    name: Corner wood and bend
    features:
      - {kind: own, type: wood, edges: [N, W]}
      - {kind: road, edges: [E, S], marks: [well]}
  - id: long-wood
    name: Long wood
    features:
      - {kind: own, type: wood, edges: [E, W]}
  - id: hermitage
    name: Hermitage
    features:
      - {kind: own, type: wood, edges: [N]}
      - {kind: cloister}
examples:
  - title: A wood and a well  # 6 points to 5
    players: 2
    turns:
      - {tile: copse-by-the-road, at: [1, 0], turn: 0, follower: {feature: own, edge: N}}
      - {tile: junction, at: [2, 0], turn: 0, follower: {feature: road, edge: W}}
      - {tile: copse, at: [1, -1], turn: 180}
