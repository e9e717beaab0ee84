format: 1
game: carcassonne
title: Gambler's Luck
author: a fan whose name we have not found (see Wikicarpedia)
licence: a fan expansion, for personal use only
description: "A die decides what each blank shield is worth, and may cost the city all its pennants. The tiles are our own."
players: [2, 5]
sets: [base]
things:
  - {id: luck-die, kind: die, name: die, plural: dice, icon: die}
  - {id: won-pennant, kind: token, name: won pennant, icon: shield, count: 30}
  - {id: broken-shield, kind: token, name: broken shield, icon: broken-shield, count: 10}
played_rules:
  - name: The gamble
    when: {after-follower: blank-shield}
    do:
      each: {all: blank-shield, at: new-tile}
      do:
        - roll: luck-die
        - if: {number: drawn, at-most: 3}
          then: {put: won-pennant, at: that-piece, amount: drawn}
        - if: {number: drawn, exactly: 4}
          then: {put: broken-shield, at: that-piece}
  - name: Won pennants
    counts: {pennants: city}
    if: {any: won-pennant, at: this-feature}
    as: {add: {count: won-pennant, at: this-feature}}
  - name: Bad luck
    counts: {pennants: city}
    if: {any: broken-shield, at: this-feature}
    as: {times: 0}
symbols:
  - {id: blank-shield, name: blank shield, feature: city, icon: blank-shield}
tiles:
  - id: blank-shield-town
    name: Blank shield with a town
    count: 2
    features:
      - {kind: city, edges: [N], marks: [blank-shield]}
  - id: blank-shield-corner-city
    name: Blank shield with a corner city
    count: 2
    features:
      - {kind: city, edges: [N, W], marks: [blank-shield]}
  - id: blank-shield-long-city
    name: Blank shield with a long city
    features:
      - {kind: city, edges: [E, W], marks: [blank-shield]}
  - id: blank-shield-town-straight-road
    name: Blank shield with a town and a straight road
    features:
      - {kind: city, edges: [N], marks: [blank-shield]}
      - {kind: road, edges: [E, W]}
  - id: blank-shield-corner-city-bend
    name: Blank shield with a corner city and a bend
    features:
      - {kind: city, edges: [N, W], marks: [blank-shield]}
      - {kind: road, edges: [E, S]}
  - id: blank-shield-two-towns
    name: Blank shield with two towns
    features:
      - {kind: city, edges: [N], marks: [blank-shield]}
      - {kind: city, edges: [S]}
  - id: blank-shield-wide-city
    name: Blank shield with a wide city
    features:
      - {kind: city, edges: [N, E, W], marks: [blank-shield, blank-shield]}
