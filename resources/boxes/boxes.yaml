# Counts are the fifth edition's. Printings differ, so compare them with your own boxes.
boxes:
  - id: base
    name: Catan
    hexes: {forest: 4, hills: 3, pasture: 4, fields: 4, mountains: 3, desert: 1}
    tokens: {2: 1, 3: 2, 4: 2, 5: 2, 6: 2, 8: 2, 9: 2, 10: 2, 11: 2, 12: 1}
    harbours: {lumber: 1, brick: 1, wool: 1, grain: 1, ore: 1, any: 4}
    pieces: {settlement: 20, city: 16, road: 60}
    other: {robber: 1, resource_card: 95, development_card: 25}
  - id: base-5-6
    name: Catan, 5–6 players
    hexes: {forest: 2, hills: 2, pasture: 2, fields: 2, mountains: 2, desert: 1}
    tokens: {2: 2, 3: 3, 4: 3, 5: 3, 6: 3, 8: 3, 9: 3, 10: 3, 11: 3, 12: 2}
    harbours: {wool: 1, any: 1}
    pieces: {settlement: 10, city: 8, road: 30}
    other: {resource_card: 25, development_card: 9}
  - id: seafarers
    name: Seafarers
    hexes: {forest: 1, hills: 2, pasture: 1, fields: 1, mountains: 2, desert: 2, gold: 2, sea: 19}
    tokens: {2: 1, 3: 1, 4: 1, 5: 1, 6: 1, 8: 1, 9: 1, 10: 1, 11: 1, 12: 1}
    harbours: {lumber: 1, brick: 1, wool: 1, grain: 1, ore: 1, any: 5}
    pieces: {ship: 60}
    other: {pirate: 1}
  - id: seafarers-5-6
    name: Seafarers, 5–6 players
    hexes: {desert: 1, gold: 2, sea: 7}
    harbours: {wool: 1, any: 1}
    pieces: {ship: 30}
  - id: cities-and-knights
    name: Cities & Knights
    pieces: {wall: 12, knight: 24}
    other: {commodity_card: 36, progress_card: 54}
  - id: cities-and-knights-5-6
    name: Cities & Knights, 5–6 players
    pieces: {wall: 6, knight: 12}
    other: {commodity_card: 18}
  - id: traders-and-barbarians
    name: Traders & Barbarians
    hexes: {lake: 1}
    other: {bridge: 12, edge_knight: 24, barbarian: 36, fishing_ground: 6, fish_token: 29, coin: 40, barbarian_attack_card: 26}
  - id: traders-and-barbarians-5-6
    name: Traders & Barbarians, 5–6 players
    hexes: {lake: 1}
    other: {bridge: 6, edge_knight: 12, barbarian: 12, fishing_ground: 2, fish_token: 14}
  - id: home-made
    name: Home-made volcanoes, camps and districts
    hexes: {volcano: 3}
    pieces: {district: 42}
    other: {storm: 1, camp: 6}
