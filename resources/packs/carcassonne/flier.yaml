format: 1
game: carcassonne
title: The Flier
author: Klaus-Jürgen Wrede
description: "A follower may fly to a distant tile, and land even where others stand."
players: [2, 5]
sets: [base]
things:
  - {id: flight-die, kind: die, name: flight die, icon: die, faces: [1, 2, 3]}
played_rules:
  - name: Flying
    text: He may land on a feature that is taken. With nowhere to land, he stays in your supply.
    may: {instead-of-follower: [level-machine, slanting-machine]}
    if: {number: {in-hand: follower}, at-least: 1}
    do:
      - roll: flight-die
      - put: follower
        at:
          all: [road, city, cloister]
          at: {away: new-tile, towards: {arrow-on: new-tile}, cells: drawn}
          where: {unfinished: it}
symbols:
  - {id: level-machine, name: flying machine, feature: tile, arrow: W, icon: wings}
  - {id: slanting-machine, name: slanting flying machine, feature: tile, arrow: NW, icon: wings}
tiles:
  - id: slanting-flier-fields
    name: Slanting flier in the fields
    marks: [slanting-machine]
  - id: flier-fields
    name: Flier in the fields
    marks: [level-machine]
  - id: slanting-flier-straight-road
    name: Slanting flier with a straight road
    marks: [slanting-machine]
    features:
      - {kind: road, edges: [E, W]}
  - id: flier-straight-road
    name: Flier with a straight road
    marks: [level-machine]
    features:
      - {kind: road, edges: [N, S]}
  - id: flier-straight-road-ii
    name: Flier with a straight road II
    marks: [level-machine]
    features:
      - {kind: road, edges: [E, W]}
  - id: slanting-flier-bend
    name: Slanting flier with a bend
    marks: [slanting-machine]
    features:
      - {kind: road, edges: [E, S]}
  - id: flier-bend
    name: Flier with a bend
    marks: [level-machine]
    features:
      - {kind: road, edges: [N, W]}
  - id: flier-bend-ii
    name: Flier with a bend II
    marks: [level-machine]
    features:
      - {kind: road, edges: [S, W]}
