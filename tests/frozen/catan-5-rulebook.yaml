format: 1
game: catan
title: Tolls
players: [3, 4]
modules: [volcano]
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
    - {option: volcano.storm}
    - {option: base.hand_limit, value: "9"}
  rows:
    - name: Toll
      first: 2 ore
      second: nothing
  aid:
    - title: Tolls
      text: Pay at the gate.
hexes:
  - {at: [0, 0], terrain: volcano, number: 5}
