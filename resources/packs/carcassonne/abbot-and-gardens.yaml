format: 1
game: carcassonne
title: The Abbot and Gardens
author: Klaus-Jürgen Wrede
description: "Eight base tiles gain a garden. Each player has an abbot, who tends a cloister or a garden and can be called back early."
players: [2, 5]
sets: [base]
things:
  - {id: abbot, kind: piece, name: abbot, icon: abbot, claims: [cloister, garden]}
  - {id: garden, kind: feature, name: garden, icon: garden, cells: square, points: {finished: 1, unfinished: 1}, claimed_by: [abbot]}
played_rules:
  - name: Garden tiles
    text: The garden tiles take their places.
    when: game-starts
    do:
      leave-out: [corner-city, corner-city-with-pennant, wide-city, town, facing-towns, neighbouring-towns, bend, straight-road]
      copies: 1
  - name: Calling the abbot back
    may: instead-of-follower
    do:
      - choose: {all: abbot, of: you, where: {unfinished: {feature-of: it}}}
      - score: {count: tile, at: {tiles-of: {feature-of: that-piece}}}
      - remove: that-piece
tiles:
  - id: garden-corner-city
    name: Garden with a corner city
    marks: [garden]
    features:
      - {kind: city, edges: [N, W]}
  - id: garden-corner-city-pennant
    name: Garden with a corner city and a pennant
    marks: [garden]
    features:
      - {kind: city, edges: [N, W], pennants: 1}
  - id: garden-wide-city
    name: Garden with a wide city
    marks: [garden]
    features:
      - {kind: city, edges: [N, E, W]}
  - id: garden-town
    name: Garden with a town
    marks: [garden]
    features:
      - {kind: city, edges: [N]}
  - id: garden-two-towns
    name: Garden with two towns
    marks: [garden]
    features:
      - {kind: city, edges: [N]}
      - {kind: city, edges: [S]}
  - id: garden-two-towns-ii
    name: Garden with two towns II
    marks: [garden]
    features:
      - {kind: city, edges: [N]}
      - {kind: city, edges: [W]}
  - id: garden-bend
    name: Garden with a bend
    marks: [garden]
    features:
      - {kind: road, edges: [S, W]}
  - id: garden-straight-road
    name: Garden with a straight road
    marks: [garden]
    features:
      - {kind: road, edges: [E, W]}
