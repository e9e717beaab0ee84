format: 1
game: carcassonne
title: The Big Top
author: Klaus-Jürgen Wrede
description: "A circus moves from tile to tile, and pays those who live near its last pitch."
players: [2, 5]
sets: [base, under-the-big-top]
things:
  - {id: big-top, kind: figure, name: big top, icon: tent}
  - id: animal
    kind: deck
    name: animal
    icon: elephant
    faces: [1, {value: 3, count: 4}, {value: 4, count: 5}, {value: 5, count: 3}, {value: 6, count: 2}, 7]
played_rules:
  - name: The show
    when: [{after-scoring: circus}, game-ends]
    if: {any: big-top}
    do:
      - draw: animal
      - each: player
        do:
          score: {product: [drawn, {count: follower, at: {around: big-top, cells: square}, of: that-player}]}
          for: that-player
  - name: The circus moves on
    when: {after-scoring: circus}
    do: {put: big-top, at: new-tile}
