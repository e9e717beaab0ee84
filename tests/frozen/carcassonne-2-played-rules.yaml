format: 1
game: carcassonne
title: Played rules
players: [2, 4]
options:
  meteorites: {impact: stronger}
sets: [base]
packs: [meteorites]
things:
  - {id: sack, kind: counter, name: sack of flour, plural: sacks of flour, icon: sack, start: 1, cap: 9, tokens: 20, worth: [1, 2]}
  - {id: storms, kind: counter, for: table}
  - {id: raft, kind: token, stock: [4, 2], joins: same-player}
  - {id: cart, kind: token, count: 3}
  - {id: ghost, kind: figure}
  - {id: miller, kind: piece, strength: 2, claims: [road, orchard]}
  - {id: orders, kind: deck, faces: [1, {value: 4, count: 2, name: A big order}]}
  - {id: luck, kind: die}
  - {id: baker, kind: title, goes_to: {most: sack, minimum: 2, ties: all, worth: 5}}
  - {id: orchard, kind: feature, at: mill, cells: ".x./xx./...", points: {finished: 3, unfinished: 1}, claimed_by: [miller]}
  - {id: stream, kind: feature, edge: river, points: {finished: 2, unfinished: 1}}
  - {id: weather, kind: option, choices: [fair, foul], default: foul}
played_rules:
  - name: Milling
    id: grinding
    text: Every mill grinds.
    when: {finished: road}
    if: {any: mill, at: this-feature}
    do: {take: sack}
  - name: Taking orders
    may: after-follower
    limit: 2
    do:
      - pay: sack
      - draw: orders
      - score: drawn
symbols:
  - {id: mill, feature: tile, arrow: NE}
tiles:
  - id: corner
    marks: [mill]
    features:
      - {kind: city, edges: [N, W]}
      - {kind: city, edges: [E], shares: [N]}
examples:
  - title: An order
    players: 2
    turns:
      - {tile: straight-road, at: [1, 0], turn: 0, choices: [{action: answer, rule: taking-orders}, {action: chance, rule: taking-orders, answer: A big order}]}
