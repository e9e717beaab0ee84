format: 1
game: catan
title: The Cloth Trade
author: Tilewright, after Klaus Teuber
description: |
  Eight villages of weavers lie in the strait between two shores. Reach one by ship, and it sends you cloth
  whenever its number falls, until its looms are bare.

  It follows Klaus Teuber's Cloth for Catan, on a map of Tilewright's own.
players: [3, 4]
victory_points: 14
modules: [seafarers]
options:
  base: {starting_buildings: 3, longest_road_points: 0}
things:
  - {id: village, kind: site, name: village, icon: village}
  - {id: cloth, kind: token, name: bolt of cloth, plural: bolts of cloth, icon: cloth, count: 50}
  - {id: post, kind: piece, name: trading post, icon: flag, stock: 8}
played_rules:
  - name: Opening trade
    when: [{placed: ship}, {built: settlement}]
    do:
      each: {all: village, where: [{joined: it, with: ship}, {none: post, at: it, of: you}]}
      do:
        - {put: post, at: that-piece}
        - {move: {all: cloth, at: that-piece}, to: you}
  - name: The looms
    text: A village without cloth sends none. One that runs short is helped out of the supply.
    when: after-roll
    do:
      each: {all: village, where: [{number: {number-on: it}, exactly: roll}, {any: cloth, at: it}]}
      do:
        each: {owner: {all: post, at: that-piece}}
        do:
          move: {all: cloth, at: that-piece}
          to: that-player
          otherwise: {put: cloth, at: that-player}
  - name: Two bolts to the point
    counts: points
    as: {add: {quotient: {count: cloth, at: you}, by: 2}}
  - name: A route that stays
    never: {moved: ship}
    if:
      any-of:
        - {any: village, at: this-piece}
        - {joined: this-piece, with: ship, to: village}
  - name: Only traders know the pirate
    never: [{moved: pirate}, {stands: pirate}]
    if: {none: post, of: you}
  - name: Plunder
    may: {placed: pirate}
    do:
      - choose: {all: player, of: rivals, where: [{any: cloth, at: it}, {any: ship, at: this-piece, of: it}]}
      - {move: {all: cloth, at: that-player}, to: you}
      - no-theft
  - name: Bare looms
    when: turn-ends
    if: {count: village, where: {any: cloth, at: it}, at-most: 3}
    do: end-game
  - name: The fuller store
    counts: tie-break
    as: {add: {count: cloth, at: you}}
hexes:
  - {at: [1, 0], terrain: forest, number: 12}
  - {at: [2, 0], terrain: hills, number: 8}
  - {at: [3, 0], terrain: mountains, number: 10}
  - {at: [4, 0], terrain: pasture, number: 11}
  - {at: [5, 0], terrain: fields, number: 4}
  - {at: [6, 0], terrain: forest, number: 9}
  - {at: [7, 0], terrain: fields, number: 8}
  - {at: [0, 1], terrain: pasture, number: 8}
  - {at: [1, 1], terrain: mountains, number: 5}
  - {at: [2, 1], terrain: forest, number: 4}
  - {at: [3, 1], terrain: fields, number: 9}
  - {at: [4, 1], terrain: mountains, number: 5}
  - {at: [5, 1], terrain: hills, number: 10}
  - {at: [6, 1], terrain: sea}
  - {at: [7, 1], terrain: sea}
  - {at: [0, 2], terrain: sea}
  - {at: [1, 2], terrain: sea}
  - {at: [2, 2], terrain: sea}
  - {at: [3, 2], terrain: sea}
  - {at: [4, 2], terrain: sea}
  - {at: [5, 2], terrain: sea}
  - {at: [6, 2], terrain: sea}
  - {at: [7, 2], terrain: sea}
  - {at: [8, 2], terrain: sea}
  - {at: [0, 3], terrain: desert}
  - {at: [1, 3], terrain: sea}
  - {at: [2, 3], terrain: gold}
  - {at: [3, 3], terrain: sea}
  - {at: [4, 3], terrain: sea}
  - {at: [5, 3], terrain: gold}
  - {at: [6, 3], terrain: sea}
  - {at: [7, 3], terrain: desert}
  - {at: [0, 4], terrain: sea}
  - {at: [1, 4], terrain: sea}
  - {at: [2, 4], terrain: sea}
  - {at: [3, 4], terrain: sea}
  - {at: [4, 4], terrain: sea}
  - {at: [5, 4], terrain: sea}
  - {at: [6, 4], terrain: sea}
  - {at: [7, 4], terrain: sea}
  - {at: [8, 4], terrain: sea}
  - {at: [0, 5], terrain: sea}
  - {at: [1, 5], terrain: sea}
  - {at: [2, 5], terrain: mountains, number: 11}
  - {at: [3, 5], terrain: pasture, number: 6}
  - {at: [4, 5], terrain: fields, number: 11}
  - {at: [5, 5], terrain: pasture, number: 10}
  - {at: [6, 5], terrain: fields, number: 4}
  - {at: [7, 5], terrain: hills, number: 5}
  - {at: [1, 6], terrain: pasture, number: 3}
  - {at: [2, 6], terrain: forest, number: 6}
  - {at: [3, 6], terrain: hills, number: 2}
  - {at: [4, 6], terrain: mountains, number: 3}
  - {at: [5, 6], terrain: forest, number: 9}
  - {at: [6, 6], terrain: fields, number: 3}
  - {at: [7, 6], terrain: forest, number: 6}
harbours:
  - {edge: [1, 0, NW], trade: any}
  - {edge: [3, 0, NE], trade: lumber}
  - {edge: [5, 0, NE], trade: ore}
  - {edge: [7, 0, E], trade: wool}
  - {edge: [0, 1, W], trade: grain}
  - {edge: [1, 6, W], trade: any}
  - {edge: [3, 6, SW], trade: any}
  - {edge: [5, 6, SE], trade: any}
  - {edge: [7, 5, E], trade: brick}
robber: [0, 3]
pirate: [8, 4]
regions:
  - name: The Isles
    buildings: false
    robber: false
    pays: false
    cells: [[0, 3], [2, 3], [5, 3], [7, 3]]
markers:
  - {thing: village, corner: [0, 3, NE], number: 10}
  - {thing: cloth, corner: [0, 3, NE], count: 5}
  - {thing: village, corner: [0, 3, S], number: 5}
  - {thing: cloth, corner: [0, 3, S], count: 5}
  - {thing: village, corner: [2, 3, N], number: 8}
  - {thing: cloth, corner: [2, 3, N], count: 5}
  - {thing: village, corner: [2, 3, S], number: 3}
  - {thing: cloth, corner: [2, 3, S], count: 5}
  - {thing: village, corner: [5, 3, N], number: 11}
  - {thing: cloth, corner: [5, 3, N], count: 5}
  - {thing: village, corner: [5, 3, S], number: 6}
  - {thing: cloth, corner: [5, 3, S], count: 5}
  - {thing: village, corner: [7, 3, N], number: 9}
  - {thing: cloth, corner: [7, 3, N], count: 5}
  - {thing: village, corner: [7, 3, SW], number: 4}
  - {thing: cloth, corner: [7, 3, SW], count: 5}
labels:
  - {text: The Weavers' Strait, at: [4, 2]}
examples:
  - title: A village sends a second bolt, which makes a point
    players: 3
    moves:
      - {do: settlement, corner: [7, 0, NE]}
      - {do: road, edge: [7, 0, E]}
      - {do: settlement, corner: [3, 6, S]}
      - {do: road, edge: [3, 6, SW]}
      - {do: settlement, corner: [7, 6, S]}
      - {do: road, edge: [7, 6, SW]}
      - {do: settlement, corner: [5, 1, SE]}
      - {do: road, edge: [5, 1, E]}
      - {do: settlement, corner: [2, 4, SE]}
      - {do: ship, edge: [2, 4, E]}
      - {do: settlement, corner: [5, 5, S]}
      - {do: road, edge: [5, 6, E]}
      - {do: settlement, corner: [3, 4, SE]}
      - {do: ship, edge: [3, 4, SE]}
      - {do: settlement, corner: [7, 0, S]}
      - {do: ship, edge: [6, 1, E]}
      - {do: settlement, corner: [7, 4, SE]}
      - {do: road, edge: [7, 4, SE]}
      - {do: roll}
      - {do: dice, dice: [1, 2]}
