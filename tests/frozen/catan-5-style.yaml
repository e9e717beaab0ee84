format: 1
game: catan
title: Painted
style: painted
palette:
  grass: "#7a9648"
  road: "#e0d4b0"
  street: "#b89c70"
  roof: "#a85a3c"
  wall: "#c4b89c"
  water: "#3d7a94"
  forest: 35552f
  pasture: "#90a860"
  fields: "#d8b050"
  hills: "#A0603C"
  mountains: "#808488"
  desert: "#e0cca0"
players: 2
hexes:
  - {at: [0, 0], terrain: forest, number: 6}
