#pragma once

#include "model/catan/play/game.h"

/// A game in plain words.
namespace tilewright::catan::play {

/// "Player 1" for seat 0.
Text playerName(Seat seat);

/// "science" for paper.
Text trackName(Good commodity);

/// "2 ore and 1 wool", or "nothing".
Text describe(const Goods& goods);

/// What the game is waiting for: "Player 2: discard a card (3 to go)".
Text promptOf(const Game& game);

/// A button's text for one of the game's legal moves, without its place: "Settlement", "4 wool for 1 ore", "3 and 4".
/// Moves that differ only in their places have the same label.
Text labelOf(const Game& game, const Move& move);

/// The label with the move's places: "Settlement at 3,0 NE".
Text describe(const Game& game, const Move& move);

/// A sentence for the log. It names hidden cards, unless `reader` is a seat that may not see them.
Text describe(const Tables& tables, const Event& event, Seat reader = nobody);

/// What a card does, in a sentence.
Text effectOf(Card card);

} // namespace tilewright::catan::play
