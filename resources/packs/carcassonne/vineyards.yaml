format: 1
game: carcassonne
title: Vineyards
author: Klaus-Jürgen Wrede
description: "Vineyards enrich the cloisters beside them."
players: [2, 5]
sets: [base, hills-and-sheep]
played_rules:
  - name: The vintage
    counts: {value: cloister, state: finished}
    as:
      add: {product: [3, {count: vineyard, at: {around: this-feature}}]}
