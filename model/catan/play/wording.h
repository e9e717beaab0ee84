#pragma once

#include "model/catan/play/game.h"

/// A game in plain words.
namespace tilewright::catan::play {

/// An event's fields as words.
struct Phrases {
    const Rulebook& rules;
    const Event& event;
    Text who;
    Text other;
    Text at;
    Text to;
    Text piece;
    Text good;
    /// "2 ore".
    Text goods;
    /// Its name, or "a development card" for a reader who may not see it.
    Text card;
    /// The amount, by itself and as points.
    Text amount;
    Text points;
    /// Whether the reader is one of the two whom it concerns, or sees everything.
    bool isOpen = true;
};

/// What the game is waiting for: "Player 2: discard a card (3 to go)".
Text promptOf(const Game& game);

/// A button's text for one of the game's legal moves, without its place: "Settlement", "4 wool for 1 ore", "3 and 4".
/// Moves that differ only in their places have the same label.
Text labelOf(const Game& game, const Move& move);

/// The label with the move's places: "Settlement at 3,0 NE".
Text describe(const Game& game, const Move& move);

/// A sentence for the log. It names hidden cards, unless `reader` is a seat that may not see them.
Text describe(const Rulebook& rules, const Event& event, Seat reader = nobody);

/// For an event's words: `sentence("{} takes {}.", who, goods)`.
namespace says {

inline constexpr auto who = &Phrases::who;
inline constexpr auto other = &Phrases::other;
inline constexpr auto at = &Phrases::at;
inline constexpr auto to = &Phrases::to;
inline constexpr auto piece = &Phrases::piece;
inline constexpr auto good = &Phrases::good;
inline constexpr auto goods = &Phrases::goods;
inline constexpr auto card = &Phrases::card;
inline constexpr auto amount = &Phrases::amount;
inline constexpr auto points = &Phrases::points;

template <std::same_as<Text Phrases::*>... Fields>
auto sentence(const char* pattern, Fields... fields) {
    return [=](const Phrases& words) { return Text(pattern, words.*fields...); };
}

} // namespace says

} // namespace tilewright::catan::play
