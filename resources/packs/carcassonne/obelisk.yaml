format: 1
game: carcassonne
title: The Obelisk
author: a fan whose name we have not found (see Wikicarpedia)
licence: a fan expansion, for personal use only
description: "An obelisk in a field scores the block of sixteen tiles round it."
players: [2, 5]
sets: [base]
things:
  - {id: obelisk, kind: piece, name: obelisk, icon: obelisk, strength: 0}
played_rules:
  - name: Raising the obelisk
    may: instead-of-follower
    do: {put: obelisk, at: {corners: new-tile, showing: field}}
  - name: A full block
    text: Round a corner, that square reaches out from all four tiles, and so is 4 by 4.
    when: after-scoring
    do:
      each:
        all: obelisk
        where: {count: tile, at: {around: it, cells: square}, exactly: 16}
      do:
        - {score: 16, for: {owner: that-piece}}
        - remove: that-piece
  - name: An unfinished block
    when: game-ends
    do:
      each: obelisk
      do:
        score: {count: tile, at: {around: that-piece, cells: square}}
        for: {owner: that-piece}
