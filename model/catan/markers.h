#pragma once

#include "model/catan/grid.h"
#include "model/common/about.h"
#include "model/common/text.h"
#include "model/rules/own_rules.h"

/// What a designer adds to a scenario beside its hexes.
namespace tilewright::catan {

inline constexpr Range markerNumbers{0, 99};
inline constexpr Range markerCounts{1, 99};

/// One of the designer's things on the map, or a pile of them. One of a deck lies face down.
struct Marker {
    /// The thing's id.
    std::string thing;
    Place place;
    /// What is written on it, or 0. On a track it is the step, from 1.
    int number = 0;
    int count = 1;
    /// Whose it is, from 1. With fewer players than that it is left out. 0 for nobody's.
    int player = 0;
    bool operator==(const Marker&) const = default;
};

inline bool standsFor(const Marker& marker, const rules::Thing& thing) {
    return folded(marker.thing) == folded(thing.id);
}

/// Whether each player has a stock of it.
inline bool isPlayersOwn(const rules::Thing& thing) {
    return thing.nature == rules::Nature::Piece || !thing.stock.empty();
}

inline int eachPlayersStockOf(const rules::Thing& thing, int players) {
    return thing.stock.empty() ? 1 : thing.stock.at(players);
}

/// Words on the map. They make no difference to play.
struct Label {
    std::string text;
    Place place;
    bool operator==(const Label&) const = default;
};

/// Another price for one of the game's pieces, or for a development card.
struct PriceChange {
    std::string item;
    rules::Cost cost;
    bool operator==(const PriceChange&) const = default;
};

/// Another scenario's things and rules, mixed in. The file holds only the name. The rest is filled in as it is read.
struct Pack {
    /// A bundled pack's id, or the path of a file.
    std::string name;
    About about;
    rules::OwnRules own;
    /// Why it could not be read, if it could not.
    Text fault;

    bool isFile() const { return name.find('.') != std::string::npos; }
    std::string id() const { return rules::idOfPack(name); }
    bool operator==(const Pack&) const = default;
};

} // namespace tilewright::catan
