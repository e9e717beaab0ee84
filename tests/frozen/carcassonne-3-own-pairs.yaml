format: 1
game: carcassonne
title: The Abbey Road
players: [2, 4]
modules: [arrows-and-pairs]
options:
  arrows-and-pairs: {quest_fallback: adjacent}
sets: [base]
played_rules:
  - name: Consecration
    when: {pair-completed: relic}
    do: {score: 6}
  - name: Alms
    when: pair-completed
    do: {score: {count: follower, at: {other-half: new-tile}}}
symbols:
  - {id: relic, name: relic, feature: tile, icon: key}
tiles:
  - id: abbey-west
    name: Great Abbey, west half
    pair: abbey-east
    own_pair:
      name: Great Abbey
      text: Whoever completes the abbey rings its bell.
      icon: monastery
    marks: [relic]
    features:
      - {kind: join, edges: [E]}
      - {kind: road, edges: [W]}
      - {kind: cloister}
  - id: abbey-east
    name: Great Abbey, east half
    pair: abbey-west
    own_pair:
      name: Great Abbey
      text: Whoever completes the abbey rings its bell.
      icon: monastery
    features:
      - {kind: join, edges: [W]}
      - {kind: city, edges: [E], pennants: 1}
  - id: signpost
    name: Signpost
    count: 4
    quest: E
    features:
      - {kind: road, edges: [S, W]}
