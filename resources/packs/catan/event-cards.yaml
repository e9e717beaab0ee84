format: 1
game: catan
title: Event Cards
author: Klaus Teuber
description: "Thirty-six cards take the place of the dice, and twenty of them bring an event."
players: [3, 4]
things:
  - id: event-card
    kind: deck
    name: event card
    text: Which event goes with which number, and what the rarer ones do, is our reading.
    icon: card
    unseen: 5
    faces:
      - {value: 2, name: Rich year}
      - {value: 3, name: Feud}
      - 3
      - {value: 4, count: 2, name: The robber flees}
      - 4
      - {value: 5, name: Tournament}
      - {value: 5, name: Road toll}
      - {value: 5, count: 2}
      - {value: 6, name: Earthquake}
      - {value: 6, name: Sickness}
      - {value: 6, name: Good neighbours}
      - {value: 6, count: 2}
      - {value: 7, count: 6, name: The robber strikes}
      - {value: 8, name: Sickness}
      - {value: 8, count: 4}
      - {value: 9, name: Calm sea}
      - {value: 9, count: 3}
      - {value: 10, name: Alms}
      - {value: 10, count: 2}
      - {value: 11, name: Alms}
      - 11
      - {value: 12, name: Calm sea}
  - {id: sickness, kind: counter, name: sickness marker, icon: flask, for: table, cap: 1}
  - {id: crack, kind: token, name: crack, icon: quake, lies_on: edge, stock: 2}
played_rules:
  - name: Cards for dice
    text: An event happens before the number pays.
    when: picks-up-dice
    do:
      - draw: event-card
      - fix-roll: drawn
  - name: Rich year
    when: {drew: event-card, showing: Rich year}
    do: {take: resource, for: player}
  - name: Feud
    when: {drew: event-card, showing: Feud}
    do: {steal: 1, from: player, by: largest-army}
  - name: The robber flees
    when: {drew: event-card, showing: The robber flees}
    do: {put: robber, at: desert, otherwise: {remove: robber}}
  - name: Tournament
    when: {drew: event-card, showing: Tournament}
    if: {any: player, where: {number: {knights-played: it}}}
    do: {take: resource, for: {highest: player, by: {knights-played: it}}}
  - name: Road toll
    when: {drew: event-card, showing: Road toll}
    do: {steal: 1, from: player, by: longest-road}
  - name: Earthquake
    when: {drew: event-card, showing: Earthquake}
    do:
      each: player
      do: {put: crack, at: {all: road, of: that-player, where: {none: crack, at: it}}, by: that-player}
  - name: Roadworks
    never: {built: road}
    if: {any: crack, of: you}
  - name: Mend a road
    may: in-turn
    limit: 2
    if: {any: crack, of: you}
    do:
      - pay: lumber
      - pay: brick
      - choose: {all: crack, of: you}
      - remove: that-piece
  - name: Sickness
    when: {drew: event-card, showing: Sickness}
    do: {take: sickness}
  - name: Sick cities
    counts: yield
    if: {number: sickness}
    as: {cap: 1}
  - name: Recovery
    when: after-roll
    if: {number: sickness}
    do: {lose: sickness}
  - name: Good neighbours
    when: {drew: event-card, showing: Good neighbours}
    do:
      each: player
      do: {give: card, to: {left-of: that-player}, by: that-player}
  - name: Calm sea
    when: {drew: event-card, showing: Calm sea}
    if: {any: building, at: harbour}
    do: {take: resource, for: {highest: player, by: {count: building, at: harbour, of: it}}}
  - name: Alms
    when: {drew: event-card, showing: Alms}
    do:
      each: {highest: player, by: {held: points, by: it}}
      do:
        give: card
        by: that-player
        to: {all: player, where: {number: {difference: [{held: points, by: that-player}, {held: points, by: it}]}}}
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
