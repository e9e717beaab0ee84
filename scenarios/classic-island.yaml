format: 1
game: catan
title: Classic Island
description: |
  Nineteen hexes, nine harbours and one desert: all that the base box holds,
  for three or four players.
players: [3, 4]
hexes:
  - {at: [2, 0], terrain: sea}
  - {at: [3, 0], terrain: sea}
  - {at: [4, 0], terrain: sea}
  - {at: [5, 0], terrain: sea}
  - {at: [1, 1], terrain: sea}
  - {at: [2, 1], terrain: hills, number: 8}
  - {at: [3, 1], terrain: hills, number: 3}
  - {at: [4, 1], terrain: forest, number: 5}
  - {at: [5, 1], terrain: sea}
  - {at: [1, 2], terrain: sea}
  - {at: [2, 2], terrain: fields, number: 3}
  - {at: [3, 2], terrain: mountains, number: 4}
  - {at: [4, 2], terrain: fields, number: 9}
  - {at: [5, 2], terrain: pasture, number: 11}
  - {at: [6, 2], terrain: sea}
  - {at: [0, 3], terrain: sea}
  - {at: [1, 3], terrain: mountains, number: 10}
  - {at: [2, 3], terrain: pasture, number: 6}
  - {at: [3, 3], terrain: desert}
  - {at: [4, 3], terrain: hills, number: 10}
  - {at: [5, 3], terrain: mountains, number: 9}
  - {at: [6, 3], terrain: sea}
  - {at: [1, 4], terrain: sea}
  - {at: [2, 4], terrain: forest, number: 11}
  - {at: [3, 4], terrain: fields, number: 4}
  - {at: [4, 4], terrain: forest, number: 8}
  - {at: [5, 4], terrain: pasture, number: 12}
  - {at: [6, 4], terrain: sea}
  - {at: [1, 5], terrain: sea}
  - {at: [2, 5], terrain: pasture, number: 6}
  - {at: [3, 5], terrain: forest, number: 2}
  - {at: [4, 5], terrain: fields, number: 5}
  - {at: [5, 5], terrain: sea}
  - {at: [2, 6], terrain: sea}
  - {at: [3, 6], terrain: sea}
  - {at: [4, 6], terrain: sea}
  - {at: [5, 6], terrain: sea}
harbours:
  - {edge: [2, 1, NW], trade: ore}
  - {edge: [3, 1, NE], trade: any}
  - {edge: [5, 2, NE], trade: any}
  - {edge: [5, 3, E], trade: lumber}
  - {edge: [5, 4, SE], trade: wool}
  - {edge: [3, 5, SE], trade: any}
  - {edge: [2, 5, SW], trade: grain}
  - {edge: [2, 4, W], trade: brick}
  - {edge: [2, 2, W], trade: any}
