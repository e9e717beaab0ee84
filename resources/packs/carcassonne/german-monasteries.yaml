format: 1
game: carcassonne
title: German Monasteries
author: Klaus-Jürgen Wrede
description: "A follower in a monastery may be a monk as usual, or hold the abbacy and score its row and column at the end."
players: [2, 5]
sets: [base]
things:
  - {id: base-cloisters, kind: option, name: The base game's cloisters, choices: [removed, kept], default: removed}
  - {id: abbacy, kind: feature, name: abbacy, icon: monastery, at: monastery, points: {finished: 0, unfinished: 0}}
played_rules:
  - name: Monastery tiles
    text: The monasteries take their places.
    when: game-starts
    if: {option: base-cloisters, is: removed}
    do: {leave-out: [cloister, cloister-with-road]}
  - name: Monk or abbot
    never: {stands: follower}
    if:
      - {any: monastery, at: {tiles-of: this-piece}}
      - {any: [cloister, abbacy], at: this-piece}
      - {any: follower, at: {all: [cloister, abbacy], at: {tiles-of: this-piece}}}
  - name: The abbot's lands
    counts: {value: abbacy}
    as:
      - add: 1
      - add: {count: tile, at: {line: this-feature, towards: [north, east, south, west]}}
symbols:
  - {id: monastery, name: monastery, feature: cloister, icon: monastery}
tiles:
  - id: monastery-fields
    name: Monastery in the fields
    count: 4
    features:
      - {kind: cloister, marks: [monastery]}
  - id: monastery-lane
    name: Monastery with a lane
    count: 2
    features:
      - {kind: cloister, marks: [monastery]}
      - {kind: road, edges: [S]}
