format: 1
game: catan
title: The Treasure Islands
author: Tilewright, after Klaus Teuber
description: |
  Fog hides the islands round Homeland, and chests lie on their beaches.
  Nobody knows what is in one until a ship or a road gets there.

  It follows Klaus Teuber's scenario of that name, on a map of Tilewright's own.
players: [3, 4]
victory_points: 14
modules: [seafarers]
island_bonus: [1]
things:
  - id: treasure
    kind: deck
    name: treasure
    text: Four of each kind is our reading.
    icon: chest
    reshuffles: false
    faces:
      - {value: 1, count: 4, name: Any resource}
      - {value: 2, count: 4, name: Provisions}
      - {value: 3, count: 4, name: Any two resources}
      - {value: 4, count: 4, name: A development card}
      - {value: 5, count: 4, name: Two roads or ships}
played_rules:
  - name: A chest on the beach
    when: {placed: road-or-ship}
    do:
      each: {all: treasure, at: this-piece}
      do: {turn-up: that-piece}
  - name: Driftwood
    text: It is one of the five that were not dealt, for as long as those last.
    when: {found: [sea, desert]}
    do: {draw: treasure}
  - name: Any resource
    when: {drew: treasure, showing: Any resource}
    do: {take: resource}
  - name: Provisions
    when: {drew: treasure, showing: Provisions}
    do:
      - choose: {goods: [grain, wool, brick]}
      - take: that-good
  - name: Any two resources
    when: {drew: treasure, showing: Any two resources}
    do: {take: resource, amount: 2}
  - name: A development card
    when: {drew: treasure, showing: A development card}
    do: {free-card: 1}
  - name: Two roads or ships
    when: {drew: treasure, showing: Two roads or ships}
    do: {build: [road, ship], amount: 2}
hexes:
  - {at: [1, 0], terrain: forest, number: 5}
  - {at: [2, 0], terrain: sea}
  - {at: [3, 0], terrain: pasture, number: 9}
  - {at: [4, 0], terrain: sea}
  - {at: [5, 0], terrain: sea}
  - {at: [6, 0], terrain: fields, number: 2}
  - {at: [7, 0], terrain: sea}
  - {at: [8, 0], terrain: hills, number: 11}
  - {at: [0, 1], terrain: gold, number: 9}
  - {at: [1, 1], terrain: sea}
  - {at: [2, 1], terrain: sea}
  - {at: [3, 1], terrain: sea}
  - {at: [4, 1], terrain: sea}
  - {at: [5, 1], terrain: sea}
  - {at: [6, 1], terrain: sea}
  - {at: [7, 1], terrain: sea}
  - {at: [8, 1], terrain: mountains, number: 12}
  - {at: [0, 2], terrain: sea}
  - {at: [1, 2], terrain: sea}
  - {at: [2, 2], terrain: sea}
  - {at: [3, 2], terrain: pasture, number: 10}
  - {at: [4, 2], terrain: forest, number: 9}
  - {at: [5, 2], terrain: hills, number: 11}
  - {at: [6, 2], terrain: sea}
  - {at: [7, 2], terrain: sea}
  - {at: [8, 2], terrain: sea}
  - {at: [0, 3], terrain: fields, number: 8}
  - {at: [1, 3], terrain: sea}
  - {at: [2, 3], terrain: mountains, number: 5}
  - {at: [3, 3], terrain: pasture, number: 3}
  - {at: [4, 3], terrain: forest, number: 8}
  - {at: [5, 3], terrain: fields, number: 9}
  - {at: [6, 3], terrain: sea}
  - {at: [7, 3], terrain: pasture, number: 4}
  - {at: [8, 3], terrain: gold, number: 3}
  - {at: [0, 4], terrain: hills, number: 5}
  - {at: [1, 4], terrain: sea}
  - {at: [2, 4], terrain: fields, number: 12}
  - {at: [3, 4], terrain: hills, number: 8}
  - {at: [4, 4], terrain: mountains, number: 11}
  - {at: [5, 4], terrain: desert}
  - {at: [6, 4], terrain: forest, number: 10}
  - {at: [7, 4], terrain: sea}
  - {at: [8, 4], terrain: sea}
  - {at: [0, 5], terrain: sea}
  - {at: [1, 5], terrain: sea}
  - {at: [2, 5], terrain: pasture, number: 4}
  - {at: [3, 5], terrain: forest, number: 2}
  - {at: [4, 5], terrain: hills, number: 5}
  - {at: [5, 5], terrain: pasture, number: 6}
  - {at: [6, 5], terrain: sea}
  - {at: [7, 5], terrain: forest, number: 10}
  - {at: [8, 5], terrain: desert}
  - {at: [0, 6], terrain: mountains, number: 6}
  - {at: [1, 6], terrain: sea}
  - {at: [2, 6], terrain: sea}
  - {at: [3, 6], terrain: fields, number: 6}
  - {at: [4, 6], terrain: mountains, number: 4}
  - {at: [5, 6], terrain: fields, number: 3}
  - {at: [6, 6], terrain: sea}
  - {at: [7, 6], terrain: sea}
  - {at: [8, 6], terrain: sea}
harbours:
  - {edge: [3, 2, NW], trade: grain}
  - {edge: [4, 2, NE], trade: brick}
  - {edge: [5, 3, NE], trade: any}
  - {edge: [6, 4, E], trade: wool}
  - {edge: [5, 6, E], trade: any}
  - {edge: [4, 6, SW], trade: any}
  - {edge: [2, 5, SW], trade: lumber}
  - {edge: [2, 4, W], trade: any}
  - {edge: [2, 3, NW], trade: ore}
pirate: [7, 6]
regions:
  - name: Homeland
    start: only
    cells: [[3, 2], [4, 2], [5, 2], [2, 3], [3, 3], [4, 3], [5, 3], [2, 4], [3, 4], [4, 4], [5, 4], [6, 4], [2, 5], [3, 5], [4, 5], [5, 5], [3, 6], [4, 6], [5, 6]]
  - name: The Unknown
    fog: true
    cells: [[1, 0], [2, 0], [3, 0], [6, 0], [7, 0], [8, 0], [0, 1], [8, 1], [0, 2], [0, 3], [7, 3], [8, 3], [0, 4], [8, 4], [0, 5], [7, 5], [8, 5], [0, 6]]
    pool:
      hexes: [forest, forest, hills, hills, pasture, pasture, fields, fields, mountains, mountains, desert, gold, gold, sea, sea, sea, sea, sea]
      numbers: [2, 3, 4, 5, 5, 6, 8, 9, 9, 10, 11, 12]
markers:
  - {thing: treasure, corner: [1, 0, S]}
  - {thing: treasure, corner: [1, 0, NE]}
  - {thing: treasure, corner: [3, 0, SE]}
  - {thing: treasure, corner: [6, 0, SW]}
  - {thing: treasure, corner: [6, 0, NE]}
  - {thing: treasure, corner: [8, 0, SW]}
  - {thing: treasure, corner: [8, 1, SW]}
  - {thing: treasure, corner: [7, 3, N]}
  - {thing: treasure, corner: [7, 3, SW]}
  - {thing: treasure, corner: [7, 5, NW]}
  - {thing: treasure, corner: [7, 5, S]}
  - {thing: treasure, corner: [0, 6, NE]}
  - {thing: treasure, corner: [0, 4, SE]}
  - {thing: treasure, corner: [0, 3, NE]}
  - {thing: treasure, corner: [0, 1, SE]}
set_ups:
  - players: 3
    victory_points: 15
examples:
  - title: A ship that is moved finds a chest
    players: 3
    moves:
      - {do: settlement, corner: [2, 1, SE]}
      - {do: ship, edge: [2, 1, E]}
      - {do: settlement, corner: [6, 2, S]}
      - {do: road, edge: [5, 3, E]}
      - {do: settlement, corner: [5, 3, S]}
      - {do: road, edge: [5, 4, E]}
      - {do: settlement, corner: [3, 6, SE]}
      - {do: road, edge: [3, 6, SE]}
      - {do: settlement, corner: [2, 3, SE]}
      - {do: road, edge: [3, 3, SW]}
      - {do: settlement, corner: [5, 1, S]}
      - {do: ship, edge: [5, 1, SE]}
      - {do: roll}
      - {do: dice, dice: [6, 5]}
      - {do: move-ship, edge: [5, 1, SE], to_edge: [3, 0, SE]}
      - {do: chance, rule: a-chest-on-the-beach, answer: Any resource}
      - {do: take, good: wool}
