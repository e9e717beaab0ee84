format: 1
game: carcassonne
title: Castle Lords
author: Trebuchet of Carcassonne Central
licence: For personal use only; never to be sold, even at cost.
description: |
  Four castles stand at the ends of roads. Their Lords have always measured one another
  by the ride to the gate, so every tile of a Lord's road is worth more than the one before.
players: [2, 5]
modules: [castle-lords]
sets: [base, castle-lords]
thanks: |
  Members of Carcassonne Central revised Trebuchet's rules. The faces are Tilewright's own design.
rulebook:
  variants:
    - {option: castle-lords.friendly}
examples:
  - title: A Lord's road of five tiles  # 1 + 2 + 3 + 4 + 5
    players: 2
    turns:
      - {tile: lords-castle, at: [-1, 0], turn: 270, follower: {feature: road, edge: E}}
      - {tile: straight-road, at: [1, 0], turn: 0}
      - {tile: straight-road, at: [2, 0], turn: 0}
      - {tile: cloister-with-road, at: [3, 0], turn: 90}
  - title: A Lord and a highwayman share a road  # 15 points to 5
    players: 2
    turns:
      - {tile: lords-castle, at: [-1, 0], turn: 270, follower: {feature: road, edge: E}}
      - {tile: cloister-with-road, at: [0, 1], turn: 270, follower: {feature: road, edge: E}}
      - {tile: bend, at: [1, 0], turn: 0}
      - {tile: bend, at: [1, 1], turn: 90}
  - title: An unfinished castle road is an ordinary road  # 3 points at the end
    players: 2
    turns:
      - {tile: lords-castle-facing-the-town, at: [1, 0], turn: 90, follower: {feature: road, edge: W}}
      - {tile: bend, at: [-1, 0], turn: 270}
