format: 1
game: carcassonne
title: The Return of the King
author: meepleater of Carcassonne Central
licence: For personal use only.
description: |
  Middle-earth turns out to lie just outside Carcassonne. Each quest tile points the way for
  the next, to Mount Doom, while the Eye of Sauron turns in the two halves of Barad Dur.
players: [2, 5]
modules: [return-of-the-king]
sets: [base, return-of-the-king]
history:
  - {version: "1.0", text: "The author's last changes."}
  - {version: 0.2–0.4, text: Edited with the help of Gwommy and elmendalerenda.}
  - {version: "0.1", text: The first draft.}
thanks: |
  This is the third part of meepleater's Lord of the Rings series, after an idea of Ckorfmann's.
  The author thanks the posters of Carcassonne Central, above all Gwommy and elmendalerenda, and
  its founder Gantry Rogue; Novelty and Scott for the mountains, fishermen and forests; Matthew
  Harper for the annotated rules; and Scott and Jonathan Warren for the original's layout.

  The tiles' faces are drawn anew by Tilewright, the editor that made this kit.
rulebook:
  variants:
    - {option: return-of-the-king.quest_fallback, value: adjacent}
examples:
  - title: Following the arrows  # each later quest tile has one cell to go to
    players: 2
    turns:
      - {tile: dunharrow, at: [0, 1], turn: 0}
      - {tile: mount-doom, at: [1, 1], turn: 0}
      - {tile: minas-tirith, at: [-1, 1], turn: 0, follower: {feature: city, edge: W}}
  - title: The Palantir lifts two followers, and they change places
    players: 2
    turns:
      - {tile: straight-road, at: [1, 0], turn: 0, follower: {feature: road, edge: E}}
      - {tile: cloister, at: [0, 1], turn: 0, follower: {feature: cloister}}
      - tile: palantir
        at: [1, 1]
        turn: 270
        choices:
          - {action: reseat, player: 2, at: [1, 0], feature: road}
          - {action: reseat, player: 1, at: [0, 1], feature: cloister}
  - title: One follower on the Paths of the Dead farms two fields  # 3 points for each
    players: 2
    turns:
      - tile: paths-of-the-dead-north
        at: [1, 0]
        turn: 270
        choices:
          - {action: claim-paths}
      - {tile: paths-of-the-dead-south, at: [0, -1], turn: 0}
  - title: The Eye of Sauron moves a highwayman
    players: 2
    turns:
      - {tile: straight-road, at: [1, 0], turn: 0, follower: {feature: road, edge: E}}
      - {tile: barad-dur-west, at: [0, 1], turn: 0}
      - tile: barad-dur-east
        at: [1, 1]
        turn: 0
        choices:
          - {action: enter-section, feature: road}
      - {tile: bend, at: [2, 1], turn: 270}
      - tile: dunharrow
        at: [-1, 1]
        turn: 0
        choices:
          - {action: shift, player: 1, at: [2, 1], feature: road}
