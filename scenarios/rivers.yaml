format: 1
game: catan
title: Two Rivers
author: Tilewright, after Klaus Teuber
description: |
  Two rivers run down from the mountains, and there is money in building along them.
  The richest player is admired for it, and the poorest are not.

  It follows Klaus Teuber's The Rivers of Catan, on a map of Tilewright's own.
players: [3, 4]
things:
  - {id: river, kind: track, name: river, lies_on: hex, drawn_as: river}
  - {id: ford, kind: site, name: ford, icon: river, lies_on: edge}
  - {id: coin, kind: counter, name: coin, icon: coin}
  - id: bridge
    kind: piece
    name: bridge
    icon: bridge
    plays_as: road
    stock: 3
    price: {brick: 2, lumber: 1}
    at: [ford]
  - {id: richest, kind: title, name: The Richest, icon: crown, goes_to: {most: coin, ties: nobody, worth: 1}}
  - {id: poorest, kind: title, name: The Poorest, icon: purse, goes_to: {least: coin, ties: all, worth: -2}}
played_rules:
  - name: River trade
    when: {built: [road, settlement]}
    if: {any: river, at: this-piece}
    do: {take: coin}
  - name: A bridge toll
    when: {built: bridge}
    do: {take: coin, amount: 3}
  - name: No road through the water
    never: {built: road}
    if: {any: ford, at: this-piece}
  - name: Spend coins
    may: in-turn
    limit: 2
    do:
      - {pay: coin, amount: 2}
      - take: resource
hexes:
  - {at: [1, 0], terrain: forest, number: 4}
  - {at: [2, 0], terrain: hills, number: 11}
  - {at: [3, 0], terrain: pasture, number: 10}
  - {at: [0, 1], terrain: hills, number: 5}
  - {at: [1, 1], terrain: mountains, number: 9}
  - {at: [2, 1], terrain: fields, number: 5}
  - {at: [3, 1], terrain: forest, number: 3}
  - {at: [0, 2], terrain: forest, number: 6}
  - {at: [1, 2], terrain: pasture, number: 11}
  - {at: [2, 2], terrain: hills, number: 10}
  - {at: [3, 2], terrain: mountains, number: 4}
  - {at: [4, 2], terrain: fields, number: 8}
  - {at: [0, 3], terrain: fields, number: 12}
  - {at: [1, 3], terrain: mountains, number: 9}
  - {at: [2, 3], terrain: fields, number: 5}
  - {at: [3, 3], terrain: pasture, number: 3}
  - {at: [1, 4], terrain: pasture, number: 6}
  - {at: [2, 4], terrain: forest, number: 2}
  - {at: [3, 4], terrain: forest, number: 8}
harbours:
  - {edge: [1, 0, NW], trade: lumber}
  - {edge: [2, 0, NE], trade: any}
  - {edge: [3, 1, E], trade: any}
  - {edge: [4, 2, SE], trade: brick}
  - {edge: [3, 4, E], trade: grain}
  - {edge: [2, 4, SE], trade: wool}
  - {edge: [0, 3, SW], trade: any}
  - {edge: [0, 2, W], trade: ore}
  - {edge: [0, 1, NW], trade: any}
markers:
  - {thing: river, at: [1, 1], number: 1}
  - {thing: river, at: [2, 2], number: 2}
  - {thing: river, at: [1, 3], number: 3}
  - {thing: river, at: [1, 4], number: 4}
  - {thing: river, at: [3, 2], number: 1}
  - {thing: river, at: [3, 1], number: 2}
  - {thing: river, at: [3, 0], number: 3}
  - {thing: ford, edge: [1, 1, SE]}
  - {thing: ford, edge: [2, 2, SW]}
  - {thing: ford, edge: [1, 3, SW]}
  - {thing: ford, edge: [3, 2, NE]}
  - {thing: ford, edge: [3, 1, NW]}
  - {thing: ford, edge: [1, 4, SW]}
  - {thing: ford, edge: [3, 0, NW]}
examples:
  - title: A bridge makes its builder the richest
    players: 3
    moves:
      - {do: settlement, corner: [1, 4, SW]}
      - {do: road, edge: [1, 4, W]}
      - {do: settlement, corner: [2, 3, SE]}
      - {do: road, edge: [3, 3, SW]}
      - {do: settlement, corner: [2, 0, NE]}
      - {do: road, edge: [2, 0, NE]}
      - {do: settlement, corner: [3, 1, SE]}
      - {do: road, edge: [3, 1, E]}
      - {do: settlement, corner: [0, 2, SW]}
      - {do: road, edge: [0, 2, W]}
      - {do: settlement, corner: [0, 1, S]}
      - {do: road, edge: [0, 1, SE]}
      - {do: roll}
      - {do: dice, dice: [4, 1]}
      - {do: own-bridge, edge: [1, 4, SW]}
