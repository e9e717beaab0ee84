format: 1
game: catan
title: The Forgotten Tribe
author: Tilewright, after Klaus Teuber
description: |
  A shy people lives on the rocks north and south of Longshore. They want no neighbours,
  but they leave a gift for the first ship that comes to each of their beaches.

  It follows Klaus Teuber's scenario of that name, on a map of Tilewright's own.
players: [3, 4]
victory_points: 13
modules: [seafarers]
things:
  - {id: wreath, kind: token, name: wreath, icon: laurel, lies_on: edge, count: 8, worth: 1}
  - {id: bundle, kind: token, name: bundle, icon: gift, lies_on: edge, count: 4}
played_rules:
  - name: A wreath of honour
    when: {placed: ship}
    do: {move: {all: wreath, at: this-piece}, to: you}
  - name: A bundle of gifts
    when: {placed: ship}
    if: {any: bundle, at: this-piece}
    do:
      - remove: {all: bundle, at: this-piece}
      - free-card: 1
  - name: A harbour to take home
    when: {placed: ship}
    if: {any: the-rocks, at: this-piece}
    do: {move: {all: harbour, at: this-piece}, to: you}
  - name: Opening the harbour
    text: Until there is such a place, it stays in front of you.
    when: [{placed: ship}, acted]
    do:
      move: {all: harbour, at: you}
      to: {all: coast-edge, at: {all: building, of: you}, where: {none: harbour, at: {edges: it, within: 1}}}
hexes:
  - {at: [1, 0], terrain: sea}
  - {at: [2, 0], terrain: gold}
  - {at: [3, 0], terrain: sea}
  - {at: [4, 0], terrain: desert}
  - {at: [5, 0], terrain: hills}
  - {at: [6, 0], terrain: sea}
  - {at: [7, 0], terrain: mountains}
  - {at: [8, 0], terrain: sea}
  - {at: [0, 1], terrain: sea}
  - {at: [1, 1], terrain: sea}
  - {at: [2, 1], terrain: sea}
  - {at: [3, 1], terrain: sea}
  - {at: [4, 1], terrain: sea}
  - {at: [5, 1], terrain: sea}
  - {at: [6, 1], terrain: sea}
  - {at: [7, 1], terrain: sea}
  - {at: [8, 1], terrain: sea}
  - {at: [0, 2], terrain: sea}
  - {at: [1, 2], terrain: sea}
  - {at: [2, 2], terrain: forest, number: 6}
  - {at: [3, 2], terrain: forest, number: 9}
  - {at: [4, 2], terrain: mountains, number: 10}
  - {at: [5, 2], terrain: fields, number: 6}
  - {at: [6, 2], terrain: fields, number: 11}
  - {at: [7, 2], terrain: forest, number: 2}
  - {at: [8, 2], terrain: sea}
  - {at: [9, 2], terrain: sea}
  - {at: [0, 3], terrain: sea}
  - {at: [1, 3], terrain: pasture, number: 12}
  - {at: [2, 3], terrain: hills, number: 11}
  - {at: [3, 3], terrain: fields, number: 3}
  - {at: [4, 3], terrain: forest, number: 4}
  - {at: [5, 3], terrain: mountains, number: 3}
  - {at: [6, 3], terrain: hills, number: 5}
  - {at: [7, 3], terrain: pasture, number: 8}
  - {at: [8, 3], terrain: sea}
  - {at: [0, 4], terrain: sea}
  - {at: [1, 4], terrain: sea}
  - {at: [2, 4], terrain: mountains, number: 8}
  - {at: [3, 4], terrain: pasture, number: 4}
  - {at: [4, 4], terrain: hills, number: 10}
  - {at: [5, 4], terrain: fields, number: 5}
  - {at: [6, 4], terrain: pasture, number: 9}
  - {at: [7, 4], terrain: sea}
  - {at: [8, 4], terrain: sea}
  - {at: [9, 4], terrain: sea}
  - {at: [0, 5], terrain: sea}
  - {at: [1, 5], terrain: sea}
  - {at: [2, 5], terrain: sea}
  - {at: [3, 5], terrain: sea}
  - {at: [4, 5], terrain: sea}
  - {at: [5, 5], terrain: sea}
  - {at: [6, 5], terrain: sea}
  - {at: [7, 5], terrain: sea}
  - {at: [8, 5], terrain: sea}
  - {at: [1, 6], terrain: sea}
  - {at: [2, 6], terrain: forest}
  - {at: [3, 6], terrain: sea}
  - {at: [4, 6], terrain: pasture}
  - {at: [5, 6], terrain: fields}
  - {at: [6, 6], terrain: sea}
  - {at: [7, 6], terrain: gold}
  - {at: [8, 6], terrain: sea}
harbours:
  - {edge: [2, 0, SE], trade: ore}
  - {edge: [5, 0, SW], trade: any}
  - {edge: [7, 0, SE], trade: wool}
  - {edge: [2, 6, NW], trade: brick}
  - {edge: [4, 6, NE], trade: grain}
  - {edge: [7, 6, NW], trade: lumber}
robber: [4, 0]
pirate: [9, 4]
regions:
  - name: The Rocks
    buildings: false
    robber: false
    pays: false
    cells: [[2, 0], [4, 0], [5, 0], [7, 0], [2, 6], [4, 6], [5, 6], [7, 6]]
markers:
  - {thing: wreath, edge: [2, 0, SW]}
  - {thing: wreath, edge: [4, 0, SW]}
  - {thing: wreath, edge: [5, 0, E]}
  - {thing: wreath, edge: [7, 0, SW]}
  - {thing: wreath, edge: [2, 6, NE]}
  - {thing: wreath, edge: [4, 6, W]}
  - {thing: wreath, edge: [5, 6, NE]}
  - {thing: wreath, edge: [7, 6, NE]}
  - {thing: bundle, edge: [4, 0, W]}
  - {thing: bundle, edge: [5, 0, SE]}
  - {thing: bundle, edge: [4, 6, NW]}
  - {thing: bundle, edge: [7, 6, W]}
labels:
  - {text: North Sound, at: [4, 1]}
  - {text: South Sound, at: [4, 5]}
examples:
  - title: The first ship at a beach takes its wreath
    players: 3
    moves:
      - {do: settlement, corner: [5, 4, S]}
      - {do: ship, edge: [4, 5, E]}
      - {do: settlement, corner: [7, 2, S]}
      - {do: road, edge: [7, 2, SE]}
      - {do: settlement, corner: [4, 4, S]}
      - {do: ship, edge: [3, 5, E]}
      - {do: settlement, corner: [5, 1, SE]}
      - {do: ship, edge: [5, 1, SE]}
      - {do: settlement, corner: [3, 3, S]}
      - {do: road, edge: [3, 3, SE]}
      - {do: settlement, corner: [2, 2, S]}
      - {do: road, edge: [1, 3, E]}
      - {do: roll}
      - {do: dice, dice: [5, 5]}
      - {do: ship, edge: [5, 5, SW]}
