# What the editor's gallery starts a rule from. An empty text is a blank for the designer to fill.
format: 1
game: catan
title: Patterns
played_rules:
  - name: A reward for building
    text: Whoever builds at a certain place, such as your site, a river or a region, collects something.
    when: {built: settlement}
    if: {any: "", at: this-piece}
    do: {take: ""}
  - name: Pay to claim
    text: A player may pay to claim a token beside one of their buildings, and scores for it.
    may: in-turn
    do:
      - pay: ""
      - claim: {all: "", at: {corners: {all: building, of: you}, within: 1}}
      - score: 1
  - name: Collecting tokens
    text: A road or ship picks up the tokens that it reaches.
    when: {placed: road-or-ship}
    do: {move: {all: "", at: this-piece}, to: you}
  - name: A toll
    text: Whoever builds at a certain place must give something up, if they have it.
    when: {built: road}
    if: {any: "", at: this-piece}
    do: {lose: ""}
  - name: A trade
    text: A player may pay cards or a counter for something else.
    may: in-turn
    do:
      - {pay: "", amount: 2}
      - take: ""
  - name: A richer hex
    text: A hex with your token, figure or site pays more, or less.
    counts: {yield: building}
    if: {any: "", at: that-hex}
    as: {add: 1}
  - name: A bonus with the harvest
    text: When a hex's number comes up, each building there collects something more.
    when: {pays: ""}
    do:
      each: {all: building, at: this-hex}
      do: {take: "", for: {owner: that-piece}}
  - name: A discount
    text: A piece or a card has a lower price, or a higher one, for a player who has something.
    counts: {price: "", in: ""}
    if: {any: "", of: you}
    as: {add: -1}
  - name: A market
    text: A building at a certain place gives its owner a better trade rate with the bank.
    counts: {trade-rate: card}
    if: {any: building, at: "", of: you}
    as: {cap: 3}
  - name: A larger hand
    text: Each piece of some kind raises its owner's hand limit on a 7.
    counts: hand-limit
    as: {add: {count: "", of: you}}
  - name: Points for a place
    text: Each building at a certain place is worth a point more.
    counts: points
    as: {add: {count: building, at: "", of: you}}
  - name: No building here
    text: A piece may never be built at a certain place.
    never: {built: settlement}
    if: {any: "", at: this-piece}
  - name: Safe from the robber
    text: The robber may never go to a certain place.
    never: {stands: robber}
    if: {any: "", at: this-piece}
  - name: A figure on a track
    text: With each roll, a neutral figure walks on along a track.
    when: rolled
    do: {put: "", at: {ahead: "", along: "", steps: 1}}
  - name: A raid
    text: After a roll, whoever has a building at your figure loses a card.
    when: after-roll
    do: {lose: card, by: {owner: {all: building, at: ""}}, at-random: true}
  - name: Buried treasure
    text: A road or ship turns up what lies face down at it, and takes as many resources as that shows.
    when: {placed: road-or-ship}
    do:
      - turn-up: {all: "", at: this-piece}
      - {take: resource, amount: drawn}
  - name: What a card does
    text: Playing your own development card has an effect.
    when: {played: ""}
    do: ""
  - name: An event on a number
    text: A certain roll does something more.
    when: {after-roll: 2}
    do: ""
  - name: A gift at the start
    text: Each player gets something once the starting buildings stand.
    when: draft-ends
    do: {take: ""}
  - name: A race
    text: "Another way to win: the first to have enough of something wins at once."
    wins: {count: "", of: you, at-least: 3}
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
