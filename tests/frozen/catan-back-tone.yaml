format: 1
game: catan
title: Deep sea backs
hexes:
  - {at: [0, 0], terrain: desert}
back_tone: "#2c6399"
