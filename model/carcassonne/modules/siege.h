#pragma once

#include "model/carcassonne/modules/modules.h"

namespace tilewright::carcassonne::siege {

enum class EscapeFrom : std::uint8_t { AnyTile, SiegeTile };

constexpr auto wordsFor(EscapeFrom) {
    return std::to_array<Word>({{"any-tile", "any tile of the city"}, {"siege-tile", "a siege tile"}});
}

inline constexpr auto sieges = switchOption("sieges", "Sieges", true);
inline constexpr auto escape = switchOption("escape", "Knights may escape through a cloister", true);
inline constexpr auto escapeFrom = choiceOption("escape_from", "The cloister must be beside", EscapeFrom::AnyTile);

RuleModule rules();

} // namespace tilewright::carcassonne::siege
