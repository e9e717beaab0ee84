format: 1
game: carcassonne
title: The Tunnel
author: Klaus-Jürgen Wrede
description: "Pairs of lanterns join distant roads underground."
players: [2, 5]
sets: [base]
things:
  - {id: lantern, kind: token, name: lantern, icon: lantern, stock: 2, joins: same-player}
  - {id: tunnel-key, kind: token, name: tunnel key, icon: key, stock: [2, 2, 2, 0], joins: same-player}
  - {id: tunnel-gem, kind: token, name: tunnel gem, icon: gem, stock: [2, 2, 0], joins: same-player}
played_rules:
  - name: Digging
    may: [tile-laid, after-follower]
    do:
      put: [lantern, tunnel-key, tunnel-gem]
      at: {all: tunnel-mouth, where: {none: [lantern, tunnel-key, tunnel-gem], at: it}}
  - name: An open tunnel
    never: {completed: road}
    if: {any: tunnel-mouth, at: this-feature, where: {not: {paired: it}}}
symbols:
  - {id: tunnel-mouth, name: tunnel mouth, feature: road, icon: tunnel}
tiles:
  - id: tunnel-town-three-lanes
    name: Tunnel with a town and three lanes
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [W], marks: [tunnel-mouth], meets: [W]}
      - {kind: road, edges: [E], marks: [tunnel-mouth]}
      - {kind: road, edges: [S], marks: [tunnel-mouth]}
  - id: tunnel-town-two-lanes
    name: Tunnel with a town and two lanes
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [W], marks: [tunnel-mouth], meets: [W]}
      - {kind: road, edges: [E], marks: [tunnel-mouth]}
  - id: tunnel-two-lanes
    name: Tunnel with two lanes
    features:
      - {kind: road, edges: [E], marks: [tunnel-mouth], meets: [E]}
      - {kind: road, edges: [S], marks: [tunnel-mouth]}
  - id: tunnel-four-lanes
    name: Tunnel with four lanes
    features:
      - {kind: road, edges: [N], meets: [N]}
      - {kind: road, edges: [W], marks: [tunnel-mouth]}
      - {kind: road, edges: [E], marks: [tunnel-mouth]}
      - {kind: road, edges: [S], marks: [tunnel-mouth]}
      - {kind: field, edges: [NNW, NNE, ENE, WNW]}
      - {kind: field, edges: [ESE, SSE]}
      - {kind: field, edges: [SSW, WSW]}
