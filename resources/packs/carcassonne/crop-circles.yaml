format: 1
game: carcassonne
title: Crop Circles
author: Klaus-Jürgen Wrede
description: "Whoever lays a crop circle decides whether everybody adds a follower or takes one back."
players: [2, 5]
sets: [base]
things:
  - {id: circles, kind: option, name: Which six tiles, choices: [first, second, both], default: first}
played_rules:
  - name: The first six circles
    when: game-starts
    if: {option: circles, is: first}
    do:
      leave-out:
        - crop-circle-bend-lane
        - crop-circle-bend-two-lanes
        - crop-circle-town-lane-ii
        - crop-circle-town-two-lanes
        - crop-circle-two-towns-ii
        - crop-circle-two-corner-cities
  - name: The second six circles
    when: game-starts
    if: {option: circles, is: second}
    do:
      leave-out:
        - crop-circle-corner-city
        - crop-circle-two-towns
        - crop-circle-town-lane
        - crop-circle-bend
        - crop-circle-bend-town
        - crop-circle-three-lanes
  - name: The road circle
    when: {after-scoring: road-circle}
    if: {any: piece}
    do:
      either:
        - branch: All may add a follower
          do:
            each: round-the-table
            do:
              put: follower
              at: {all: follower, of: that-player, where: {any: road, at: it}}
              by: that-player
              optional: true
        - branch: All take one back
          do:
            each: round-the-table
            do:
              - choose: {all: follower, of: that-player, where: {any: road, at: it}}
                by: that-player
              - remove: that-piece
  - name: The city circle
    when: {after-scoring: city-circle}
    if: {any: piece}
    do:
      either:
        - branch: All may add a follower
          do:
            each: round-the-table
            do:
              put: follower
              at: {all: follower, of: that-player, where: {any: city, at: it}}
              by: that-player
              optional: true
        - branch: All take one back
          do:
            each: round-the-table
            do:
              - choose: {all: follower, of: that-player, where: {any: city, at: it}}
                by: that-player
              - remove: that-piece
  - name: The field circle
    when: {after-scoring: field-circle}
    if: {any: piece}
    do:
      either:
        - branch: All may add a follower
          do:
            each: round-the-table
            do:
              put: follower
              at: {all: follower, of: that-player, where: {any: field, at: it}}
              by: that-player
              optional: true
        - branch: All take one back
          do:
            each: round-the-table
            do:
              - choose: {all: follower, of: that-player, where: {any: field, at: it}}
                by: that-player
              - remove: that-piece
symbols:
  - {id: road-circle, name: road circle, feature: tile, icon: crop-club}
  - {id: city-circle, name: city circle, feature: tile, icon: crop-shield}
  - {id: field-circle, name: field circle, feature: tile, icon: crop-fork}
tiles:
  - id: crop-circle-corner-city
    name: Crop circle with a corner city
    marks: [city-circle]
    features:
      - {kind: city, edges: [N, W]}
  - id: crop-circle-two-towns
    name: Crop circle with two towns
    marks: [city-circle]
    features:
      - {kind: city, edges: [N]}
      - {kind: city, edges: [E]}
  - id: crop-circle-town-lane
    name: Crop circle with a town and a lane
    marks: [field-circle]
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [E], meets: [E]}
      - {kind: field, edges: [ENE, ESE, SSE, SSW, WSW, WNW], cities: [N]}
  - id: crop-circle-bend
    name: Crop circle with a bend
    marks: [road-circle]
    features:
      - {kind: road, edges: [S, W]}
  - id: crop-circle-bend-town
    name: Crop circle with a bend and a town
    marks: [field-circle]
    features:
      - {kind: road, edges: [S, W]}
      - {kind: city, edges: [N]}
  - id: crop-circle-three-lanes
    name: Crop circle with three lanes
    marks: [road-circle]
    features:
      - {kind: road, edges: [N], meets: [N]}
      - {kind: road, edges: [W]}
      - {kind: road, edges: [S]}
  - id: crop-circle-bend-lane
    name: Crop circle with a bend and a lane
    marks: [road-circle]
    features:
      - {kind: road, edges: [S, W]}
      - {kind: road, edges: [E]}
      - {kind: field, edges: [NNW, NNE, ENE, WNW]}
      - {kind: field, edges: [ESE, SSE]}
      - {kind: field, edges: [SSW, WSW]}
  - id: crop-circle-bend-two-lanes
    name: Crop circle with a bend and two lanes
    marks: [road-circle]
    features:
      - {kind: road, edges: [S, W], meets: [S, W]}
      - {kind: road, edges: [N]}
      - {kind: road, edges: [E]}
  - id: crop-circle-town-lane-ii
    name: Crop circle with a town and a lane II
    marks: [field-circle]
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [S], meets: [S]}
      - {kind: field, edges: [ENE, ESE, SSE, SSW, WSW, WNW], cities: [N]}
  - id: crop-circle-town-two-lanes
    name: Crop circle with a town and two lanes
    marks: [field-circle]
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [W], meets: [W]}
      - {kind: road, edges: [E]}
  - id: crop-circle-two-towns-ii
    name: Crop circle with two towns II
    marks: [city-circle]
    features:
      - {kind: city, edges: [N]}
      - {kind: city, edges: [S]}
      - {kind: field, edges: [ENE, ESE], cities: [N, S]}
      - {kind: field, edges: [WSW, WNW], cities: [N, S]}
  - id: crop-circle-two-corner-cities
    name: Crop circle with two corner cities
    marks: [city-circle]
    features:
      - {kind: city, edges: [N, W]}
      - {kind: city, edges: [E, S]}
