#pragma once

#include "model/catan/modules/seafarers/seafarers.h"

/// What the reader and the writer of `.game` files must agree on.
namespace tilewright::files::pioneers {

/// Pioneers drops the cells beyond this many rows and columns.
inline constexpr int gridSize = 32;

/// In the order of `Terrain`, up to the sea, and of `Trade`.
inline constexpr std::string_view terrainLetters = "thpfmdgs";
inline constexpr std::string_view tradeLetters = "lbwgo?";

/// Pioneers counts sides from the east and corners from the north-east, both anticlockwise.
template <typename SideOrCorner>
constexpr SideOrCorner fromDirection(int direction) {
    return stepped(static_cast<SideOrCorner>(1), -direction);
}

constexpr int directionOf(auto sideOrCorner) {
    return (7 - static_cast<int>(sideOrCorner)) % 6;
}

/// A keyword that stands for one option. A switch is on when its keyword is there at all.
struct Setting {
    std::string_view keyword;
    const OptionSpec* option;
    /// What Pioneers takes where the keyword is missing.
    int absent = 0;
};

inline constexpr auto settings = std::to_array<Setting>({{"random-terrain", &catan::base::shuffleTerrain},
                                                         {"strict-trade", &catan::base::strictTrade},
                                                         {"domestic-trade", &catan::base::playersTrade},
                                                         {"sevens-rule", &catan::base::sevens},
                                                         {"use-dice-deck", &catan::base::diceDeck},
                                                         {"num-dice-decks", &catan::base::diceDecks, 2},
                                                         {"num-removed-dice-cards", &catan::base::diceCardsRemoved, 5},
                                                         {"check-victory-at-end-of-turn", &catan::base::winAtTurnEnd},
                                                         {"num-roads", &catan::base::roads},
                                                         {"num-bridges", &catan::base::bridges},
                                                         {"num-ships", &catan::seafarers::ships},
                                                         {"num-settlements", &catan::base::settlements},
                                                         {"num-cities", &catan::base::cities},
                                                         {"num-city-walls", &catan::base::walls},
                                                         {"resource-count", &catan::base::bank},
                                                         {"develop-road", &catan::base::roadCards},
                                                         {"develop-monopoly", &catan::base::monopolyCards},
                                                         {"develop-plenty", &catan::base::plentyCards},
                                                         {"develop-chapel", &catan::base::chapelCards},
                                                         {"develop-university", &catan::base::universityCards},
                                                         {"develop-governor", &catan::base::hallCards},
                                                         {"develop-library", &catan::base::libraryCards},
                                                         {"develop-market", &catan::base::marketCards},
                                                         {"develop-soldier", &catan::base::knightCards},
                                                         {"use-pirate", &catan::seafarers::pirate}});

} // namespace tilewright::files::pioneers
