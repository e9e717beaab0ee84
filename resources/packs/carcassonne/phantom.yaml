format: 1
game: carcassonne
title: The Phantom
author: Klaus-Jürgen Wrede
description: "One more follower, who may slip onto the same tile as the first."
players: [2, 5]
sets: [base]
things:
  - {id: phantom, kind: piece, name: phantom, icon: ghost}
played_rules:
  - name: The phantom follows
    may: after-follower
    if: {any: follower, at: new-tile, of: you}
    do:
      put: phantom
      at: {all: feature, at: new-tile, where: {none: follower, at: it}}
