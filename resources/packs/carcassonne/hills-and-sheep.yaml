format: 1
game: carcassonne
title: Hills & Sheep
author: Klaus-Jürgen Wrede
description: "Hills, vineyards and shepherds together."
players: [2, 5]
sets: [base, hills-and-sheep]
packs: [hills, vineyards, shepherd]
