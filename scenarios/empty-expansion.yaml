format: 1
game: carcassonne
title: Empty Expansion
description: |
  The 72 tiles of the base game, ready for your own to be shuffled in.
players: [2, 5]
sets: [base]
examples:
  - title: A first city and a first road  # 4 points to 3
    players: 2
    turns:
      - {tile: town, at: [0, -1], turn: 180, follower: {feature: city, edge: S}}
      - {tile: junction, at: [1, 0], turn: 0, follower: {feature: road, edge: W}}
      - {tile: cloister-with-road, at: [-1, 0], turn: 270}
