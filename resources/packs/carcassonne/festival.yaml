format: 1
game: carcassonne
title: The Festival
author: Klaus-Jürgen Wrede
description: "A festival calls one of your pieces home."
players: [2, 5]
sets: [base]
played_rules:
  - name: The festival
    may: {instead-of-follower: festival}
    do:
      - choose: {all: piece, of: you}
      - remove: that-piece
symbols:
  - {id: festival, name: festival, feature: tile, icon: festival}
tiles:
  - id: festival-long-city-town
    name: Festival with a long city and a town
    marks: [festival]
    features:
      - {kind: city, edges: [E, W]}
      - {kind: city, edges: [S]}
  - id: festival-two-corner-cities
    name: Festival with two corner cities
    marks: [festival]
    features:
      - {kind: city, edges: [N, W]}
      - {kind: city, edges: [E, S]}
  - id: festival-town-lane
    name: Festival with a town and a lane
    marks: [festival]
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [S]}
  - id: festival-town-lane-ii
    name: Festival with a town and a lane II
    marks: [festival]
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [E]}
  - id: festival-two-towns-two-lanes
    name: Festival with two towns and two lanes
    marks: [festival]
    features:
      - {kind: city, edges: [N], meets: [E, S, W]}
      - {kind: city, edges: [S], meets: [E, W]}
      - {kind: road, edges: [W], meets: [E]}
      - {kind: road, edges: [E]}
      - {kind: field, edges: [ENE], cities: [N]}
      - {kind: field, edges: [ESE], cities: [S]}
      - {kind: field, edges: [WSW], cities: [S]}
      - {kind: field, edges: [WNW], cities: [N]}
  - id: festival-bend-town
    name: Festival with a bend and a town
    marks: [festival]
    features:
      - {kind: road, edges: [E, S]}
      - {kind: city, edges: [N]}
  - id: festival-cloister-two-lanes
    name: Festival with a cloister and two lanes
    marks: [festival]
    features:
      - {kind: cloister}
      - {kind: road, edges: [S]}
      - {kind: road, edges: [W]}
  - id: festival-town-lane-iii
    name: Festival with a town and a lane III
    marks: [festival]
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [W]}
  - id: festival-bend-town-ii
    name: Festival with a bend and a town II
    marks: [festival]
    features:
      - {kind: road, edges: [S, W]}
      - {kind: city, edges: [N]}
  - id: festival-two-bends
    name: Festival with two bends
    marks: [festival]
    features:
      - {kind: road, edges: [N, W]}
      - {kind: road, edges: [E, S]}
