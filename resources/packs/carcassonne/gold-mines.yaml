format: 1
game: carcassonne
title: Gold Mines
author: Klaus-Jürgen Wrede
description: "Mines scatter ingots, which go to whoever scores a feature on their tiles."
players: [2, 5]
sets: [base]
things:
  - {id: ingot, kind: token, name: ingot, icon: ingot, count: 16}
  - id: gold
    kind: counter
    name: gold bar
    text: Keep the ingots that you take to count them.
    icon: ingot
    tokens: 0
    worth: [1, 1, 1, 2, 2, 2, 3, 3, 3, 4]
played_rules:
  - name: Striking gold
    when: {tile-laid: gold-mine}
    do:
      - {put: ingot, at: new-tile}
      - {put: ingot, at: {around: new-tile}}
  - name: Sharing the gold
    when: before-scoring
    if: {any: follower, at: just-finished}
    do:
      share:
        all: ingot
        at:
          tiles-of: {all: feature, at: just-finished, where: {is: that-player, among: {majority: it}}}
      do:
        - remove: that-piece
        - {take: gold, for: that-player}
symbols:
  - {id: gold-mine, name: gold mine, feature: tile, icon: mine}
tiles:
  - id: gold-mine-cloister-bend
    name: Gold mine with a cloister and a bend
    marks: [gold-mine]
    features:
      - {kind: cloister}
      - {kind: road, edges: [E, S]}
  - id: gold-mine-cloister-corner-city
    name: Gold mine with a cloister and a corner city
    marks: [gold-mine]
    features:
      - {kind: cloister}
      - {kind: city, edges: [N, W]}
  - id: gold-mine-cloister-bend-corner-city
    name: Gold mine with a cloister, a bend and a corner city
    marks: [gold-mine]
    features:
      - {kind: cloister}
      - {kind: road, edges: [E, S]}
      - {kind: city, edges: [N, W]}
  - id: gold-mine-cloister-two-bends
    name: Gold mine with a cloister and two bends
    marks: [gold-mine]
    features:
      - {kind: cloister}
      - {kind: road, edges: [N, E]}
      - {kind: road, edges: [S, W]}
  - id: gold-mine-two-bends
    name: Gold mine with two bends
    marks: [gold-mine]
    features:
      - {kind: road, edges: [N, W]}
      - {kind: road, edges: [E, S]}
  - id: gold-mine-bend-corner-city
    name: Gold mine with a bend and a corner city
    marks: [gold-mine]
    features:
      - {kind: road, edges: [E, S]}
      - {kind: city, edges: [N, W]}
  - id: gold-mine-straight-road-long-city
    name: Gold mine with a straight road and a long city
    marks: [gold-mine]
    features:
      - {kind: road, edges: [N, S], marks: [bridge]}
      - {kind: city, edges: [E, W]}
  - id: gold-mine-two-straight-roads
    name: Gold mine with two straight roads
    marks: [gold-mine]
    features:
      - {kind: road, edges: [N, S], marks: [bridge]}
      - {kind: road, edges: [E, W]}
