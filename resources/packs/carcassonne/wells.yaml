format: 1
game: carcassonne
title: The Wells
author: meepleater, with Novelty
licence: a fan expansion, for personal use only
description: "Each well counts as one more tile of its road. The tiles are our own."
players: [2, 5]
sets: [base]
played_rules:
  - name: Wells
    counts: {value: road}
    if: {any: well, at: this-feature}
    as: {units: {count: well, at: this-feature}}
symbols:
  - {id: well, name: well, feature: road, icon: well}
tiles:
  - id: well-straight-road
    name: Well with a straight road
    count: 2
    features:
      - {kind: road, edges: [E, W], marks: [well]}
  - id: well-bend
    name: Well with a bend
    count: 2
    features:
      - {kind: road, edges: [S, W], marks: [well]}
  - id: well-town-straight-road
    name: Well with a town and a straight road
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [E, W], marks: [well]}
  - id: well-corner-city-bend
    name: Well with a corner city and a bend
    features:
      - {kind: city, edges: [N, W]}
      - {kind: road, edges: [E, S], marks: [well]}
  - id: well-three-lanes
    name: Well with three lanes
    features:
      - {kind: road, edges: [S], marks: [well], meets: [S]}
      - {kind: road, edges: [E], marks: [well]}
      - {kind: road, edges: [W]}
  - id: well-straight-road-ii
    name: Well with a straight road II
    features:
      - {kind: road, edges: [E, W], marks: [well, well]}
