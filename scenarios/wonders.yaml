format: 1
game: catan
title: The Wonders
author: Tilewright, after Klaus Teuber
description: |
  Five wonders wait for a builder, and each asks something different of whoever begins it.
  Finish one, or reach ten points with the tallest.

  It follows Klaus Teuber's The Wonders of Catan, on a map of Tilewright's own.
players: [3, 4]
modules: [seafarers]
options:
  seafarers: {pirate: false}
island_bonus: [1]
things:
  - {id: theatre, kind: token, name: Theatre, icon: theatre, count: 1}
  - {id: great-bridge, kind: token, name: Great Bridge, icon: viaduct, count: 1}
  - {id: monument, kind: token, name: Monument, icon: monument, count: 1}
  - {id: great-wall, kind: token, name: Great Wall, icon: great-wall, count: 1}
  - {id: cathedral, kind: token, name: Cathedral, icon: cathedral, count: 1}
  - {id: level, kind: counter, name: level, icon: hammer, cap: 4}
  - {id: narrows, kind: site, name: bridgehead, icon: bridge}
  - {id: frontier, kind: site, name: frontier post, icon: turret}
played_rules:
  - name: Begin the Theatre
    may: in-turn
    if:
      - {none: [theatre, great-bridge, monument, great-wall, cathedral], of: you}
      - {count: city, of: you, at-least: 2}
    do: {put: theatre, at: you}
  - name: Raise the Theatre
    may: in-turn
    limit: 4
    if: {any: theatre, of: you}
    do:
      - pay: brick
      - {pay: wool, amount: 3}
      - pay: lumber
      - take: level
  - name: Begin the Great Bridge
    may: in-turn
    if:
      - {none: [theatre, great-bridge, monument, great-wall, cathedral], of: you}
      - {any: building, at: narrows, of: you}
    do: {put: great-bridge, at: you}
  - name: Raise the Great Bridge
    may: in-turn
    limit: 4
    if: {any: great-bridge, of: you}
    do:
      - pay: wool
      - pay: grain
      - {pay: lumber, amount: 3}
      - take: level
  - name: Begin the Monument
    may: in-turn
    if:
      - {none: [theatre, great-bridge, monument, great-wall, cathedral], of: you}
      - {any: city, at: harbour, of: you}
      - {number: longest-route, at-least: 5}
    do: {put: monument, at: you}
  - name: Raise the Monument
    may: in-turn
    limit: 4
    if: {any: monument, of: you}
    do:
      - {pay: ore, amount: 2}
      - {pay: grain, amount: 3}
      - take: level
  - name: Begin the Great Wall
    may: in-turn
    if:
      - {none: [theatre, great-bridge, monument, great-wall, cathedral], of: you}
      - {any: building, at: frontier, of: you}
    do: {put: great-wall, at: you}
  - name: Raise the Great Wall
    may: in-turn
    limit: 4
    if: {any: great-wall, of: you}
    do:
      - {pay: brick, amount: 3}
      - pay: grain
      - pay: lumber
      - take: level
  - name: Begin the Cathedral
    may: in-turn
    if:
      - {none: [theatre, great-bridge, monument, great-wall, cathedral], of: you}
      - {any: city, of: you}
      - {number: points, at-least: 6}
    do: {put: cathedral, at: you}
  - name: Raise the Cathedral
    may: in-turn
    limit: 4
    if: {any: cathedral, of: you}
    do:
      - pay: brick
      - {pay: ore, amount: 3}
      - pay: grain
      - take: level
  - name: A finished wonder
    wins: {number: level, at-least: 4}
  - name: The tallest wonder
    never: won
    if: {any: player, of: rivals, where: {number: {held: level, by: it}, at-least: level}}
hexes:
  - {at: [1, 0], terrain: sea}
  - {at: [2, 0], terrain: gold, number: 9}
  - {at: [3, 0], terrain: sea}
  - {at: [4, 0], terrain: sea}
  - {at: [5, 0], terrain: sea}
  - {at: [6, 0], terrain: sea}
  - {at: [7, 0], terrain: fields, number: 6}
  - {at: [8, 0], terrain: sea}
  - {at: [0, 1], terrain: sea}
  - {at: [1, 1], terrain: sea}
  - {at: [2, 1], terrain: sea}
  - {at: [3, 1], terrain: sea}
  - {at: [4, 1], terrain: forest, number: 2}
  - {at: [5, 1], terrain: fields, number: 11}
  - {at: [6, 1], terrain: sea}
  - {at: [7, 1], terrain: sea}
  - {at: [8, 1], terrain: sea}
  - {at: [1, 2], terrain: desert}
  - {at: [2, 2], terrain: pasture, number: 3}
  - {at: [3, 2], terrain: hills, number: 10}
  - {at: [4, 2], terrain: mountains, number: 5}
  - {at: [5, 2], terrain: hills, number: 6}
  - {at: [6, 2], terrain: forest, number: 3}
  - {at: [7, 2], terrain: fields, number: 9}
  - {at: [8, 2], terrain: sea}
  - {at: [9, 2], terrain: sea}
  - {at: [0, 3], terrain: desert}
  - {at: [1, 3], terrain: hills, number: 10}
  - {at: [2, 3], terrain: pasture, number: 5}
  - {at: [3, 3], terrain: sea}
  - {at: [4, 3], terrain: sea}
  - {at: [5, 3], terrain: pasture, number: 4}
  - {at: [6, 3], terrain: mountains, number: 5}
  - {at: [7, 3], terrain: sea}
  - {at: [8, 3], terrain: gold, number: 9}
  - {at: [1, 4], terrain: desert}
  - {at: [2, 4], terrain: mountains, number: 11}
  - {at: [3, 4], terrain: forest, number: 8}
  - {at: [4, 4], terrain: sea}
  - {at: [5, 4], terrain: forest, number: 8}
  - {at: [6, 4], terrain: fields, number: 3}
  - {at: [7, 4], terrain: forest, number: 10}
  - {at: [8, 4], terrain: sea}
  - {at: [9, 4], terrain: sea}
  - {at: [0, 5], terrain: sea}
  - {at: [1, 5], terrain: pasture, number: 8}
  - {at: [2, 5], terrain: fields, number: 4}
  - {at: [3, 5], terrain: hills, number: 11}
  - {at: [4, 5], terrain: sea}
  - {at: [5, 5], terrain: mountains, number: 12}
  - {at: [6, 5], terrain: pasture, number: 4}
  - {at: [7, 5], terrain: sea}
  - {at: [8, 5], terrain: sea}
  - {at: [1, 6], terrain: sea}
  - {at: [2, 6], terrain: sea}
  - {at: [3, 6], terrain: sea}
  - {at: [4, 6], terrain: sea}
  - {at: [5, 6], terrain: sea}
  - {at: [6, 6], terrain: sea}
  - {at: [7, 6], terrain: sea}
  - {at: [8, 6], terrain: mountains, number: 6}
harbours:
  - {edge: [2, 2, NW], trade: any}
  - {edge: [4, 1, NW], trade: wool}
  - {edge: [5, 1, E], trade: any}
  - {edge: [7, 2, E], trade: brick}
  - {edge: [7, 4, SE], trade: grain}
  - {edge: [5, 5, SE], trade: any}
  - {edge: [3, 5, SE], trade: lumber}
  - {edge: [1, 5, SW], trade: ore}
no_start: [[1, 2, SE], [1, 4, NE], [4, 2, S], [3, 4, SE]]
regions:
  - name: The Isles
    start: never
    cells: [[2, 0], [7, 0], [8, 3], [8, 6]]
markers:
  - {thing: frontier, corner: [1, 2, SE]}
  - {thing: frontier, corner: [1, 4, NE]}
  - {thing: narrows, corner: [4, 2, S]}
  - {thing: narrows, corner: [3, 4, SE]}
labels:
  - {text: The Narrows, at: [4, 4]}
examples:
  - title: A settlement at the narrows may begin the Great Bridge
    players: 3
    moves:
      - {do: settlement, corner: [5, 1, SE]}
      - {do: road, edge: [5, 1, SE]}
      - {do: settlement, corner: [2, 3, SE]}
      - {do: ship, edge: [3, 3, SW]}
      - {do: settlement, corner: [3, 5, SE]}
      - {do: road, edge: [3, 5, SE]}
      - {do: settlement, corner: [1, 5, S]}
      - {do: ship, edge: [1, 5, SE]}
      - {do: settlement, corner: [2, 5, SE]}
      - {do: ship, edge: [2, 5, SE]}
      - {do: settlement, corner: [6, 3, SE]}
      - {do: road, edge: [6, 3, SE]}
      - {do: roll}
      - {do: dice, dice: [6, 6]}
      - {do: end-turn}
      - {do: roll}
      - {do: dice, dice: [2, 6]}
      - {do: move-ship, edge: [2, 5, SE], to_edge: [3, 4, E]}
      - {do: end-turn}
      - {do: roll}
      - {do: dice, dice: [1, 5]}
      - {do: move-ship, edge: [1, 5, SE], to_edge: [1, 5, SW]}
      - {do: end-turn}
      - {do: roll}
      - {do: dice, dice: [4, 1]}
      - {do: end-turn}
      - {do: roll}
      - {do: dice, dice: [4, 1]}
      - {do: settlement, corner: [3, 4, SE]}
      - {do: end-turn}
      - {do: roll}
      - {do: dice, dice: [3, 4]}
      - {do: robber, at: [3, 4]}
      - {do: stolen, good: wool}
      - {do: move-ship, edge: [1, 5, SW], to_edge: [4, 5, SW]}
      - {do: end-turn}
      - {do: roll}
      - {do: dice, dice: [1, 3]}
      - {do: end-turn}
      - {do: roll}
      - {do: dice, dice: [2, 6]}
      - {do: use, rule: begin-the-great-bridge, answer: great-bridge, player: 2}
