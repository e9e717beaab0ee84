format: 1
game: carcassonne
title: The Return of the King
description: >-
  Tiles for The Return of the King, a fan expansion by meepleater of Carcassonne Central, for personal use only.
  The faces are Tilewright's own design.
tiles:
  - id: palantir
    name: Palantir
    quest: N
    marks: [palantir]
    features:
      - {kind: road, edges: [S, W]}
  - id: dunharrow
    name: Dunharrow
    quest: E
    marks: [cliff]
    features:
      - {kind: road, edges: [W]}
  - id: osgiliath
    name: Osgiliath
    quest: S
    features:
      - {kind: city, edges: [E], marks: [contested]}
      - {kind: city, edges: [W], marks: [contested]}
      - {kind: river, edges: [N, S]}
  - id: minas-tirith
    name: Minas Tirith
    quest: E
    marks: [manor]
    features:
      - {kind: city, edges: [N, W], pennants: 1}
      - {kind: road, edges: [E]}
  - id: cirith-ungol
    name: Cirith Ungol
    quest: E
    marks: [mountain-pass, tower]
    features:
      - {kind: road, edges: [W]}
  - id: houses-of-healing
    name: Houses of Healing
    quest: N
    text: A garden in the middle lets the field run from top to bottom as one, and the city from side to side.
    marks: [apothecary]
    features:
      - {kind: city, edges: [E, W], marks: [passage]}
  - id: mount-doom
    name: Mount Doom
    quest: W
    marks: [volcano, mount-doom]
    features:
      - {kind: road, edges: [S]}
  - id: grey-havens
    name: Grey Havens
    quest: W
    features:
      - {kind: river, edges: [E], marks: [haven]}
  - id: paths-of-the-dead-north
    name: Paths of the Dead, north entrance
    marks: [paths-of-the-dead]
    features:
      - {kind: road, edges: [N]}
  - id: paths-of-the-dead-south
    name: Paths of the Dead, south entrance
    marks: [paths-of-the-dead]
    features:
      - {kind: city, edges: [S]}
  - id: barad-dur-west
    name: Barad Dur, west half
    pair: barad-dur-east
    features:
      - {kind: join, edges: [E]}
      - {kind: wall, edges: [N, S, W]}
  - id: barad-dur-east
    name: Barad Dur, east half
    pair: barad-dur-west
    features:
      - {kind: join, edges: [W]}
      - {kind: wall, edges: [N, E, S]}
