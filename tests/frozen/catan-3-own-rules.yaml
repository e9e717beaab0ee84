format: 1
game: catan
title: Own things on a map
players: [2, 3]
modules: [seafarers]
packs: [dry-roll]
options:
  base:
    starting_buildings: 3
    second_building: city
    starting_cards: all
    robber: false
    robber_blocks: false
    robber_steals: 2
    knights_rob: false
    longest_road_points: 3
    longest_road_length: 4
    largest_army_points: 1
    largest_army_size: 2
  dry-roll: {pennies-a-card: 3}
prices:
  road: {wool: 2}
things:
  - {id: fame, kind: counter, plural: fame, for: table, start: 1, cap: 9, worth: 1, tokens: 9}
  - {id: lamp, kind: token, lies_on: edge, stock: 2, count: 6}
  - {id: abbey, kind: piece, plays_as: settlement, yield: 2, price: {salt: 1}, at: [desert]}
  - {id: palace, kind: piece, replaces: city, price: {ore: 4}}
  - {id: omen, kind: deck, reshuffles: false, unseen: 1, faces: [1, {value: 4, count: 2, name: Four}]}
  - {id: hero, kind: title, goes_to: {most: {count: lamp, of: you}, worth: 2}}
  - {id: weather, kind: option, choices: [fair, foul], default: foul}
  - {id: brook, kind: track, lies_on: hex, drawn_as: river}
  - {id: salt, kind: good, from: [hills]}
played_rules:
  - name: Carry a lamp
    may: in-turn
    do: {move: {all: lamp}, to: land}
hexes:
  - {at: [0, 0], terrain: hills, number: 5}
  - {at: [1, 0], terrain: desert}
regions:
  - {name: Waste, buildings: false, robber: false, pays: false, cells: [[1, 0]]}
markers:
  - {thing: lamp, edge: [0, 0, E], count: 2, player: 1}
  - {thing: brook, at: [0, 0], number: 1}
labels:
  - {text: The Waste, corner: [1, 0, S]}
examples:
  - players: 2
    moves:
      - {do: use, rule: carry-a-lamp, answer: lamp, player: 1, edge: [0, 0, E], to: [1, 0]}
