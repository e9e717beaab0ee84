# What the editor's gallery starts a rule from. An empty text is a blank for the designer to fill.
format: 1
game: carcassonne
title: Patterns
played_rules:
  - name: A reward for finishing
    text: Whoever finishes a road or city with your symbol on it collects something.
    when: {finished: road}
    if: {any: "", at: this-feature}
    do: {take: ""}
  - name: Points for laying a tile
    text: A tile with your symbol scores at once.
    when: {tile-laid: ""}
    do: {score: 2}
  - name: Points for the neighbours
    text: A new tile scores for what lies round it.
    when: {tile-laid: ""}
    do: {score: {count: follower, at: {around: new-tile}}}
  - name: A richer feature
    text: Each symbol, token or figure adds to the value of its feature.
    counts: {value: road}
    as: {add: {product: [2, {count: "", at: this-feature}]}}
  - name: A doubled feature
    text: A feature with something on it is worth twice as much, or any other multiple.
    counts: {value: city}
    if: {any: "", at: this-feature}
    as: {times: 2}
  - name: A halved feature
    text: A curse or a siege cuts a feature's value.
    counts: {value: city}
    if: {any: "", at: this-feature}
    as: {divide: 2, round: up}
  - name: A heavier follower
    text: A follower on your symbol counts for more in the majority.
    counts: {weight: follower}
    if: {any: "", at: this-piece}
    as: {add: 1}
  - name: Winning ties
    text: Of the players who tie, only those with something special score.
    counts: {tie-break: feature}
    if: {any: follower, at: this-feature, of: you, where: {any: "", at: it}}
    as: {add: 1}
  - name: A wandering figure
    text: A tile with your symbol lets its player move a neutral figure.
    when: {tile-laid: ""}
    do: {put: "", at: {all: [road, city], where: {unfinished: it}}}
  - name: A token instead of a follower
    text: A player may leave a token or a piece of their own on the new tile.
    may: instead-of-follower
    do: {put: "", at: new-tile}
  - name: Collecting tokens
    text: The majority takes the tokens on a finished feature, and counts them.
    when: {finished: feature}
    if: {any: follower, at: this-feature}
    do:
      each: {all: "", at: this-feature}
      do:
        - remove: that-piece
        - {take: "", for: {majority: this-feature}}
  - name: A trade
    text: A player may pay from a counter for points.
    may: after-follower
    do:
      - {pay: "", amount: 2}
      - score: 5
  - name: Calling a follower home
    text: A player may take a piece back from the table.
    may: instead-of-follower
    do:
      - choose: {all: follower, of: you}
      - remove: that-piece
  - name: A disaster
    text: A tile sends home every follower in a shape of cells round it.
    when: {tile-laid: ""}
    do: {remove: {all: follower, at: {around: new-tile, cells: cross}}}
  - name: A roll of the die
    text: Chance decides what a tile brings.
    when: {tile-laid: ""}
    do:
      - roll: ""
      - score: drawn
  - name: A card from a deck
    text: Finishing a feature draws a card, which scores what it shows.
    when: {finished: city}
    do:
      - draw: ""
      - score: drawn
  - name: A choice of rewards
    text: The player decides between two things.
    when: {finished: cloister}
    do:
      either:
        - {branch: Take the points, do: {score: 3}}
        - {branch: Play on, do: extra-tile}
  - name: Another tile
    text: A tile with your symbol gives its player a second one.
    when: {tile-laid: ""}
    once: a-turn
    do: extra-tile
  - name: Keeping apart
    text: Two tiles with your symbol may not be neighbours.
    never: {laid: ""}
    if: {any: "", at: {around: new-tile}}
  - name: No entry
    text: No follower may be put on a feature with your symbol, token or figure.
    never: {stands: follower}
    if: {any: "", at: {feature-of: this-piece}}
  - name: Never finished
    text: A feature stays open while something is on it.
    never: {completed: feature}
    if: {any: "", at: this-feature}
  - name: A bonus at the end
    text: Each player scores for what they have on the table.
    when: game-ends
    do:
      each: player
      do: {score: {count: follower, of: that-player}, for: that-player}
  - name: A race
    text: The first to collect enough wins at once.
    wins: {number: {held: ""}, at-least: 5}
  - name: When
    text: "An empty rule: when something happens, something else does."
    when: ""
    do: ""
  - name: May
    text: "An empty rule: a player may do something."
    may: ""
    do: ""
  - name: Counts as
    text: "An empty rule: a value is changed."
    counts: ""
    as: ""
  - name: Never
    text: "An empty rule: something is not allowed."
    never: ""
    if: ""
  - name: Wins
    text: "An empty rule: a player wins at once."
    wins: ""
