format: 1
game: carcassonne
title: Fishermen
author: Novelty
licence: a fan expansion, for personal use only
description: "The river tiles are shuffled in with the rest, and followers fish on the rivers."
players: [2, 5]
sets: [base, river]
things:
  - id: river
    kind: feature
    name: river
    text: A spring, a lake or a fork ends it.
    icon: fish
    edge: river
    points: {finished: 2, unfinished: 1}
