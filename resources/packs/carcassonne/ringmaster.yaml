format: 1
game: carcassonne
title: The Ringmaster
author: Klaus-Jürgen Wrede
description: "A follower who also scores for the shows round him."
players: [2, 5]
sets: [base, under-the-big-top]
things:
  - {id: ringmaster, kind: piece, name: ringmaster, icon: top-hat}
played_rules:
  - name: The ringmaster's takings
    when: {finished: feature}
    do:
      each: {all: ringmaster, at: this-feature}
      do:
        score: {product: [2, {count: [circus, acrobats], at: {around: that-piece, cells: square}}]}
        for: {owner: that-piece}
  - name: The last takings
    when: game-ends
    do:
      each: ringmaster
      do:
        score: {product: [2, {count: [circus, acrobats], at: {around: that-piece, cells: square}}]}
        for: {owner: that-piece}
