format: 1
game: carcassonne
title: Directed art
modules: [inns-and-cathedrals, arrows-and-pairs]
sets: [base]
tiles:
  - id: crossing
    count: 6
    quest: S
    features:
      - {kind: city, edges: [N], pennants: 2}
      - {kind: road, edges: [E, W], marks: [inn]}
    art:
      seed: first-name
      mirror: true
      turn: 180
      marks:
        - {figure: pennant, edges: [N], number: 2, at: [15.5, 4], size: 90, turn: -15, variant: 3}
        - {mark: inn, edges: [E, W], at: [22, 21], mirror: true}
        - {figure: quest-arrow, at: [38, 39]}
      bends:
        - {from: W, along: 50, by: [0, 6.5]}
      roll: 2
      density: 40
      cleared: [[10, 36]]
      scenery:
        - {kind: windmill, at: [7, 37], size: 120}
        - {picture: iVBORw0KGgoAAAANSUhEUgAAAAIAAAACAQMAAABIeJ9nAAAAA1BMVEX/AAAZ4gk3AAAADElEQVQI12NgYGAAAAAEAAEnNCcKAAAAAElFTkSuQmCC, at: [22, 39], size: 50}
