format: 1
game: catan
title: Painted
style: painted
palette:
  water: "#3d7a94"
  forest: 35552f
  hills: "#A0603C"
players: 2
hexes:
  - {at: [0, 0], terrain: forest, number: 6}
