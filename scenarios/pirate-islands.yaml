format: 1
game: catan
title: The Pirate Islands
author: Tilewright, after Klaus Teuber
description: |
  Pirates hold a fortress of each colour in the far west, and their fleet circles off the home shore.
  Arm your ships, follow your sea lane, and take your fortress back.

  It follows Klaus Teuber's scenario of that name, on a map of Tilewright's own.
players: [3, 4]
modules: [seafarers]
options:
  base:
    starting_buildings: 3
    robber: false
    knights_rob: false
    longest_road_points: 0
    largest_army_points: 0
    knight_cards: 19
    chapel_cards: 0
    university_cards: 0
    great_hall_cards: 0
    library_cards: 0
    market_cards: 0
  seafarers: {pirate: false}
things:
  - {id: fleet, kind: figure, name: pirate fleet, icon: raider, lies_on: hex}
  - {id: course, kind: track, name: fleet's course, lies_on: hex}
  - id: lane
    kind: track
    name: sea lane
    text: A marked lane is our reading of the rule that your one route takes the shortest way, and never branches.
    lies_on: edge
  - {id: outpost, kind: site, name: outpost, icon: flag}
  - {id: fortress, kind: site, name: fortress, plural: fortresses, icon: fortress}
  - {id: garrison, kind: token, name: garrison, icon: bones, count: 12}
  - {id: cannon, kind: token, name: cannon, text: A ship with one is a warship., icon: cannon, lies_on: edge, count: 19}
  - {id: fortress-die, kind: die, name: fortress die, icon: die}
played_rules:
  - name: The fleet sails
    when: rolled
    if: {any: fleet}
    do: {put: fleet, at: {ahead: fleet, along: course, steps: {smallest: [red-die, yellow-die]}}}
  - name: A raid
    when: rolled
    do:
      each: {owner: {all: building, at: fleet}}
      do:
        - if: {number: {difference: [{smallest: [red-die, yellow-die]}, {count: cannon, of: that-player}]}}
          then: {lose: card, amount: {sum: [1, {count: city, of: that-player}]}, by: that-player, at-random: true}
        - if: {number: {difference: [{count: cannon, of: that-player}, {smallest: [red-die, yellow-die]}]}}
          then: {take: resource, for: that-player}
  - name: Arming a ship
    when: {played: knight-card}
    do:
      put: cannon
      at: {lowest: {all: ship, of: you, where: {none: cannon, at: it}}, by: {number-on: {all: lane, at: it}}}
  - name: Keep to your lane
    never: {built: ship}
    if: {none: lane, at: this-piece, of: you}
  - name: Ships hold their place
    never: {moved: ship}
  - name: No foothold but the outpost
    never: {built: [settlement, road]}
    if:
      - {any: the-isles, at: this-piece}
      - {none: outpost, at: this-piece, of: you}
  - name: Storming the fortress
    text: So a tie costs your foremost ship, and a defeat two.
    may: turn-ends
    if:
      - {any: garrison, of: you}
      - {joined: {all: fortress, of: you}, with: ship}
    do:
      - roll: fortress-die
      - if: {number: {difference: [{count: cannon, of: you}, drawn]}}
        then:
          - choose: {all: garrison, of: you}
          - remove: that-piece
        else:
          - if: {number: {difference: [drawn, {count: cannon, of: you}]}}
            then: {remove: {all: ship, of: you, where: {open-ended: it}}}
          - remove: {all: ship, of: you, where: {open-ended: it}}
  - name: Guns go down with the ship
    when: {removed: ship}
    do: {remove: {all: cannon, at: this-piece}}
  - name: The fortress falls
    when: {removed: garrison}
    if: {none: garrison, of: you}
    do: {put: settlement, at: this-piece}
  - name: The seas are safe
    when: {removed: garrison}
    if: {none: garrison}
    do: {remove: fleet}
  - name: No victory without it
    never: won
    if: {any: garrison, of: you}
hexes:
  - {at: [0, 0], terrain: forest, number: 9}
  - {at: [1, 0], terrain: sea}
  - {at: [2, 0], terrain: sea}
  - {at: [3, 0], terrain: sea}
  - {at: [4, 0], terrain: sea}
  - {at: [5, 0], terrain: sea}
  - {at: [6, 0], terrain: fields, number: 9}
  - {at: [7, 0], terrain: forest, number: 8}
  - {at: [0, 1], terrain: sea}
  - {at: [1, 1], terrain: sea}
  - {at: [2, 1], terrain: gold, number: 11}
  - {at: [3, 1], terrain: sea}
  - {at: [4, 1], terrain: sea}
  - {at: [5, 1], terrain: mountains, number: 5}
  - {at: [6, 1], terrain: pasture, number: 4}
  - {at: [7, 1], terrain: fields, number: 11}
  - {at: [0, 2], terrain: mountains, number: 5}
  - {at: [1, 2], terrain: sea}
  - {at: [2, 2], terrain: sea}
  - {at: [3, 2], terrain: sea}
  - {at: [4, 2], terrain: sea}
  - {at: [5, 2], terrain: sea}
  - {at: [6, 2], terrain: fields, number: 10}
  - {at: [7, 2], terrain: forest, number: 5}
  - {at: [8, 2], terrain: hills, number: 9}
  - {at: [0, 3], terrain: sea}
  - {at: [1, 3], terrain: sea}
  - {at: [2, 3], terrain: sea}
  - {at: [3, 3], terrain: desert}
  - {at: [4, 3], terrain: sea}
  - {at: [5, 3], terrain: hills, number: 8}
  - {at: [6, 3], terrain: pasture, number: 3}
  - {at: [7, 3], terrain: fields, number: 10}
  - {at: [8, 3], terrain: hills, number: 6}
  - {at: [0, 4], terrain: mountains, number: 9}
  - {at: [1, 4], terrain: sea}
  - {at: [2, 4], terrain: sea}
  - {at: [3, 4], terrain: sea}
  - {at: [4, 4], terrain: sea}
  - {at: [5, 4], terrain: sea}
  - {at: [6, 4], terrain: fields, number: 5}
  - {at: [7, 4], terrain: mountains, number: 11}
  - {at: [8, 4], terrain: pasture, number: 3}
  - {at: [0, 5], terrain: sea}
  - {at: [1, 5], terrain: sea}
  - {at: [2, 5], terrain: gold, number: 3}
  - {at: [3, 5], terrain: sea}
  - {at: [4, 5], terrain: sea}
  - {at: [5, 5], terrain: pasture, number: 6}
  - {at: [6, 5], terrain: hills, number: 12}
  - {at: [7, 5], terrain: mountains, number: 9}
  - {at: [0, 6], terrain: hills, number: 4}
  - {at: [1, 6], terrain: sea}
  - {at: [2, 6], terrain: sea}
  - {at: [3, 6], terrain: sea}
  - {at: [4, 6], terrain: sea}
  - {at: [5, 6], terrain: sea}
  - {at: [6, 6], terrain: mountains, number: 5}
  - {at: [7, 6], terrain: forest, number: 2}
harbours:
  - {edge: [6, 0, NW], trade: wool}
  - {edge: [7, 0, E], trade: any}
  - {edge: [8, 2, NE], trade: grain}
  - {edge: [8, 3, E], trade: lumber}
  - {edge: [8, 4, SE], trade: any}
  - {edge: [7, 6, E], trade: ore}
  - {edge: [6, 6, SW], trade: any}
  - {edge: [5, 3, W], trade: brick}
pieces:
  - {player: 1, kind: settlement, corner: [5, 1, N]}
  - {player: 1, kind: ship, edge: [5, 1, NW]}
  - {player: 2, kind: settlement, corner: [5, 1, S]}
  - {player: 2, kind: ship, edge: [5, 1, SW]}
  - {player: 3, kind: settlement, corner: [5, 5, N]}
  - {player: 3, kind: ship, edge: [5, 5, NW]}
  - {player: 4, kind: settlement, corner: [5, 5, S]}
  - {player: 4, kind: ship, edge: [5, 5, SW]}
regions:
  - name: The Isles
    start: never
    cells: [[0, 0], [2, 1], [0, 2], [3, 3], [0, 4], [2, 5], [0, 6]]
markers:
  - {thing: fleet, at: [2, 3]}
  - {thing: course, at: [5, 0], number: 1}
  - {thing: course, at: [4, 0], number: 2}
  - {thing: course, at: [3, 1], number: 3}
  - {thing: course, at: [3, 2], number: 4}
  - {thing: course, at: [2, 3], number: 5}
  - {thing: course, at: [3, 4], number: 6}
  - {thing: course, at: [3, 5], number: 7}
  - {thing: course, at: [4, 6], number: 8}
  - {thing: course, at: [5, 6], number: 9}
  - {thing: course, at: [4, 5], number: 10}
  - {thing: course, at: [5, 4], number: 11}
  - {thing: course, at: [4, 3], number: 12}
  - {thing: course, at: [5, 2], number: 13}
  - {thing: course, at: [4, 1], number: 14}
  - {thing: fortress, corner: [0, 1, N], player: 1}
  - {thing: garrison, corner: [0, 1, N], count: 3, player: 1}
  - {thing: outpost, corner: [2, 1, N], player: 1}
  - {thing: lane, edge: [5, 1, NW], number: 1, player: 1}
  - {thing: lane, edge: [4, 1, NE], number: 2, player: 1}
  - {thing: lane, edge: [4, 1, NW], number: 3, player: 1}
  - {thing: lane, edge: [3, 1, NE], number: 4, player: 1}
  - {thing: lane, edge: [3, 1, NW], number: 5, player: 1}
  - {thing: lane, edge: [2, 1, NE], number: 6, player: 1}
  - {thing: lane, edge: [2, 1, NW], number: 7, player: 1}
  - {thing: lane, edge: [1, 1, NE], number: 8, player: 1}
  - {thing: lane, edge: [1, 1, NW], number: 9, player: 1}
  - {thing: lane, edge: [0, 1, NE], number: 10, player: 1}
  - {thing: fortress, corner: [0, 1, S], player: 2}
  - {thing: garrison, corner: [0, 1, S], count: 3, player: 2}
  - {thing: outpost, corner: [2, 1, S], player: 2}
  - {thing: lane, edge: [5, 1, SW], number: 1, player: 2}
  - {thing: lane, edge: [4, 1, SE], number: 2, player: 2}
  - {thing: lane, edge: [4, 1, SW], number: 3, player: 2}
  - {thing: lane, edge: [3, 1, SE], number: 4, player: 2}
  - {thing: lane, edge: [3, 1, SW], number: 5, player: 2}
  - {thing: lane, edge: [2, 1, SE], number: 6, player: 2}
  - {thing: lane, edge: [2, 1, SW], number: 7, player: 2}
  - {thing: lane, edge: [1, 1, SE], number: 8, player: 2}
  - {thing: lane, edge: [1, 1, SW], number: 9, player: 2}
  - {thing: lane, edge: [0, 1, SE], number: 10, player: 2}
  - {thing: fortress, corner: [0, 5, N], player: 3}
  - {thing: garrison, corner: [0, 5, N], count: 3, player: 3}
  - {thing: outpost, corner: [2, 5, N], player: 3}
  - {thing: lane, edge: [5, 5, NW], number: 1, player: 3}
  - {thing: lane, edge: [4, 5, NE], number: 2, player: 3}
  - {thing: lane, edge: [4, 5, NW], number: 3, player: 3}
  - {thing: lane, edge: [3, 5, NE], number: 4, player: 3}
  - {thing: lane, edge: [3, 5, NW], number: 5, player: 3}
  - {thing: lane, edge: [2, 5, NE], number: 6, player: 3}
  - {thing: lane, edge: [2, 5, NW], number: 7, player: 3}
  - {thing: lane, edge: [1, 5, NE], number: 8, player: 3}
  - {thing: lane, edge: [1, 5, NW], number: 9, player: 3}
  - {thing: lane, edge: [0, 5, NE], number: 10, player: 3}
  - {thing: fortress, corner: [0, 5, S], player: 4}
  - {thing: garrison, corner: [0, 5, S], count: 3, player: 4}
  - {thing: outpost, corner: [2, 5, S], player: 4}
  - {thing: lane, edge: [5, 5, SW], number: 1, player: 4}
  - {thing: lane, edge: [4, 5, SE], number: 2, player: 4}
  - {thing: lane, edge: [4, 5, SW], number: 3, player: 4}
  - {thing: lane, edge: [3, 5, SE], number: 4, player: 4}
  - {thing: lane, edge: [3, 5, SW], number: 5, player: 4}
  - {thing: lane, edge: [2, 5, SE], number: 6, player: 4}
  - {thing: lane, edge: [2, 5, SW], number: 7, player: 4}
  - {thing: lane, edge: [1, 5, SE], number: 8, player: 4}
  - {thing: lane, edge: [1, 5, SW], number: 9, player: 4}
  - {thing: lane, edge: [0, 5, SE], number: 10, player: 4}
examples:
  - title: The fleet raids a player who has no warship
    players: 3
    moves:
      - {do: settlement, corner: [5, 2, S]}
      - {do: road, edge: [4, 3, E]}
      - {do: settlement, corner: [8, 3, NE]}
      - {do: road, edge: [8, 3, E]}
      - {do: settlement, corner: [7, 6, SE]}
      - {do: road, edge: [7, 6, E]}
      - {do: settlement, corner: [6, 6, SE]}
      - {do: road, edge: [6, 6, E]}
      - {do: settlement, corner: [5, 5, S]}
      - {do: road, edge: [5, 6, E]}
      - {do: settlement, corner: [7, 4, SE]}
      - {do: road, edge: [7, 4, SE]}
      - {do: roll}
      - {do: dice, dice: [6, 4]}
      - {do: stolen, good: ore}
