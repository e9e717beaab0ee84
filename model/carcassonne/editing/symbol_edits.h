#pragma once

#include "model/carcassonne/scenario.h"

/// Edits of the scenario's own symbols. The marks on its tiles follow.
namespace tilewright::carcassonne {

/// Null if the scenario defines none with this id.
const Symbol* findSymbol(const Scenario& scenario, const SymbolId& id);

/// Whether a symbol, or one of the built-in marks, has this id.
bool isMarkTaken(const Scenario& scenario, const std::string& id);

/// A symbol that adds a point to a finished city.
void addSymbol(Scenario& scenario, const std::string& name);
/// A plain tile that carries it.
Tile tileShowing(const Symbol& symbol);

void removeSymbol(Scenario& scenario, std::size_t symbol);
void changeSymbolId(Scenario& scenario, std::size_t symbol, const SymbolId& id);

/// The id follows, as long as it is still the one that was made from the old name.
void renameSymbol(Scenario& scenario, std::size_t symbol, const std::string& name);

/// Puts another mark, or none, wherever the scenario's own tiles have this one.
void replaceMark(Scenario& scenario, const AnyMark& old, const std::optional<AnyMark>& replacement);

} // namespace tilewright::carcassonne
