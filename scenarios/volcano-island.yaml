format: 1
game: catan
title: Volcano Island
description: |
  Two volcanoes pay in gold, and then their lava strikes one corner.
  The red die picks which, so some corners are never struck: find them first.

  The volcano is a fan variant by CatanFusion.
players: [3, 4]
modules: [volcano]
rulebook:
  variants:
    - {option: volcano.lava_die, value: reroll}
    - {option: volcano.towns}
    - {option: volcano.citadels}
    - {option: volcano.capitals}
    - {option: volcano.storm}
hexes:
  - {at: [2, 0], terrain: sea}
  - {at: [3, 0], terrain: sea}
  - {at: [4, 0], terrain: sea}
  - {at: [5, 0], terrain: sea}
  - {at: [6, 0], terrain: sea}
  - {at: [1, 1], terrain: sea}
  - {at: [2, 1], terrain: fields, number: 9}
  - {at: [3, 1], terrain: hills, number: 10}
  - {at: [4, 1], terrain: pasture, number: 6}
  - {at: [5, 1], terrain: forest, number: 2}
  - {at: [6, 1], terrain: sea}
  - {at: [1, 2], terrain: sea}
  - {at: [2, 2], terrain: hills, number: 4}
  - {at: [3, 2], terrain: pasture, number: 3}
  - {at: [4, 2], terrain: volcano, number: 9}
  - {at: [5, 2], terrain: mountains, number: 3}
  - {at: [6, 2], terrain: fields, number: 8}
  - {at: [7, 2], terrain: sea}
  - {at: [0, 3], terrain: sea}
  - {at: [1, 3], terrain: fields, number: 5}
  - {at: [2, 3], terrain: forest, number: 9}
  - {at: [3, 3], terrain: fields, number: 12}
  - {at: [4, 3], terrain: forest, number: 6}
  - {at: [5, 3], terrain: pasture, number: 5}
  - {at: [6, 3], terrain: forest, number: 4}
  - {at: [7, 3], terrain: sea}
  - {at: [1, 4], terrain: sea}
  - {at: [2, 4], terrain: pasture, number: 4}
  - {at: [3, 4], terrain: mountains, number: 8}
  - {at: [4, 4], terrain: forest, number: 10}
  - {at: [5, 4], terrain: volcano, number: 4, corner_one: SE}
  - {at: [6, 4], terrain: mountains, number: 11}
  - {at: [7, 4], terrain: sea}
  - {at: [1, 5], terrain: sea}
  - {at: [2, 5], terrain: hills, number: 9}
  - {at: [3, 5], terrain: pasture, number: 11}
  - {at: [4, 5], terrain: mountains, number: 5}
  - {at: [5, 5], terrain: hills, number: 10}
  - {at: [6, 5], terrain: sea}
  - {at: [2, 6], terrain: sea}
  - {at: [3, 6], terrain: sea}
  - {at: [4, 6], terrain: sea}
  - {at: [5, 6], terrain: sea}
  - {at: [6, 6], terrain: sea}
harbours:
  - {edge: [2, 1, NE], trade: wool}
  - {edge: [4, 1, NE], trade: grain}
  - {edge: [5, 1, E], trade: any}
  - {edge: [6, 3, E], trade: lumber}
  - {edge: [6, 4, SE], trade: brick}
  - {edge: [5, 5, SW], trade: any}
  - {edge: [3, 5, SW], trade: any}
  - {edge: [2, 5, W], trade: ore}
  - {edge: [1, 3, W], trade: any}
  - {edge: [2, 2, NW], trade: any}
