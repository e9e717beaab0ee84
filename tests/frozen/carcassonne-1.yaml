format: 1
game: carcassonne
title: Every key
author: The Tilewright project
version: "1.0"
licence: CC0
description: A file that uses **every** key of format 1. It is not meant to be played.
players: [2, 4]
rules:
  - {title: Tides, phase: turn, text: The sea rises., picture: iVBORw0KGgoAAAANSUhEUgAAAAIAAAACAQMAAABIeJ9nAAAAA1BMVEX/AAAZ4gk3AAAADElEQVQI12NgYGAAAAAEAAEnNCcKAAAAAElFTkSuQmCC}
rewordings:
  - {paragraph: base/Goal, title: But, text: Gagner., was: Win.}
components:
  - {name: Map, kind: card, count: 3, text: Look at the pile., icon: scroll, picture: iVBORw0KGgoAAAANSUhEUgAAAAIAAAACAQMAAABIeJ9nAAAAA1BMVEX/AAAZ4gk3AAAADElEQVQI12NgYGAAAAAEAAEnNCcKAAAAAElFTkSuQmCC}
modules: [castle-lords, return-of-the-king, abbey-and-mayor]
sets: [base, ../Friend.yaml]
waive:
  - {rule: dead-tile, reason: On purpose., at: [{tile: keep}, {cell: [0, 0]}]}
symbols:
  - {id: well, name: Well, feature: road, text: Drink., finished: {add: 2, times: 3}, unfinished: {times: 0}, icon: well}
edge_kinds:
  - {id: marsh, name: Marsh, look: marsh, text: Wet., points: {finished: 3, unfinished: 0}}
back: {file: back.png}
tiles:
  - id: keep
    name: Keep
    count: 2
    quest: E
    marks: [palantir]
    picture: {file: pictures/keep.jpg, crop: [1, 2, 30]}
    features:
      - {kind: city, edges: [N], pennants: 1}
      - {kind: road, edges: [S], marks: [lord-castle, well], meets: [N]}
      - {kind: own, type: marsh, edges: [W]}
      - {kind: field, edges: [ENE, ESE, SSE, SSW], cities: [N]}
  - {id: west, pair: east, features: [{kind: join, edges: [E]}, {kind: wall, edges: [N, S, W]}]}
  - {id: east, pair: west, features: [{kind: join, edges: [W]}, {kind: river, edges: [N, S]}, {kind: cloister}]}
layout:
  - {tile: keep, at: [-1, 2], turn: 90}
examples:
  - title: Every detail of a turn
    players: 3
    turns:
      - tile: keep
        at: [0, 2]
        turn: 270
        follower: {feature: field, edge: SSW, inner: 2, figure: big-follower, at: [-1, 2]}
        choices:
          - {action: bid, player: 2, price: 4, tile: west}
          - {action: shift, figure: wagon, at: [0, 2], feature: road, edge: E, from: {feature: road, at: [-1, 2]}}
          - {action: exchange, jailer: 3, owner: 1}
      - {tile: east, set_aside: true}
      - {abbey: true, player: 2, at: [1, 1]}
options:
  base:
    farmers: true
    followers: 7
    tiny_cities: false
  castle-lords:
    friendly: false
    lord_castles: true
  return-of-the-king:
    quest_fallback: line
    osgiliath: river
    dunharrow: kept
    quests: true
    palantir: true
    tokens: true
    paths_of_the_dead: true
    barad_dur: true
  inns-and-cathedrals:
    big_follower: true
    inns: true
    cathedrals: true
  traders-and-builders:
    builder: true
    pig: true
    goods: true
  river-2:
    pig_herd: true
    river_first: true
  princess-and-dragon:
    dragon: true
    fairy: true
    princess: true
    portals: true
    princess_must: false
    fairy_stands: by-follower
    dragon_moves: before-scoring
  tower:
    towers: true
    ransom: 3
  abbey-and-mayor:
    abbey: true
    mayor: true
    wagon: true
    barn: true
    wagon_moves: nearby
    shared_barns: false
  bridges-castles-bazaars:
    bridges: true
    castles: true
    bazaars: true
    auctions: true
    bridges_beside: false
  siege:
    sieges: true
    escape: true
    escape_from: any-tile
