#pragma once

#include "views/print/catan/island.h"

namespace tilewright::print {

/// Shows each good that the second column names as its picture, whoever wrote the row, and adds a key to them.
void writeCosts(Flow& flow, Island& island, Table table);

} // namespace tilewright::print
