format: 1
game: carcassonne
sets: [base]
things:
  - {id: omen, kind: deck, reshuffles: false, faces: [1, 2]}
  - {id: order, kind: deck, unseen: 1, faces: [1, 2, 3]}
