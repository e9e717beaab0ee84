format: 1
game: carcassonne
title: Mage and Witch
author: Klaus-Jürgen Wrede
description: "The mage enriches a road or city, and the witch halves one."
players: [2, 5]
sets: [base]
things:
  - {id: mage, kind: figure, name: mage, icon: wizard-hat}
  - {id: witch, kind: figure, name: witch, icon: witch-hat}
played_rules:
  - name: Casting a spell
    when: tile-laid
    if:
      any-of:
        - {any: spell, at: new-tile}
        - {any: mage, at: {feature-of: witch}}
    do:
      put: [mage, witch]
      at: {all: [road, city], where: [{unfinished: it}, {none: [mage, witch], at: it}]}
      otherwise:
        - choose: [mage, witch]
        - remove: that-piece
  - name: The mage's gift
    counts: {value: [road, city]}
    if: {any: mage, at: this-feature}
    as: {add: {count: tile, at: this-feature}}
  - name: The witch's curse
    counts: {value: [road, city]}
    if: {any: witch, at: this-feature}
    as: {divide: 2, round: up}
  - name: The spell ends
    when: {scored: [road, city]}
    do: {remove: {all: [mage, witch], at: this-feature}}
symbols:
  - {id: spell, name: spell, feature: tile, icon: spell}
tiles:
  - id: spell-three-lanes-town
    name: Spell with three lanes and a town
    marks: [spell]
    features:
      - {kind: road, edges: [E]}
      - {kind: road, edges: [S]}
      - {kind: road, edges: [W]}
      - {kind: city, edges: [N]}
  - id: spell-bend-corner-city
    name: Spell with a bend and a corner city
    marks: [spell]
    features:
      - {kind: road, edges: [E, S]}
      - {kind: city, edges: [N, W]}
  - id: spell-three-towns-lane
    name: Spell with three towns and a lane
    marks: [spell]
    features:
      - {kind: city, edges: [W]}
      - {kind: city, edges: [N]}
      - {kind: city, edges: [E], meets: [S]}
      - {kind: road, edges: [S]}
      - {kind: field, edges: [SSE], cities: [E]}
      - {kind: field, edges: [SSW], cities: [N, E, W]}
  - id: spell-long-city-two-lanes
    name: Spell with a long city and two lanes
    marks: [spell]
    features:
      - {kind: city, edges: [E, W], meets: [N, S]}
      - {kind: road, edges: [N]}
      - {kind: road, edges: [S]}
  - id: spell-two-towns
    name: Spell with two towns
    marks: [spell]
    features:
      - {kind: city, edges: [N]}
      - {kind: city, edges: [S]}
  - id: spell-lane-wide-city
    name: Spell with a lane and a wide city
    marks: [spell]
    features:
      - {kind: road, edges: [S]}
      - {kind: city, edges: [N, E, W]}
  - id: spell-lane-bend-town
    name: Spell with a lane, a bend and a town
    marks: [spell]
    features:
      - {kind: road, edges: [E]}
      - {kind: road, edges: [S, W]}
      - {kind: city, edges: [N]}
  - id: spell-two-towns-bend
    name: Spell with two towns and a bend
    marks: [spell]
    features:
      - {kind: city, edges: [N]}
      - {kind: city, edges: [W]}
      - {kind: road, edges: [E, S]}
