format: 1
game: catan
title: Every key
author: The Tilewright project
version: "1.0"
licence: CC0
description: A file that uses **every** key of format 1. It is not meant to be played.
players: [2, 4]
rules:
  - {title: Tides, phase: turn, text: The sea rises., picture: iVBORw0KGgoAAAANSUhEUgAAAAIAAAACAQMAAABIeJ9nAAAAA1BMVEX/AAAZ4gk3AAAADElEQVQI12NgYGAAAAAEAAEnNCcKAAAAAElFTkSuQmCC}
rewordings:
  - {paragraph: base/Goal, title: But, text: Gagner., was: Win.}
components:
  - {name: Map, kind: card, count: 3, text: Look at the pile., icon: scroll, picture: iVBORw0KGgoAAAANSUhEUgAAAAIAAAACAQMAAABIeJ9nAAAAA1BMVEX/AAAZ4gk3AAAADElEQVQI12NgYGAAAAAEAAEnNCcKAAAAAElFTkSuQmCC}
victory_points: 12
modules: [seafarers, cities-and-knights, fishermen, volcano, districts]
island_bonus: [2, 1]
waive:
  - {rule: red-numbers-adjacent, reason: On purpose., at: [{hex: [0, 0]}, {edge: [0, 0, E]}, {corner: [0, 0, N]}]}
terrains:
  - {id: jungle, name: Jungle, plays_as: forest, look: pasture, colour: "#2f7d4f", picture: iVBORw0KGgoAAAANSUhEUgAAAAIAAAACAQMAAABIeJ9nAAAAA1BMVEX/AAAZ4gk3AAAADElEQVQI12NgYGAAAAAEAAEnNCcKAAAAAElFTkSuQmCC}
hexes:
  - {at: [0, 0], terrain: volcano, number: 5, corner_one: SE, locked: true}
  - {at: [1, 0], terrain: desert, camp: true, barbarians: 2}
  - {at: [2, 0], terrain: sea, fish: 9}
  - {at: [0, 1], terrain: jungle, number: 8}
harbours:
  - {edge: [0, 0, W], trade: ore}
fishing_grounds:
  - {corner: [0, 1, S], number: 4}
robber: [1, 0]
pirate: [2, 0]
no_start: [[0, 0, N]]
pieces:
  - {player: 1, kind: settlement, corner: [0, 0, S]}
  - {player: 1, kind: road, edge: [0, 0, SE]}
  - {player: 2, kind: district, at: [0, 1]}
regions:
  - name: Mist
    start: never
    bonus: 2
    fog: true
    reward: choice
    cells: [[0, 1]]
    pool: {hexes: [jungle, sea], numbers: [8], harbours: [any]}
set_ups:
  - players: 2
    victory_points: 14
    hexes: [{at: [1, 1], terrain: lake}]
    without: [[1, 0]]
    harbours: []
    fishing_grounds: []
    robber: [1, 1]
    pirate: [2, 0]
    no_start: []
    pieces: []
    regions: []
examples:
  - title: Every detail of a move
    players: 2
    deal: 7
    moves:
      - {do: dice, dice: [3, 4]}
      - {do: robber, at: [0, 1]}
      - {do: choose, player: 2}
      - {do: bank-trade, good: wool, for: ore}
      - {do: play, card: merchant}
      - {do: move-ship, edge: [2, 0, E], to_edge: [2, 0, SE]}
      - {do: move-knight, corner: [0, 0, N], to_corner: [0, 0, NE]}
