format: 1
game: carcassonne
title: A toll and a ferry
players: 2
modules: [abbey-and-mayor]
sets: [base]
rules:
  - {title: Ferry, text: Whoever lays a bend may pay 2 points to move one of their followers anywhere.}
examples:
  - title: The ferry
    players: 2
    turns:
      - {tile: straight-road, at: [1, 0], turn: 0, follower: {feature: road, edge: E}}
      - tile: cloister
        at: [0, 1]
        turn: 0
        choices:
          - {referee: give, what: points, count: 5, player: 1, during: place}
          - {referee: put, what: follower, player: 2, to: {at: [0, 0], feature: city, edge: N}, during: act}
      - tile: bend
        at: [1, 1]
        turn: 270
      - unplaced: true
        tile: town
        choices:
          - {referee: take, what: points, count: 2, player: 1, during: place}
          - referee: move
            what: follower
            player: 1
            from: {at: [1, 0], feature: road, edge: E}
            to: {at: [0, 1], feature: cloister}
            during: place
          - {referee: put, what: barn, player: 2, to: {at: [1, 1], spot: corner}, during: place}
