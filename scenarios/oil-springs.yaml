format: 1
game: catan
title: Oil Springs
author: Tilewright, after Erik Assadourian and Ty Hansen
description: |
  Oil makes everything quicker, and every barrel that is burnt brings the next disaster nearer.
  Grow with it, or earn honour by leaving it in the ground.

  It follows the scenario by Erik Assadourian and Ty Hansen, on a map of Tilewright's own.
players: [3, 4]
victory_points: 12
things:
  - {id: spring, kind: site, name: oil spring, icon: derrick, lies_on: hex}
  - {id: oil, kind: good, name: oil, icon: oil, count: 15, cap: 4, from: [spring]}
  - id: metropolis
    kind: piece
    name: metropolis
    plural: metropolises
    text: Three for each player is our reading.
    icon: metropolis
    replaces: city
    yield: 3
    stock: 3
    worth: 3
    price: {oil: 2, brick: 1, grain: 1, ore: 1}
  - {id: smoke, kind: counter, name: smoke cloud, icon: storm, for: table, tokens: 10}
  - {id: ruin, kind: counter, name: lost number, icon: quake, for: table, cap: 5}
  - {id: buried, kind: counter, name: buried barrel, icon: barrel}
  - id: disaster
    kind: die
    name: pair of dice
    plural: pairs of dice
    icon: die
    faces:
      - 2
      - {value: 3, count: 2}
      - {value: 4, count: 3}
      - {value: 5, count: 4}
      - {value: 6, count: 5}
      - {value: 7, count: 6}
      - {value: 8, count: 5}
      - {value: 9, count: 4}
      - {value: 10, count: 3}
      - {value: 11, count: 2}
      - 12
  - {id: guardian, kind: title, name: Guardian of the Island, icon: oak, goes_to: {most: buried, minimum: 3, worth: 1}}
played_rules:
  - name: Burn oil
    may: in-turn
    limit: 4
    do:
      - pay: oil
      - choose: resource
      - {take: that-good, amount: 2}
      - take: smoke
  - name: A thirsty metropolis
    when: {built: metropolis}
    do: {take: smoke, amount: 2}
  - name: Bury oil
    text: That the card goes back to the bank is our reading.
    may: in-turn
    do:
      - pay: oil
      - take: buried
  - name: Three barrels to the point
    counts: points
    as: {add: {quotient: buried, by: 3}}
  - name: Disaster
    text: That the player whose turn it is picks the hex is our reading.
    when: turn-ends
    if: {number: smoke, at-least: 5}
    do:
      - {lose: smoke, amount: 5}
      - roll: disaster
      - if: {number: drawn, exactly: 7}
        then: {step-down: {all: [settlement, city], at: coast-corner}}
        else:
          - choose: {all: hex, where: {number: {number-on: it}, exactly: drawn}}
          - renumber: that-hex
          - take: ruin
  - name: The island is spent
    when: turn-ends
    if: {number: ruin, at-least: 5}
    do: end-game
hexes:
  - {at: [1, 0], terrain: pasture, number: 9}
  - {at: [2, 0], terrain: fields, number: 12}
  - {at: [3, 0], terrain: forest, number: 11}
  - {at: [0, 1], terrain: fields, number: 5}
  - {at: [1, 1], terrain: mountains, number: 10}
  - {at: [2, 1], terrain: fields, number: 8}
  - {at: [3, 1], terrain: hills, number: 5}
  - {at: [0, 2], terrain: mountains, number: 3}
  - {at: [1, 2], terrain: pasture, number: 9}
  - {at: [2, 2], terrain: hills, number: 4}
  - {at: [3, 2], terrain: forest, number: 10}
  - {at: [4, 2], terrain: pasture, number: 9}
  - {at: [0, 3], terrain: fields, number: 5}
  - {at: [1, 3], terrain: desert}
  - {at: [2, 3], terrain: mountains, number: 6}
  - {at: [3, 3], terrain: hills, number: 4}
  - {at: [1, 4], terrain: forest, number: 6}
  - {at: [2, 4], terrain: pasture, number: 2}
  - {at: [3, 4], terrain: forest, number: 10}
harbours:
  - {edge: [1, 0, NW], trade: brick}
  - {edge: [2, 0, NE], trade: ore}
  - {edge: [3, 1, NE], trade: any}
  - {edge: [4, 2, E], trade: any}
  - {edge: [3, 3, SE], trade: grain}
  - {edge: [2, 4, SE], trade: any}
  - {edge: [1, 4, SW], trade: any}
  - {edge: [0, 3, W], trade: lumber}
  - {edge: [0, 1, W], trade: wool}
markers:
  - {thing: spring, at: [1, 0]}
  - {thing: spring, at: [3, 2]}
  - {thing: spring, at: [0, 3]}
examples:
  - title: One oil buys two brick, and leaves smoke
    players: 3
    moves:
      - {do: settlement, corner: [1, 0, S]}
      - {do: road, edge: [1, 0, SW]}
      - {do: settlement, corner: [2, 1, SE]}
      - {do: road, edge: [3, 1, SW]}
      - {do: settlement, corner: [3, 2, S]}
      - {do: road, edge: [2, 3, E]}
      - {do: settlement, corner: [0, 2, NW]}
      - {do: road, edge: [0, 2, NW]}
      - {do: settlement, corner: [3, 3, SE]}
      - {do: road, edge: [3, 3, SE]}
      - {do: settlement, corner: [0, 2, SE]}
      - {do: road, edge: [0, 2, SE]}
      - {do: roll}
      - {do: dice, dice: [4, 1]}
      - {do: use, rule: burn-oil, answer: brick}
