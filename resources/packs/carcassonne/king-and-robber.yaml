format: 1
game: carcassonne
title: King and Robber Baron
author: Klaus-Jürgen Wrede
description: "Titles for whoever finishes the largest city and the longest road."
players: [2, 5]
sets: [base]
things:
  - {id: largest-city, kind: counter, name: city record, text: Note it on paper., tokens: 0}
  - id: king
    kind: title
    name: King
    icon: crown
    goes_to: {most: largest-city, worth: {count: city, where: {finished: it}}}
  - {id: largest-road, kind: counter, name: road record, text: Note it on paper., tokens: 0}
  - id: robber-baron
    kind: title
    name: Robber Baron
    icon: mask
    goes_to: {most: largest-road, worth: {count: road, where: {finished: it}}}
played_rules:
  - name: The largest city
    when: {finished: city}
    if:
      number: {count: tile, at: this-feature}
      at-least: {sum: [largest-city, 1]}
    do: {set: largest-city, to: {count: tile, at: this-feature}}
  - name: The largest road
    when: {finished: road}
    if:
      number: {count: tile, at: this-feature}
      at-least: {sum: [largest-road, 1]}
    do: {set: largest-road, to: {count: tile, at: this-feature}}
tiles:
  - id: king-s-land-cloister-town
    name: King's land with a cloister and a town
    features:
      - {kind: cloister}
      - {kind: city, edges: [N]}
  - id: king-s-land-lane-town
    name: King's land with a lane and a town
    features:
      - {kind: road, edges: [W]}
      - {kind: city, edges: [N]}
  - id: king-s-land-lane-bend-town
    name: King's land with a lane, a bend and a town
    features:
      - {kind: road, edges: [W]}
      - {kind: road, edges: [E, S]}
      - {kind: city, edges: [N]}
  - id: king-s-land-two-lanes-corner-city
    name: King's land with two lanes and a corner city
    features:
      - {kind: road, edges: [S], meets: [N]}
      - {kind: road, edges: [E], meets: [N]}
      - {kind: city, edges: [N, W]}
      - {kind: field, edges: [ENE], cities: [N, W]}
      - {kind: field, edges: [ESE], cities: [N, W]}
      - {kind: field, edges: [SSE], cities: [N, W]}
      - {kind: field, edges: [SSW], cities: [N, W]}
  - id: king-s-land-two-long-cities
    name: King's land with two long cities
    features:
      - {kind: city, edges: [E, W], marks: [bridge]}
      - {kind: city, edges: [N, S]}
      - {kind: field, cities: [N, E, S, W]}
      - {kind: field, cities: [N, E, S, W]}
