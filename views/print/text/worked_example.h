#pragma once

#include "views/print/text/flow.h"

namespace tilewright::print {

/// "Player 1 has 15 and player 2 has 0."
Text scoresInWords(const std::vector<int>& scores);

/// The first line of the story of an example in which a referee has stepped in.
Prose refereeNoteFor(int steps);

/// A diagram, at most `largest` times its own size, with the story beside it or, if either is large, below.
void writeWorkedExample(Flow& flow, const std::string& title, const Illustration& diagram, double largest,
                        const std::vector<Prose>& story);

} // namespace tilewright::print
