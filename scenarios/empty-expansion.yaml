format: 1
game: carcassonne
title: Empty Expansion
description: |
  The base game and a blank tile to start drawing on.
players: [2, 5]
sets: [base]
tiles:
  - id: tile
examples:
  - title: A first city and a first road  # 4 points to 3
    players: 2
    turns:
      - {tile: town, at: [0, -1], turn: 180, follower: {feature: city, edge: S}}
      - {tile: junction, at: [1, 0], turn: 0, follower: {feature: road, edge: W}}
      - {tile: cloister-with-road, at: [-1, 0], turn: 270}
