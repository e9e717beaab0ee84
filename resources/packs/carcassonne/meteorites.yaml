format: 1
game: carcassonne
title: Meteorites
author: a fan whose name we have not found (see Wikicarpedia)
licence: a fan expansion, for personal use only
description: "A meteorite strikes each crater, and sends home all who stand too near. The tiles are our own."
players: [2, 5]
sets: [base]
things:
  - {id: impact, kind: option, name: Impact, choices: [standard, stronger, combined], default: standard}
  - {id: impact-die, kind: die, name: impact die, icon: die, faces: [1, 2, 3]}
  - {id: great-impact-die, kind: die, name: great impact die, icon: die}
played_rules:
  - name: The impact
    when: {tile-laid: crater}
    if: {option: impact, is: standard}
    do:
      - roll: impact-die
      - if: {number: drawn, exactly: 1}
        then: {remove: {all: piece, at: new-tile}}
      - if: {number: drawn, exactly: 2}
        then: {remove: {all: piece, at: {around: new-tile, cells: cross}}}
      - if: {number: drawn, exactly: 3}
        then: {remove: {all: piece, at: {around: new-tile, cells: diamond}}}
  - name: The stronger impact
    when: {tile-laid: crater}
    if: {option: impact, is: stronger}
    do:
      - roll: impact-die
      - if: {number: drawn, exactly: 1}
        then: {remove: {all: piece, at: {around: new-tile, cells: cross}}}
      - if: {number: drawn, exactly: 2}
        then: {remove: {all: piece, at: {around: new-tile, cells: square}}}
      - if: {number: drawn, exactly: 3}
        then: {remove: {all: piece, at: {around: new-tile, cells: disc}}}
  - name: The combined impact
    when: {tile-laid: crater}
    if: {option: impact, is: combined}
    do:
      - roll: great-impact-die
      - if: {number: drawn, exactly: 1}
        then: {remove: {all: piece, at: new-tile}}
      - if: {number: drawn, at-least: 2, at-most: 3}
        then: {remove: {all: piece, at: {around: new-tile, cells: cross}}}
      - if: {number: drawn, exactly: 4}
        then: {remove: {all: piece, at: {around: new-tile, cells: square}}}
      - if: {number: drawn, exactly: 5}
        then: {remove: {all: piece, at: {around: new-tile, cells: diamond}}}
      - if: {number: drawn, exactly: 6}
        then: {remove: {all: piece, at: {around: new-tile, cells: disc}}}
symbols:
  - {id: crater, name: crater, feature: tile, icon: crater}
tiles:
  - id: crater-town
    name: Crater with a town
    marks: [crater]
    features:
      - {kind: city, edges: [N]}
  - id: crater-corner-city
    name: Crater with a corner city
    marks: [crater]
    features:
      - {kind: city, edges: [N, W]}
  - id: crater-straight-road
    name: Crater with a straight road
    marks: [crater]
    features:
      - {kind: road, edges: [E, W]}
  - id: crater-bend
    name: Crater with a bend
    marks: [crater]
    features:
      - {kind: road, edges: [S, W]}
  - id: crater-three-lanes
    name: Crater with three lanes
    marks: [crater]
    features:
      - {kind: road, edges: [S], meets: [S]}
      - {kind: road, edges: [E]}
      - {kind: road, edges: [W]}
  - id: crater-town-straight-road
    name: Crater with a town and a straight road
    marks: [crater]
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [E, W]}
