format: 1
game: catan
title: Helpers
author: Klaus Teuber
description: "Each player has one of ten helpers, who serves twice and then makes way for another."
players: [3, 4]
things:
  - {id: trader, kind: token, name: trader, icon: scales, count: 1}
  - {id: pedlar, kind: token, name: pedlar, icon: sack, count: 1}
  - {id: roadmaker, kind: token, name: roadmaker, icon: shovel, count: 1}
  - {id: scholar, kind: token, name: scholar, icon: book, count: 1}
  - {id: surveyor, kind: token, name: surveyor, icon: compass, count: 1}
  - {id: gleaner, kind: token, name: gleaner, icon: sheaf, count: 1}
  - {id: guard, kind: token, name: guard, icon: shield, count: 1}
  - {id: envoy, kind: token, name: envoy, icon: scroll, count: 1}
  - {id: veteran, kind: token, name: veteran, icon: sword, count: 1}
  - {id: warden, kind: token, name: warden, icon: lantern, count: 1}
  - {id: service, kind: counter, name: service, text: Keep them on your helper., icon: star, cap: 2}
  - {id: bargain, kind: counter, name: bargain, icon: coin, cap: 1, tokens: 1}
  - {id: shelter, kind: counter, name: shelter, icon: house, cap: 1, tokens: 1}
  - {id: retired-knight, kind: counter, name: retired knight, icon: broken-shield, tokens: 8}
played_rules:
  - name: A first helper
    text: That each player picks freely is our reading.
    when: draft-ends
    do: {put: [trader, pedlar, roadmaker, scholar, surveyor, gleaner, guard, envoy, veteran, warden], at: you}
  - name: A new helper
    text: So a helper serves twice, and the next is always another.
    when: {gains: service}
    if: {number: service, at-least: 2}
    do:
      - {lose: service, amount: 2}
      - {put: [trader, pedlar, roadmaker, scholar, surveyor, gleaner, guard, envoy, veteran, warden], at: you}
      - remove: {all: [trader, pedlar, roadmaker, scholar, surveyor, gleaner, guard, envoy, veteran, warden], of: you, where: {not: {new: it}}}
  - name: The trader
    may: in-turn
    if: {any: trader, of: you, where: {not: {new: it}}}
    do:
      - take: bargain
      - take: service
  - name: A bargain
    counts: {trade-rate: resource}
    if: {number: bargain}
    as: {cap: 2}
  - name: The bargain ends
    when: turn-ends
    if: {number: bargain}
    do: {lose: bargain}
  - name: The pedlar
    may: in-turn
    if: {any: pedlar, of: you, where: {not: {new: it}}}
    do:
      - choose: resource
      - choose: rivals
      - if: {number: {held: that-good, by: that-player}}
        then:
          - {give: that-good, to: you, by: that-player}
          - {give: card, to: that-player}
      - take: service
  - name: The roadmaker
    may: in-turn
    if:
      - {any: roadmaker, of: you, where: {not: {new: it}}}
      - {number: resource, at-least: 2}
    do:
      - choose: {goods: [lumber, brick], where: {number: {held: it}}}
      - build: road
      - pay: that-good
      - pay: resource
      - take: service
  - name: The scholar
    may: in-turn
    if:
      - {any: scholar, of: you, where: {not: {new: it}}}
      - {number: resource, at-least: 3}
      - {number: cards-left}
    do:
      - either:
          - {branch: Without wool, if: [{number: grain}, {number: ore}], do: [{pay: grain}, {pay: ore}]}
          - {branch: Without grain, if: [{number: wool}, {number: ore}], do: [{pay: wool}, {pay: ore}]}
          - {branch: Without ore, if: [{number: wool}, {number: grain}], do: [{pay: wool}, {pay: grain}]}
      - pay: resource
      - free-card: 1
      - take: service
  - name: The surveyor
    may: in-turn
    if: {any: surveyor, of: you, where: {not: {new: it}}}
    do:
      - choose: {all: road, of: you, where: {open-ended: it}}
      - remove: that-piece
      - build: road
      - take: service
  - name: The gleaner
    may: unpaid
    if: {any: gleaner, of: you, where: {not: {new: it}}}
    do:
      - take: resource
      - take: service
  - name: The guard stands ready
    when: {rolled: 7}
    do:
      each: {owner: {all: guard, where: {not: {new: it}}}}
      do:
        if: {number: {held: card, by: that-player}, at-least: 8}
        then: {take: shelter, for: that-player}
  - name: Sheltered cards
    counts: hand-limit
    if: {number: shelter}
    as: {add: 99}
  - name: The guard
    when: {after-roll: 7}
    do:
      each: {owner: {all: guard, where: {not: {new: it}}}}
      do:
        - if: {number: {held: shelter, by: that-player}}
          then: {lose: shelter, by: that-player}
          else: {take: resource, for: that-player}
        - {take: service, for: that-player}
  - name: The envoy
    may: in-turn
    if: {any: envoy, of: you, where: {not: {new: it}}}
    do:
      - choose:
          all: player
          where:
            - {number: {difference: [{held: points, by: it}, points]}}
            - {number: {held: card, by: it}}
      - {steal: 1, from: that-player, seeing: true}
      - take: service
  - name: The veteran
    text: That a retired knight still counts for the largest army is our reading.
    may: in-turn
    if:
      - {any: veteran, of: you, where: {not: {new: it}}}
      - {number: {difference: [knights-played, retired-knight]}}
    do:
      - either:
          - branch: A settlement
            if: [{number: lumber}, {number: brick}]
            do: [{build: settlement}, {pay: lumber}, {pay: brick}, {take: retired-knight}, {take: service}]
          - branch: A city
            if: [{number: ore, at-least: 2}, {number: grain}]
            do: [{build: city}, {pay: ore, amount: 2}, {pay: grain}, {take: retired-knight}, {take: service}]
  - name: The warden
    may: [before-roll, in-turn]
    if: {any: warden, of: you, where: {not: {new: it}}}
    do:
      - choose: {produce: robber}
      - take: that-good
      - {put: robber, at: desert, otherwise: {remove: robber}}
      - take: service
hexes:
  - {at: [2, 1], terrain: forest, number: 8}
  - {at: [3, 1], terrain: hills, number: 11}
  - {at: [4, 1], terrain: mountains, number: 10}
  - {at: [2, 2], terrain: fields, number: 3}
  - {at: [3, 2], terrain: mountains, number: 4}
  - {at: [4, 2], terrain: fields, number: 9}
  - {at: [5, 2], terrain: pasture, number: 11}
  - {at: [1, 3], terrain: forest, number: 10}
  - {at: [2, 3], terrain: pasture, number: 8}
  - {at: [3, 3], terrain: desert}
  - {at: [4, 3], terrain: forest, number: 5}
  - {at: [5, 3], terrain: mountains, number: 9}
  - {at: [2, 4], terrain: hills, number: 3}
  - {at: [3, 4], terrain: fields, number: 4}
  - {at: [4, 4], terrain: hills, number: 6}
  - {at: [5, 4], terrain: pasture, number: 2}
  - {at: [2, 5], terrain: pasture, number: 6}
  - {at: [3, 5], terrain: forest, number: 12}
  - {at: [4, 5], terrain: fields, number: 5}
harbours:
  - {edge: [2, 1, NW], trade: ore}
  - {edge: [3, 1, NE], trade: any}
  - {edge: [5, 2, NE], trade: any}
  - {edge: [5, 3, E], trade: lumber}
  - {edge: [5, 4, SE], trade: any}
  - {edge: [3, 5, SE], trade: brick}
  - {edge: [2, 5, SW], trade: any}
  - {edge: [2, 4, W], trade: grain}
  - {edge: [2, 2, W], trade: wool}
