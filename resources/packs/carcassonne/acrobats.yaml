format: 1
game: carcassonne
title: Acrobats
author: Klaus-Jürgen Wrede
description: "Followers build pyramids of three, which anybody may score."
players: [2, 5]
sets: [base, under-the-big-top]
things:
  - {id: pyramid, kind: feature, name: pyramid, icon: acrobat, at: acrobats}
played_rules:
  - name: Joining a pyramid
    may: instead-of-follower
    do:
      put: ordinary-follower
      at: {all: pyramid, at: {around: new-tile, cells: square}, where: {count: follower, at: it, at-most: 2}}
  - name: Scoring a pyramid
    may: instead-of-follower
    do:
      - choose: {all: pyramid, where: {count: follower, at: it, at-least: 3}}
      - each: {all: follower, at: that-feature}
        do:
          - {score: 5, for: {owner: that-piece}}
          - remove: that-piece
  - name: The last bow
    when: game-ends
    do:
      each: {all: follower, where: {any: pyramid, at: it}}
      do: {score: 5, for: {owner: that-piece}}
