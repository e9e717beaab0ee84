format: 1
game: carcassonne
title: Castle Lords
description: >-
  Tiles for Castle Lords, a fan expansion by Trebuchet of Carcassonne Central, for personal use only.
  The faces are Tilewright's own design.
tiles:
  - id: lords-castle
    name: Lord's castle
    features:
      - {kind: road, edges: [S], marks: [lord-castle]}
  - id: lords-castle-by-the-bend
    name: Lord's castle by the bend
    features:
      - {kind: road, edges: [S], marks: [lord-castle]}
      - {kind: road, edges: [N, W]}
  - id: lords-castle-facing-the-town
    name: Lord's castle facing the city
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [S], marks: [lord-castle], meets: [S]}
      - {kind: field, edges: [ENE, ESE, SSE, SSW, WSW, WNW], cities: [N]}
  - id: lords-castle-beside-the-town
    name: Lord's castle beside the city
    features:
      - {kind: city, edges: [W]}
      - {kind: road, edges: [S], marks: [lord-castle], meets: [S]}
      - {kind: field, edges: [NNW, NNE, ENE, ESE, SSE, SSW], cities: [W]}
