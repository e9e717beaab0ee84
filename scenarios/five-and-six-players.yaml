format: 1
game: catan
title: Five and Six Players
description: |
  The long island of thirty hexes that the base box and its extension make
  together, with a larger bank and more development cards.
players: [5, 6]
options:
  base: {bank: 24, knight_cards: 20, road_building_cards: 3, plenty_cards: 3, monopoly_cards: 3}
hexes:
  - {at: [2, 0], terrain: sea}
  - {at: [3, 0], terrain: sea}
  - {at: [4, 0], terrain: sea}
  - {at: [5, 0], terrain: sea}
  - {at: [1, 1], terrain: sea}
  - {at: [2, 1], terrain: pasture, number: 8}
  - {at: [3, 1], terrain: fields, number: 3}
  - {at: [4, 1], terrain: mountains, number: 10}
  - {at: [5, 1], terrain: sea}
  - {at: [1, 2], terrain: sea}
  - {at: [2, 2], terrain: fields, number: 11}
  - {at: [3, 2], terrain: mountains, number: 12}
  - {at: [4, 2], terrain: hills, number: 9}
  - {at: [5, 2], terrain: pasture, number: 11}
  - {at: [6, 2], terrain: sea}
  - {at: [0, 3], terrain: sea}
  - {at: [1, 3], terrain: mountains, number: 4}
  - {at: [2, 3], terrain: forest, number: 8}
  - {at: [3, 3], terrain: pasture, number: 4}
  - {at: [4, 3], terrain: forest, number: 3}
  - {at: [5, 3], terrain: hills, number: 10}
  - {at: [6, 3], terrain: sea}
  - {at: [0, 4], terrain: sea}
  - {at: [1, 4], terrain: fields, number: 8}
  - {at: [2, 4], terrain: hills, number: 2}
  - {at: [3, 4], terrain: mountains, number: 10}
  - {at: [4, 4], terrain: hills, number: 5}
  - {at: [5, 4], terrain: fields, number: 9}
  - {at: [6, 4], terrain: forest, number: 11}
  - {at: [7, 4], terrain: sea}
  - {at: [0, 5], terrain: sea}
  - {at: [1, 5], terrain: pasture, number: 12}
  - {at: [2, 5], terrain: fields, number: 6}
  - {at: [3, 5], terrain: forest, number: 3}
  - {at: [4, 5], terrain: desert}
  - {at: [5, 5], terrain: pasture, number: 4}
  - {at: [6, 5], terrain: sea}
  - {at: [1, 6], terrain: sea}
  - {at: [2, 6], terrain: forest, number: 5}
  - {at: [3, 6], terrain: desert}
  - {at: [4, 6], terrain: pasture, number: 6}
  - {at: [5, 6], terrain: forest, number: 5}
  - {at: [6, 6], terrain: sea}
  - {at: [1, 7], terrain: sea}
  - {at: [2, 7], terrain: mountains, number: 6}
  - {at: [3, 7], terrain: hills, number: 9}
  - {at: [4, 7], terrain: fields, number: 2}
  - {at: [5, 7], terrain: sea}
  - {at: [2, 8], terrain: sea}
  - {at: [3, 8], terrain: sea}
  - {at: [4, 8], terrain: sea}
  - {at: [5, 8], terrain: sea}
harbours:
  - {edge: [2, 1, NW], trade: grain}
  - {edge: [3, 1, NE], trade: wool}
  - {edge: [5, 2, NE], trade: any}
  - {edge: [5, 3, E], trade: any}
  - {edge: [5, 5, E], trade: any}
  - {edge: [5, 6, SE], trade: brick}
  - {edge: [3, 7, SE], trade: lumber}
  - {edge: [2, 7, SW], trade: any}
  - {edge: [1, 5, SW], trade: ore}
  - {edge: [1, 4, W], trade: any}
  - {edge: [2, 2, W], trade: wool}
