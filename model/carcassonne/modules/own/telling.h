#pragma once

#include "model/carcassonne/modules/own/table_run.h"

/// The designer's things in the log and on the table.
namespace tilewright::carcassonne::own {

/// "the road at 2,0", or "Player 1's shepherd on the field at 2,0".
Text inWords(const TableRun& run, const Item& item);
/// "the mage or the witch".
Text namesIn(const rules::Program& program, const Clause& word);
Anchor anchorOf(const TableRun& run, const Item& item);

} // namespace tilewright::carcassonne::own
