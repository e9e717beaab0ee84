format: 1
game: carcassonne
title: The Shepherd
author: Klaus-Jürgen Wrede
description: "A shepherd gathers sheep from a bag, and must drive them home before the wolf comes."
players: [2, 5]
sets: [base]
things:
  - {id: shepherd, kind: piece, name: shepherd, icon: crook, strength: 0}
  - id: flock
    kind: deck
    name: flock token
    icon: sheep
    faces:
      - {value: 1, count: 4, name: 1 sheep}
      - {value: 2, count: 5, name: 2 sheep}
      - {value: 3, count: 5, name: 3 sheep}
      - {value: 4, count: 2, name: 4 sheep}
      - {value: 0, count: 2, name: wolf}
played_rules:
  - name: Out to pasture
    may: instead-of-follower
    do:
      - {put: shepherd, at: {all: field, at: new-tile, where: {none: shepherd, at: it}}}
      - {draw: flock, onto: that-piece}
  - name: Tending the flock
    when: {after-follower: field}
    if: {any: shepherd, of: you, where: {not: {new: it}}}
    do:
      each: {all: field, at: new-tile, where: {any: shepherd, at: it, of: you}}
      do:
        either:
          - branch: Grow the flock
            do: {draw: flock, onto: {all: shepherd, at: that-feature, of: you}}
          - branch: Drive it home
            do:
              - score: {total: {all: flock, at: that-feature}}
                for: {owner: {all: shepherd, at: that-feature}}
              - remove: {all: [shepherd, flock], at: that-feature}
  - name: The wolf
    when: {placed: flock}
    if: {number: {total: this-piece}, exactly: 0}
    do: {remove: {all: [shepherd, flock], at: {feature-of: this-piece}}}
  - name: A closed field
    when: after-follower
    do:
      each: {all: field, at: shepherd, where: {enclosed: it}}
      do:
        - score: {total: {all: flock, at: that-feature}}
          for: {owner: {all: shepherd, at: that-feature}}
        - remove: {all: [shepherd, flock], at: that-feature}
