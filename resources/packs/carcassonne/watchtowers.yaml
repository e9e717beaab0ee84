format: 1
game: carcassonne
title: Watchtowers
author: Klaus-Jürgen Wrede
description: "A follower on a watchtower scores for what he sees when his road or city is finished."
players: [2, 5]
sets: [base]
played_rules:
  - name: The follower watch
    when: {finished: [road, city]}
    if: {any: follower-watch, at: this-feature}
    do:
      each: {all: follower, at: this-feature, where: {any: follower-watch, at: it}}
      do:
        score: {product: [2, {count: follower, at: {around: that-piece, cells: square}}]}
        for: {owner: that-piece}
  - name: The pennant watch
    when: {finished: [road, city]}
    if: {any: pennant-watch, at: this-feature}
    do:
      each: {all: follower, at: this-feature, where: {any: pennant-watch, at: it}}
      do:
        score: {product: [2, {count: pennant, at: {around: that-piece, cells: square}}]}
        for: {owner: that-piece}
  - name: The cloister watch
    when: {finished: [road, city]}
    if: {any: cloister-watch, at: this-feature}
    do:
      each: {all: follower, at: this-feature, where: {any: cloister-watch, at: it}}
      do:
        score: {product: [3, {count: cloister, at: {around: that-piece, cells: square}}]}
        for: {owner: that-piece}
  - name: The road watch
    when: {finished: [road, city]}
    if: {any: road-watch, at: this-feature}
    do:
      each: {all: follower, at: this-feature, where: {any: road-watch, at: it}}
      do:
        score: {count: tile, at: {around: that-piece, cells: square}, where: {any: road, at: it}}
        for: {owner: that-piece}
  - name: The city watch
    when: {finished: [road, city]}
    if: {any: city-watch, at: this-feature}
    do:
      each: {all: follower, at: this-feature, where: {any: city-watch, at: it}}
      do:
        score: {count: tile, at: {around: that-piece, cells: square}, where: {any: city, at: it}}
        for: {owner: that-piece}
symbols:
  - {id: follower-watch, name: follower watchtower, feature: tile, icon: watch-follower}
  - {id: pennant-watch, name: pennant watchtower, feature: tile, icon: watch-pennant}
  - {id: cloister-watch, name: cloister watchtower, feature: tile, icon: watch-cloister}
  - {id: road-watch, name: road watchtower, feature: tile, icon: watch-road}
  - {id: city-watch, name: city watchtower, feature: tile, icon: watch-city}
tiles:
  - id: watchtower-two-towns-lane
    name: Watchtower with two towns and a lane
    marks: [pennant-watch]
    features:
      - {kind: city, edges: [N]}
      - {kind: city, edges: [E]}
      - {kind: road, edges: [S], meets: [S]}
      - {kind: field, edges: [SSE], cities: [E]}
      - {kind: field, edges: [SSW, WSW, WNW], cities: [N]}
  - id: watchtower-town
    name: Watchtower with a town
    marks: [cloister-watch]
    features:
      - {kind: city, edges: [N]}
  - id: watchtower-town-lane
    name: Watchtower with a town and a lane
    marks: [city-watch]
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [S], meets: [S]}
  - id: watchtower-town-lane-ii
    name: Watchtower with a town and a lane II
    marks: [follower-watch]
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [S], meets: [S]}
  - id: watchtower-town-two-lanes
    name: Watchtower with a town and two lanes
    marks: [road-watch]
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [W], meets: [W]}
      - {kind: road, edges: [E]}
      - {kind: field, edges: [ENE], cities: [N]}
      - {kind: field, edges: [ESE, SSE, SSW, WSW]}
      - {kind: field, edges: [WNW], cities: [N]}
  - id: watchtower-corner-city-two-lanes
    name: Watchtower with a corner city and two lanes
    marks: [follower-watch]
    features:
      - {kind: city, edges: [N, W]}
      - {kind: road, edges: [S], meets: [S]}
      - {kind: road, edges: [E]}
      - {kind: field, edges: [ENE], cities: [N, W]}
      - {kind: field, edges: [ESE, SSE]}
      - {kind: field, edges: [SSW], cities: [N, W]}
  - id: watchtower-two-towns
    name: Watchtower with two towns
    marks: [city-watch]
    features:
      - {kind: city, edges: [W]}
      - {kind: city, edges: [E]}
      - {kind: field, edges: [NNW, NNE], cities: [E, W]}
      - {kind: field, edges: [SSE, SSW], cities: [E, W]}
  - id: watchtower-two-towns-lane-ii
    name: Watchtower with two towns and a lane II
    marks: [pennant-watch]
    features:
      - {kind: city, edges: [E]}
      - {kind: city, edges: [W]}
      - {kind: road, edges: [S], meets: [S]}
      - {kind: field, edges: [NNW, NNE], cities: [E, W]}
      - {kind: field, edges: [SSE], cities: [E]}
      - {kind: field, edges: [SSW], cities: [W]}
  - id: watchtower-town-lane-iii
    name: Watchtower with a town and a lane III
    marks: [road-watch]
    features:
      - {kind: city, edges: [W]}
      - {kind: road, edges: [S], meets: [S]}
  - id: watchtower-town-lane-iv
    name: Watchtower with a town and a lane IV
    marks: [city-watch]
    features:
      - {kind: city, edges: [W]}
      - {kind: road, edges: [E], meets: [E]}
  - id: watchtower-two-lanes
    name: Watchtower with two lanes
    marks: [cloister-watch]
    features:
      - {kind: road, edges: [W], meets: [W]}
      - {kind: road, edges: [E]}
  - id: watchtower-two-lanes-ii
    name: Watchtower with two lanes II
    marks: [road-watch]
    features:
      - {kind: road, edges: [S], meets: [S]}
      - {kind: road, edges: [E]}
