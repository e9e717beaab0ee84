format: 1
game: catan
title: A gift and a landslide
players: 2
victory_points: 6
hexes:
  - {at: [1, 0], terrain: forest, number: 6}
  - {at: [2, 0], terrain: hills, number: 5}
  - {at: [0, 1], terrain: pasture, number: 9}
  - {at: [1, 1], terrain: desert}
  - {at: [2, 1], terrain: fields, number: 4}
  - {at: [1, 2], terrain: mountains, number: 10}
  - {at: [2, 2], terrain: forest, number: 8}
pieces:
  - {player: 1, kind: settlement, corner: [1, 0, N]}
  - {player: 1, kind: settlement, corner: [1, 2, S]}
  - {player: 1, kind: road, edge: [1, 0, NE]}
  - {player: 1, kind: road, edge: [1, 2, SE]}
  - {player: 2, kind: settlement, corner: [2, 0, N]}
  - {player: 2, kind: settlement, corner: [2, 2, S]}
  - {player: 2, kind: road, edge: [2, 0, NE]}
  - {player: 2, kind: road, edge: [2, 2, SE]}
rules:
  - {title: Landslide, text: On a 12 the player who rolled moves a rival's road and takes 3 ore and a point.}
examples:
  - title: A landslide
    players: 2
    moves:
      - {do: roll}
      - {do: dice, dice: [6, 6]}
      - {referee: move, what: road, player: 2, edge: [2, 0, NE], to_edge: [2, 0, E]}
      - {referee: give, what: ore, count: 3, player: 1}
      - {referee: give, what: points, player: 1}
      - {referee: take, what: lumber, player: 2}
      - {referee: put, what: city, player: 1, corner: [1, 0, N]}
      - {referee: remove, what: robber, at: [1, 1]}
      - {do: end-turn}
