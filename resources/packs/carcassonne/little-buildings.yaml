format: 1
game: carcassonne
title: Little Buildings
author: Klaus-Jürgen Wrede
description: "Sheds, houses and turrets add to every feature on their tile."
players: [2, 5]
sets: [base]
things:
  - {id: shed, kind: token, name: shed, icon: shed, stock: [6, 3, 2, 1, 1, 1, 0]}
  - {id: house, kind: token, name: house, icon: house, stock: [6, 3, 2, 1, 1, 1, 0]}
  - {id: turret, kind: token, name: turret, icon: turret, stock: [6, 3, 2, 1, 1, 1, 0]}
  - {id: shed-points, kind: option, name: Points for a shed, default: 1}
  - {id: house-points, kind: option, name: Points for a house, default: 1}
  - {id: turret-points, kind: option, name: Points for a turret, default: 1}
played_rules:
  - name: Building
    may: instead-of-follower
    do: {put: [shed, house, turret], at: new-tile}
  - name: Sheds
    counts: {value: feature}
    as:
      add: {product: [shed-points, {count: shed, at: {tiles-of: this-feature}}]}
  - name: Houses
    counts: {value: feature}
    as:
      add: {product: [house-points, {count: house, at: {tiles-of: this-feature}}]}
  - name: Turrets
    counts: {value: feature}
    as:
      add: {product: [turret-points, {count: turret, at: {tiles-of: this-feature}}]}
