format: 1
game: carcassonne
title: Shrines
author: Klaus-Jürgen Wrede
description: "A shrine is a rival cloister. Of two that lie side by side, only the first to be finished scores."
players: [2, 5]
sets: [base]
played_rules:
  - name: Where a shrine goes
    never: {laid: cloister}
    if:
      - {any: shrine, at: new-tile}
      - {any: cloister, at: {around: new-tile}}
      - any-of:
          - {count: cloister, at: {around: new-tile}, where: {none: shrine, at: it}, at-least: 2}
          - any: cloister
            at: {around: new-tile}
            where:
              - {none: shrine, at: it}
              - {count: shrine, at: {around: it}, at-least: 2}
  - name: Where a cloister goes
    never: {laid: cloister}
    if:
      - {none: shrine, at: new-tile}
      - {any: shrine, at: {around: new-tile}}
      - any-of:
          - {count: shrine, at: {around: new-tile}, at-least: 2}
          - any: shrine
            at: {around: new-tile}
            where: {count: cloister, at: {around: it}, where: {none: shrine, at: it}, at-least: 2}
  - name: The shrine prevails
    when: {finished: cloister}
    if:
      - {any: shrine, at: this-feature}
      - {any: follower, at: this-feature}
    do:
      remove:
        all: follower
        at: {all: cloister, at: {around: this-feature}, where: [{none: shrine, at: it}, {unfinished: it}]}
  - name: The cloister prevails
    when: {finished: cloister}
    if:
      - {none: shrine, at: this-feature}
      - {any: follower, at: this-feature}
    do:
      remove:
        all: follower
        at: {all: cloister, at: {around: this-feature}, where: [{any: shrine, at: it}, {unfinished: it}]}
symbols:
  - {id: shrine, name: shrine, feature: cloister, icon: shrine}
tiles:
  - id: shrine-fields
    name: Shrine in the fields
    features:
      - {kind: cloister, marks: [shrine]}
  - id: shrine-town
    name: Shrine with a town
    features:
      - {kind: cloister, marks: [shrine]}
      - {kind: city, edges: [N]}
  - id: shrine-lane
    name: Shrine with a lane
    features:
      - {kind: cloister, marks: [shrine]}
      - {kind: road, edges: [S]}
  - id: shrine-town-lane
    name: Shrine with a town and a lane
    features:
      - {kind: cloister, marks: [shrine]}
      - {kind: city, edges: [N]}
      - {kind: road, edges: [S]}
  - id: shrine-two-lanes
    name: Shrine with two lanes
    features:
      - {kind: cloister, marks: [shrine]}
      - {kind: road, edges: [N]}
      - {kind: road, edges: [S]}
  - id: shrine-town-two-lanes
    name: Shrine with a town and two lanes
    features:
      - {kind: cloister, marks: [shrine]}
      - {kind: city, edges: [N]}
      - {kind: road, edges: [W]}
      - {kind: road, edges: [E]}
