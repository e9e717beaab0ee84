format: 1
game: catan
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
victory_points: 12
modules: [seafarers, cities-and-knights, fishermen, volcano, districts]
island_bonus: [2, 1]
waive:
  - {rule: red-numbers-adjacent, reason: On purpose., at: [{hex: [0, 0]}, {edge: [0, 0, E]}, {corner: [0, 0, N]}]}
terrains:
  - {id: jungle, name: Jungle, plays_as: forest, look: pasture, colour: "#2f7d4f", picture: iVBORw0KGgoAAAANSUhEUgAAAAIAAAACAQMAAABIeJ9nAAAAA1BMVEX/AAAZ4gk3AAAADElEQVQI12NgYGAAAAAEAAEnNCcKAAAAAElFTkSuQmCC}
hexes:
  - {at: [0, 0], terrain: volcano, number: 5, corner_one: SE, locked: true}
  - {at: [1, 0], terrain: desert, camp: true, barbarians: 2}
  - {at: [2, 0], terrain: sea, fish: 9}
  - {at: [0, 1], terrain: jungle, number: 8}
harbours:
  - {edge: [0, 0, W], trade: ore}
fishing_grounds:
  - {corner: [0, 1, S], number: 4}
robber: [1, 0]
pirate: [2, 0]
no_start: [[0, 0, N]]
pieces:
  - {player: 1, kind: settlement, corner: [0, 0, S]}
  - {player: 1, kind: road, edge: [0, 0, SE]}
  - {player: 2, kind: district, at: [0, 1]}
regions:
  - name: Mist
    start: never
    bonus: 2
    fog: true
    reward: choice
    cells: [[0, 1]]
    pool: {hexes: [jungle, sea], numbers: [8], harbours: [any]}
set_ups:
  - players: 2
    victory_points: 14
    hexes: [{at: [1, 1], terrain: lake}]
    without: [[1, 0]]
    harbours: []
    fishing_grounds: []
    robber: [1, 1]
    pirate: [2, 0]
    no_start: []
    pieces: []
    regions: []
examples:
  - title: Every detail of a move
    players: 2
    deal: 7
    moves:
      - {do: dice, dice: [3, 4]}
      - {do: robber, at: [0, 1]}
      - {do: choose, player: 2}
      - {do: bank-trade, good: wool, for: ore}
      - {do: play, card: merchant}
      - {do: move-ship, edge: [2, 0, E], to_edge: [2, 0, SE]}
      - {do: move-knight, corner: [0, 0, N], to_corner: [0, 0, NE]}
options:
  base:
    roads: 15
    settlements: 5
    cities: 4
    bridges: 0
    walls: 0
    bank: 19
    knight_cards: 14
    road_building_cards: 2
    plenty_cards: 2
    monopoly_cards: 2
    chapel_cards: 1
    university_cards: 1
    great_hall_cards: 1
    library_cards: 1
    market_cards: 1
    hand_limit: 7
    sevens: normal
    players_trade: true
    strict_trade: false
    win_at_turn_end: false
    shuffle_terrain: false
    dice_deck: false
    dice_decks: 2
    dice_cards_removed: 5
  seafarers:
    ships: 15
    pirate: true
  cities-and-knights:
    knights: 6
    walls: 3
    commodities: 12
    defender_cards: 6
  fishermen:
    one_fish_tokens: 11
    two_fish_tokens: 10
    three_fish_tokens: 8
    old_boot: true
    token_limit: 7
    robber_price: 2
    steal_price: 3
    resource_price: 4
    road_price: 5
    card_price: 7
  volcano:
    gold_fields: coins
    coins_per_card: 2
    cards_per_turn: 2
    lava_die: red
    robber_penalty: 1
    towns: false
    town_stock: 4
    city_stock: 2
    city_ore: 3
    city_grain: 2
    city_points: 3
    city_cards: 3
    citadels: false
    capitals: false
    capital_level: 4
    tower_price: 3
    storm: false
  districts:
    camps_per_three_players: 2
    advised_target: 15
    camp_barbarians: 3
    camp_limit: 6
    barbarian_limit: 3
    barbarians_per_camp: 1
    camp_roll: 3
    camp_strength: 4
    block_yield: 2
    block_walled: 3
    block_building: 3
    resource_districts: 6
    harbour_districts: 1
    district_cost: 1
    district_surcharge: 1
    harbour_surcharge: 2
    district_yield: 1
    district_rate: 3
    pair_rate: 2
    harbour_rate: 3
    progress_cards: 1
    fields_movement: 2
    hills_cards: 3
    protected_cards: false
    wall_cards: 2
    revive_cards: 2
    revive_fish: 4
    repair_cost: 1
    knights: 6
    knight_card_cost: 1
    movement: 4
    road_step: 1
    open_step: 2
    grain_movement: 2
    toll: 1
    lost_knight_gold: 2
    camp_gold: 1
    barbarian_gold: 2
    bribe_fish: 2
    consolation_gold: 1
    gold_per_card: 2
    purchases: 2
    large_game_purchases: 3
