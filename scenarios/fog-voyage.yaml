format: 1
game: catan
title: Fog Voyage
description: |
  Everyone starts on Hearth. To the east lies the Grey Sea, where each voyage finds something else,
  and to the south, beyond the dunes, a rich oasis waits for the first road.
players: [3, 4]
victory_points: 12
modules: [seafarers]
hexes:
  - {at: [1, 0], terrain: sea}
  - {at: [2, 0], terrain: sea}
  - {at: [3, 0], terrain: sea}
  - {at: [4, 0], terrain: sea}
  - {at: [5, 0], terrain: sea}
  - {at: [6, 0], terrain: sea}
  - {at: [7, 0], terrain: sea}
  - {at: [8, 0], terrain: sea}
  - {at: [9, 0], terrain: sea}
  - {at: [0, 1], terrain: sea}
  - {at: [1, 1], terrain: forest, number: 5}
  - {at: [2, 1], terrain: pasture, number: 11}
  - {at: [3, 1], terrain: mountains, number: 3}
  - {at: [4, 1], terrain: sea}
  - {at: [5, 1], terrain: pasture, number: 9}
  - {at: [6, 1], terrain: sea}
  - {at: [7, 1], terrain: mountains, number: 8}
  - {at: [8, 1], terrain: hills, number: 4}
  - {at: [9, 1], terrain: sea}
  - {at: [0, 2], terrain: sea}
  - {at: [1, 2], terrain: pasture, number: 8}
  - {at: [2, 2], terrain: fields, number: 9}
  - {at: [3, 2], terrain: pasture, number: 6}
  - {at: [4, 2], terrain: forest, number: 4}
  - {at: [5, 2], terrain: sea}
  - {at: [6, 2], terrain: gold, number: 5}
  - {at: [7, 2], terrain: sea}
  - {at: [8, 2], terrain: sea}
  - {at: [9, 2], terrain: fields, number: 6}
  - {at: [10, 2], terrain: sea}
  - {at: [0, 3], terrain: sea}
  - {at: [1, 3], terrain: fields, number: 10}
  - {at: [2, 3], terrain: mountains, number: 11}
  - {at: [3, 3], terrain: hills, number: 5}
  - {at: [4, 3], terrain: sea}
  - {at: [5, 3], terrain: sea}
  - {at: [6, 3], terrain: forest, number: 10}
  - {at: [7, 3], terrain: sea}
  - {at: [8, 3], terrain: gold, number: 4}
  - {at: [9, 3], terrain: sea}
  - {at: [0, 4], terrain: sea}
  - {at: [1, 4], terrain: hills, number: 8}
  - {at: [2, 4], terrain: fields, number: 4}
  - {at: [3, 4], terrain: forest, number: 9}
  - {at: [4, 4], terrain: pasture, number: 10}
  - {at: [5, 4], terrain: sea}
  - {at: [6, 4], terrain: mountains, number: 11}
  - {at: [7, 4], terrain: fields, number: 3}
  - {at: [8, 4], terrain: sea}
  - {at: [9, 4], terrain: forest, number: 9}
  - {at: [10, 4], terrain: sea}
  - {at: [0, 5], terrain: sea}
  - {at: [1, 5], terrain: mountains, number: 3}
  - {at: [2, 5], terrain: forest, number: 6}
  - {at: [3, 5], terrain: hills, number: 12}
  - {at: [4, 5], terrain: sea}
  - {at: [5, 5], terrain: hills, number: 5}
  - {at: [6, 5], terrain: sea}
  - {at: [7, 5], terrain: sea}
  - {at: [8, 5], terrain: pasture, number: 10}
  - {at: [9, 5], terrain: sea}
  - {at: [0, 6], terrain: sea}
  - {at: [1, 6], terrain: desert}
  - {at: [2, 6], terrain: desert}
  - {at: [3, 6], terrain: desert}
  - {at: [4, 6], terrain: sea}
  - {at: [5, 6], terrain: sea}
  - {at: [6, 6], terrain: sea}
  - {at: [7, 6], terrain: sea}
  - {at: [8, 6], terrain: sea}
  - {at: [9, 6], terrain: sea}
  - {at: [0, 7], terrain: sea}
  - {at: [1, 7], terrain: gold, number: 10}
  - {at: [2, 7], terrain: mountains, number: 5}
  - {at: [3, 7], terrain: fields, number: 8}
  - {at: [4, 7], terrain: sea}
  - {at: [1, 8], terrain: sea}
  - {at: [2, 8], terrain: sea}
  - {at: [3, 8], terrain: sea}
  - {at: [4, 8], terrain: sea}
harbours:
  - {edge: [1, 0, SE], trade: any}
  - {edge: [3, 0, SE], trade: lumber}
  - {edge: [1, 2, W], trade: any}
  - {edge: [1, 4, W], trade: wool}
  - {edge: [4, 6, NW], trade: grain}
regions:
  - name: Hearth
    start: only
    cells: [[1, 1], [2, 1], [3, 1], [1, 2], [2, 2], [3, 2], [4, 2], [1, 3], [2, 3], [3, 3], [1, 4], [2, 4], [3, 4], [4, 4], [1, 5], [2, 5], [3, 5]]
  - name: The Oasis
    bonus: 2
    cells: [[1, 7], [2, 7], [3, 7]]
  - name: The Grey Sea
    bonus: 1
    fog: true
    cells: [[5, 1], [6, 1], [7, 1], [8, 1], [6, 2], [7, 2], [8, 2], [9, 2], [5, 3], [6, 3], [7, 3], [8, 3], [6, 4], [7, 4], [8, 4], [9, 4], [5, 5], [6, 5], [7, 5], [8, 5]]
    pool:
      hexes: [forest, forest, hills, hills, pasture, pasture, fields, fields, mountains, mountains, gold, gold, sea, sea, sea, sea, sea, sea, sea, sea]
      numbers: [3, 4, 4, 5, 5, 6, 8, 9, 9, 10, 10, 11]
set_ups:
  - players: 3
    victory_points: 13
