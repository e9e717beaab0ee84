format: 1
game: carcassonne
title: Lord of the Manor
author: Scott
licence: a fan expansion, for personal use only
description: "A baron in a manor scores the wide estate round it. Its author suggests two of the four tiles for a small game. The tiles are our own."
players: [2, 5]
sets: [base]
things:
  - id: estate
    kind: feature
    name: manor
    text: Its follower is a baron, and belongs to no city or field round him.
    icon: manor
    at: manor
    cells: large-square
    points: {finished: 2, unfinished: 1}
    claimed_by: [ordinary-follower, big-follower, mayor]
  - {id: manors, kind: option, name: Manor tiles, choices: [2, 3, 4], default: 2}
played_rules:
  - name: Two manors
    when: game-starts
    if: {option: manors, is: 2}
    do: {leave-out: [manor-by-a-town, manor-in-a-city]}
  - name: Three manors
    when: game-starts
    if: {option: manors, is: 3}
    do: {leave-out: manor-in-a-city}
tiles:
  - id: manor-in-the-fields
    name: Manor in the fields
    marks: [estate]
  - id: manor-by-a-road
    name: Manor by a road
    marks: [estate]
    features:
      - {kind: road, edges: [S, W]}
  - id: manor-by-a-town
    name: Manor by a town
    marks: [estate]
    features:
      - {kind: city, edges: [N]}
  - id: manor-in-a-city
    name: Manor in a city
    marks: [estate]
    features:
      - {kind: city, edges: [N, E, W]}
