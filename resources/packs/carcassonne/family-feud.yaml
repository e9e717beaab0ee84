format: 1
game: carcassonne
title: Family Feud
author: a fan whose name we have not found (see Wikicarpedia)
licence: a fan expansion, for personal use only
description: "A second family flies red banners, and will share no city with the first. The tiles are our own."
players: [2, 5]
sets: [base]
played_rules:
  - name: The feud
    never: {joined: city}
    if:
      - {any: red-banner, at: this-feature}
      - {any: pennant, at: this-feature}
  - name: Red banners
    counts: {pennants: city}
    as: {add: {count: red-banner, at: this-feature}}
symbols:
  - {id: red-banner, name: red banner, feature: city, icon: red-banner}
tiles:
  - id: red-banner-town
    name: Red banner with a town
    count: 2
    features:
      - {kind: city, edges: [N], marks: [red-banner]}
  - id: red-banner-corner-city
    name: Red banner with a corner city
    count: 3
    features:
      - {kind: city, edges: [N, W], marks: [red-banner]}
  - id: red-banner-long-city
    name: Red banner with a long city
    count: 2
    features:
      - {kind: city, edges: [E, W], marks: [red-banner]}
  - id: red-banner-wide-city
    name: Red banner with a wide city
    count: 2
    features:
      - {kind: city, edges: [N, E, W], marks: [red-banner]}
  - id: red-banner-corner-city-bend
    name: Red banner with a corner city and a bend
    count: 2
    features:
      - {kind: city, edges: [N, W], marks: [red-banner]}
      - {kind: road, edges: [E, S]}
  - id: red-banner-two-towns
    name: Red banner with two towns
    features:
      - {kind: city, edges: [N], marks: [red-banner]}
      - {kind: city, edges: [S]}
