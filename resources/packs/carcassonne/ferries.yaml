format: 1
game: carcassonne
title: The Ferries
author: Klaus-Jürgen Wrede
description: "Roads end at lakes, where a ferry joins two of them until somebody moves it."
players: [2, 5]
sets: [base]
things:
  - {id: ferry-post, kind: token, name: ferry post, icon: ferry, count: 16, joins: same-tile}
played_rules:
  - name: Launching a ferry
    when: {after-follower: jetty}
    do:
      - {put: ferry-post, at: {all: jetty, at: new-tile}}
      - {put: ferry-post, at: {all: jetty, at: new-tile, where: {none: ferry-post, at: it}}}
  - name: Moving a ferry
    may: {after-follower: road}
    limit: 8
    do:
      - choose:
          tiles-of:
            all: ferry-post
            at: {nearest: ferry-post, along: road, from: new-tile}
            where: {not: {new: it}}
      - remove: {all: ferry-post, at: that-tile}
      - {put: ferry-post, at: {all: jetty, at: that-tile}}
      - {put: ferry-post, at: {all: jetty, at: that-tile, where: {none: ferry-post, at: it}}}
symbols:
  - {id: jetty, name: jetty, feature: road, icon: jetty}
tiles:
  - id: ferry-lake-town-three-lanes
    name: Ferry lake with a town and three lanes
    count: 3
    features:
      - {kind: city, edges: [N]}
      - {kind: road, edges: [W], marks: [jetty], meets: [W]}
      - {kind: road, edges: [S], marks: [jetty]}
      - {kind: road, edges: [E], marks: [jetty]}
  - id: ferry-lake-three-lanes
    name: Ferry lake with three lanes
    count: 4
    features:
      - {kind: road, edges: [W], marks: [jetty], meets: [W]}
      - {kind: road, edges: [S], marks: [jetty]}
      - {kind: road, edges: [E], marks: [jetty]}
  - id: ferry-lake-four-lanes
    name: Ferry lake with four lanes
    features:
      - {kind: road, edges: [N], marks: [jetty], meets: [N]}
      - {kind: road, edges: [W], marks: [jetty]}
      - {kind: road, edges: [S], marks: [jetty]}
      - {kind: road, edges: [E], marks: [jetty]}
