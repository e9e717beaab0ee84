#pragma once

#include "model/carcassonne/marks.h"
#include "model/common/problem.h"

namespace tilewright::carcassonne {

inline constexpr Rule markNotPlayed{
    "mark-not-played", Severity::Note,
    "The mark comes from JCloisterZone and has no effect here. It is kept, and goes back into tile XML."};

/// Starts the id of such a mark. The rest is its spelling in the XML, as in "jcz:watchtower bonus=1/city".
inline constexpr std::string_view foreignPrefix = "jcz:";

inline bool isForeign(const SymbolId& symbol) {
    return symbol.text.starts_with(foreignPrefix);
}

/// What people call a symbol that the scenario does not describe: "watchtower".
inline std::string_view shortNameOf(const SymbolId& symbol) {
    const std::string_view text = symbol.text;
    const std::string_view rest = text.substr(std::min(foreignPrefix.size(), text.size()));
    return isForeign(symbol) ? rest.substr(0, rest.find_first_of(" =")) : text;
}

} // namespace tilewright::carcassonne
