format: 1
game: catan
title: Districts for Six
description: |
  One large island laced with water, with four barbarian camps, fish off
  the shore and no harbours. Districts give no points, so the game runs to 18.

  Districts is a fan variant by redwings1340.
players: 6
victory_points: 18
modules: [seafarers, cities-and-knights, fishermen, districts]
options:
  base: {bank: 24}
  seafarers: {pirate: false}
  cities-and-knights: {commodities: 18}
  districts: {protected_cards: true}
thanks: |
  redwings1340 took the idea of districts from Civilization VI, and tried it at a family game for six.
  Sevens were rare that day, so the author could not yet say how much the barbarians matter.
rulebook:
  variants:
    - {option: districts.protected_cards}
hexes:
  - {at: [0, -6], terrain: sea}
  - {at: [1, -6], terrain: sea}
  - {at: [-4, -5], terrain: sea}
  - {at: [-3, -5], terrain: sea, fish: 4}
  - {at: [-2, -5], terrain: sea}
  - {at: [-1, -5], terrain: sea}
  - {at: [0, -5], terrain: hills, number: 3}
  - {at: [1, -5], terrain: sea}
  - {at: [2, -5], terrain: sea}
  - {at: [-4, -4], terrain: sea}
  - {at: [-3, -4], terrain: mountains, number: 10}
  - {at: [-2, -4], terrain: pasture, number: 6}
  - {at: [-1, -4], terrain: sea}
  - {at: [0, -4], terrain: sea}
  - {at: [1, -4], terrain: forest, number: 11}
  - {at: [2, -4], terrain: gold, number: 4}
  - {at: [3, -4], terrain: sea, fish: 6}
  - {at: [4, -4], terrain: sea}
  - {at: [-5, -3], terrain: sea}
  - {at: [-4, -3], terrain: sea}
  - {at: [-3, -3], terrain: fields, number: 2}
  - {at: [-2, -3], terrain: sea}
  - {at: [-1, -3], terrain: sea}
  - {at: [0, -3], terrain: hills, number: 9}
  - {at: [1, -3], terrain: desert, camp: true, barbarians: 3}
  - {at: [2, -3], terrain: sea}
  - {at: [3, -3], terrain: pasture, number: 5}
  - {at: [4, -3], terrain: sea}
  - {at: [-5, -2], terrain: sea, fish: 5}
  - {at: [-4, -2], terrain: forest, number: 10}
  - {at: [-3, -2], terrain: hills, number: 8}
  - {at: [-2, -2], terrain: forest, number: 12}
  - {at: [-1, -2], terrain: hills, number: 9}
  - {at: [0, -2], terrain: forest, number: 10}
  - {at: [1, -2], terrain: pasture, number: 8}
  - {at: [2, -2], terrain: sea}
  - {at: [3, -2], terrain: hills, number: 11}
  - {at: [4, -2], terrain: fields, number: 4}
  - {at: [5, -2], terrain: sea}
  - {at: [-6, -1], terrain: sea}
  - {at: [-5, -1], terrain: mountains, number: 5}
  - {at: [-4, -1], terrain: sea}
  - {at: [-3, -1], terrain: mountains, number: 11}
  - {at: [-2, -1], terrain: sea, fish: 10}
  - {at: [-1, -1], terrain: mountains, number: 8}
  - {at: [0, -1], terrain: hills, number: 5}
  - {at: [1, -1], terrain: desert}
  - {at: [2, -1], terrain: sea}
  - {at: [3, -1], terrain: forest, number: 5}
  - {at: [4, -1], terrain: hills, number: 6}
  - {at: [5, -1], terrain: sea}
  - {at: [-5, 0], terrain: sea}
  - {at: [-4, 0], terrain: hills, number: 11}
  - {at: [-3, 0], terrain: fields, number: 8}
  - {at: [-2, 0], terrain: sea}
  - {at: [-1, 0], terrain: fields, number: 3}
  - {at: [0, 0], terrain: forest, number: 2}
  - {at: [1, 0], terrain: pasture, number: 9}
  - {at: [2, 0], terrain: forest, number: 6}
  - {at: [3, 0], terrain: pasture, number: 10}
  - {at: [4, 0], terrain: fields, number: 2}
  - {at: [5, 0], terrain: gold, number: 3, camp: true, barbarians: 3}
  - {at: [6, 0], terrain: sea}
  - {at: [-6, 1], terrain: sea}
  - {at: [-5, 1], terrain: mountains, number: 5}
  - {at: [-4, 1], terrain: mountains, number: 4}
  - {at: [-3, 1], terrain: sea}
  - {at: [-2, 1], terrain: sea}
  - {at: [-1, 1], terrain: fields, number: 6}
  - {at: [0, 1], terrain: sea}
  - {at: [1, 1], terrain: mountains, number: 12}
  - {at: [2, 1], terrain: fields, number: 9}
  - {at: [3, 1], terrain: mountains, number: 4}
  - {at: [4, 1], terrain: forest, number: 6}
  - {at: [5, 1], terrain: sea, fish: 9}
  - {at: [-6, 2], terrain: sea}
  - {at: [-5, 2], terrain: gold, number: 11, camp: true, barbarians: 3}
  - {at: [-4, 2], terrain: sea}
  - {at: [-3, 2], terrain: pasture, number: 3}
  - {at: [-2, 2], terrain: sea}
  - {at: [-1, 2], terrain: pasture, number: 4}
  - {at: [0, 2], terrain: sea}
  - {at: [1, 2], terrain: fields, number: 9}
  - {at: [2, 2], terrain: sea}
  - {at: [3, 2], terrain: forest, number: 11}
  - {at: [4, 2], terrain: pasture, number: 3}
  - {at: [5, 2], terrain: sea}
  - {at: [-6, 3], terrain: sea}
  - {at: [-5, 3], terrain: sea}
  - {at: [-4, 3], terrain: mountains, number: 10}
  - {at: [-3, 3], terrain: fields, number: 5}
  - {at: [-2, 3], terrain: forest, number: 8}
  - {at: [-1, 3], terrain: sea}
  - {at: [0, 3], terrain: pasture, number: 12}
  - {at: [1, 3], terrain: mountains, number: 5}
  - {at: [2, 3], terrain: pasture, number: 8}
  - {at: [3, 3], terrain: hills, number: 10}
  - {at: [4, 3], terrain: sea}
  - {at: [-4, 4], terrain: sea}
  - {at: [-3, 4], terrain: sea, fish: 8}
  - {at: [-2, 4], terrain: hills, number: 3}
  - {at: [-1, 4], terrain: pasture, number: 4}
  - {at: [0, 4], terrain: forest, number: 6}
  - {at: [1, 4], terrain: sea}
  - {at: [2, 4], terrain: desert, camp: true, barbarians: 3}
  - {at: [3, 4], terrain: fields, number: 9}
  - {at: [4, 4], terrain: sea}
  - {at: [-3, 5], terrain: sea}
  - {at: [-2, 5], terrain: sea}
  - {at: [-1, 5], terrain: sea}
  - {at: [0, 5], terrain: sea}
  - {at: [1, 5], terrain: sea}
  - {at: [2, 5], terrain: sea, fish: 4}
  - {at: [3, 5], terrain: sea}
