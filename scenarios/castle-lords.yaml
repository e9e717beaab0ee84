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
  Members of Carcassonne Central revised Trebuchet's rules. The tiles' faces are drawn anew by Tilewright, the editor that made this kit.
rulebook:
  variants:
    - {option: castle-lords.friendly}
examples:
  - title: A Lord takes the road  # unfinished, it is an ordinary road
    players: 2
    turns:
      - {tile: lords-castle-facing-the-town, at: [1, 0], turn: 90, follower: {feature: road, edge: W}}
  - title: A Lord's road of five tiles  # 1 + 2 + 3 + 4 + 5
    players: 3
    turns:
      - {tile: lords-castle, at: [-1, 0], turn: 270, follower: {feature: road, edge: E}}
      - {tile: straight-road, at: [1, 0], turn: 0}
      - {tile: straight-road, at: [2, 0], turn: 0}
      - {tile: cloister-with-road, at: [3, 0], turn: 90}
  - title: Two Lords and a highwayman share a road  # 28, 28 and 7
    players: 4
    turns:
      - {tile: town, at: [0, 1], turn: 180}
      - {tile: lords-castle, at: [-1, 1], turn: 180, follower: {feature: road, edge: N}}
      - {tile: lords-castle-beside-the-town, at: [1, 1], turn: 270, follower: {feature: road, edge: E}}
      - {tile: straight-road, at: [1, 0], turn: 0, follower: {feature: road, edge: E}}
      - {tile: bend, at: [-1, 0], turn: 270}
      - {tile: bend, at: [2, 0], turn: 0}
      - {tile: bend, at: [2, 1], turn: 90}
  - title: Two highwaymen outnumber a Lord  # 8 points to none
    players: 2
    turns:
      - {tile: cloister-with-road, at: [0, 1], turn: 90, follower: {feature: road, edge: W}}
      - {tile: lords-castle, at: [1, 1], turn: 270, follower: {feature: road, edge: E}}
      - {tile: straight-road, at: [1, 0], turn: 0, follower: {feature: road, edge: E}}
      - {tile: bend, at: [-1, 1], turn: 180}
      - {tile: bend, at: [-1, 0], turn: 270}
      - {tile: bend, at: [2, 0], turn: 0}
      - {tile: bend, at: [2, 1], turn: 90}
