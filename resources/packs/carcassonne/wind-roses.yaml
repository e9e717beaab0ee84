format: 1
game: carcassonne
title: Wind Roses
author: Klaus-Jürgen Wrede
description: "A wind rose scores if it is laid in its own quarter of the table."
players: [2, 5]
sets: [base]
things:
  - {id: weathervane, kind: figure, name: weathervane, text: It marks the full rose that rules., icon: flag}
played_rules:
  - name: The first rose
    when: game-starts
    do: {put: weathervane, at: {all: full-rose}}
  - name: The wind turns
    when: {tile-laid: full-rose}
    do: {put: weathervane, at: new-tile}
  - name: A fair wind
    when:
      tile-laid: [north-east-rose, south-east-rose, south-west-rose, north-west-rose]
    if:
      is: new-tile
      among: {quarter: weathervane, towards: {arrow-on: new-tile}}
    do: {score: 3}
symbols:
  - {id: full-rose, name: full rose, feature: tile, icon: compass-blue}
  - {id: north-east-rose, name: north-east rose, feature: tile, arrow: NE, icon: compass}
  - {id: south-east-rose, name: south-east rose, feature: tile, arrow: SE, icon: compass}
  - {id: south-west-rose, name: south-west rose, feature: tile, arrow: SW, icon: compass}
  - {id: north-west-rose, name: north-west rose, feature: tile, arrow: NW, icon: compass}
tiles:
  - id: wind-rose-corner-city
    name: Wind rose with a corner city
    marks: [north-east-rose]
    features:
      - {kind: city, edges: [N, W]}
  - id: wind-rose-two-towns
    name: Wind rose with two towns
    marks: [south-east-rose]
    features:
      - {kind: city, edges: [N]}
      - {kind: city, edges: [W]}
  - id: wind-rose-long-city
    name: Wind rose with a long city
    marks: [north-west-rose]
    features:
      - {kind: city, edges: [N, S]}
  - id: wind-rose-town-lane
    name: Wind rose with a town and a lane
    marks: [full-rose]
    features:
      - {kind: city, edges: [E]}
      - {kind: road, edges: [W]}
  - id: wind-rose-bend
    name: Wind rose with a bend
    marks: [full-rose]
    features:
      - {kind: road, edges: [S, W]}
  - id: wind-rose-town-bend
    name: Wind rose with a town and a bend
    marks: [south-west-rose]
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [S, W]}
layout:
  - {tile: wind-rose-town-lane, at: [0, 0], turn: 0}
