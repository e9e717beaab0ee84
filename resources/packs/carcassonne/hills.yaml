format: 1
game: carcassonne
title: Hills
author: Klaus-Jürgen Wrede
description: "A hill buries a tile, and its follower wins ties."
players: [2, 5]
sets: [base, hills-and-sheep]
played_rules:
  - name: Raising a hill
    when: {tile-laid: hill}
    do: {discard-tiles: 1}
  - name: The high ground
    counts: {tie-break: feature}
    if: {any: follower, at: this-feature, of: you, where: {any: hill, at: it}}
    as: {add: 1}
