#pragma once

#include "views/print/book/book.h"
#include "views/print/parts.h"

/// Sets a book's words, and a game's pictures between them.
namespace tilewright::print {

/// With `isFull`, the official rules too.
void writeRulebook(Flow& flow, const Book& book, GameParts& game, bool isFull);

/// It sums up the whole game, the official rules included.
void writePlayerAid(Flow& flow, const Book& book, GameParts& game);

} // namespace tilewright::print
