format: 1
game: carcassonne
title: Tolls
players: [2, 5]
modules: [castle-lords]
rules:
  - title: With a ferry
    section: expansions
    text: A ferry pays no toll.
rewordings:
  - paragraph: caption/Preparation
    text: Before you begin
history:
  - version: "1.1"
    date: 2027-01-01
    text: Tolls are dearer.
thanks: To *the table*.
rulebook:
  order: [story, preparation, contents]
  hidden: [examples]
  variants:
    - {option: castle-lords.friendly}
    - {option: base.followers, value: "5"}
  rows:
    - name: Toll
      first: 2 a gate
      second: nothing
  aid:
    - title: Tolls
      text: Pay at the gate.
sets: [base, castle-lords]
tiles:
  - id: gate
    text: Whoever passes pays.
    features:
      - {kind: road, edges: [N, S]}
