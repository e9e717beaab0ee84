format: 1
game: catan
title: Pay for a Dry Roll
description: "A house rule: a roll that brings you nothing gives a penny, and pennies buy cards."
players: [3, 4]
things:
  - {id: penny, kind: counter, name: penny, icon: purse}
  - {id: pennies-a-card, kind: option, name: Pennies for a resource, default: 2}
played_rules:
  - name: A dry roll
    when: unpaid
    do: {take: penny}
  - name: Spend pennies
    may: in-turn
    limit: 2
    do:
      - {pay: penny, amount: pennies-a-card}
      - take: resource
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
