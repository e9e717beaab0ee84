format: 1
game: carcassonne
title: Lords and Kings on the River
author: Trebuchet and meepleater of Carcassonne Central
licence: For personal use only; never to be sold, even at cost.
description: |
  Castle Lords and The Return of the King together. The river is laid first:
  it runs between the two cities of Osgiliath, and ends at the Grey Havens.

  The rules are Trebuchet's and meepleater's fan expansions. The tiles' faces are drawn anew by Tilewright, the editor that made this kit.
players: [2, 5]
modules: [castle-lords, return-of-the-king, river]
sets: [base, river, castle-lords, return-of-the-king]
examples:
  - title: Osgiliath's pennant  # a city of two tiles and a pennant scores 6
    players: 2
    turns:
      - {tile: river-bend, at: [1, 0], turn: 0}
      - {tile: river-bend, at: [1, 1], turn: 180}
      - tile: osgiliath
        at: [2, 1]
        turn: 90
        follower: {feature: city, edge: N}
        choices:
          - {action: give-pennant, feature: city, edge: N}
      - {tile: straight-river, at: [3, 1], turn: 0}
      - {tile: road-bridge, at: [4, 1], turn: 90}
      - {tile: river-and-road-bends, at: [5, 1], turn: 0}
      - {tile: river-between-towns, at: [5, 2], turn: 90}
      - {tile: river-by-the-corner-city, at: [5, 3], turn: 270}
      - {tile: cloister-bridge, at: [6, 3], turn: 0}
      - {tile: town-bridge, at: [7, 3], turn: 0}
      - {tile: straight-river, at: [8, 3], turn: 0}
      - {tile: grey-havens, at: [9, 3], turn: 180}
      - {tile: town, at: [2, 0], turn: 180}
  - title: A Lord's road over the river  # 1 + 2 + 3 + 4
    players: 2
    turns:
      - {tile: straight-river, at: [1, 0], turn: 0}
      - tile: osgiliath
        at: [2, 0]
        turn: 90
        choices:
          - {action: give-pennant, feature: city, edge: S}
      - {tile: road-bridge, at: [3, 0], turn: 90}
      - {tile: river-bend, at: [4, 0], turn: 0}
      - {tile: town-bridge, at: [4, 1], turn: 90}
      - {tile: river-bend, at: [4, 2], turn: 180}
      - {tile: cloister-bridge, at: [5, 2], turn: 0}
      - {tile: river-by-the-corner-city, at: [6, 2], turn: 90}
      - {tile: river-between-towns, at: [6, 3], turn: 90}
      - {tile: river-and-road-bends, at: [6, 4], turn: 180}
      - {tile: straight-river, at: [7, 4], turn: 0}
      - {tile: grey-havens, at: [8, 4], turn: 180}
      - {tile: lords-castle, at: [3, -1], turn: 0, follower: {feature: road, edge: S}}
      - {tile: bend, at: [3, 1], turn: 180}
