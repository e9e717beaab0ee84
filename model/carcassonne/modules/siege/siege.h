#pragma once

#include "model/carcassonne/modules/modules.h"

namespace tilewright::carcassonne::siege {

inline constexpr std::string_view moduleKey = "siege";

enum class EscapeFrom : std::uint8_t { AnyTile, SiegeTile };

constexpr auto wordsFor(EscapeFrom) {
    return std::to_array<Word>({{"any-tile", "any tile of the city"}, {"siege-tile", "a siege tile"}});
}

inline constexpr auto sieges = switchOption(moduleKey, "sieges", "Sieges", true);
inline constexpr auto escape = switchOption(moduleKey, "escape", "Knights may escape through a cloister", true);
inline constexpr auto escapeFrom =
    choiceOption(moduleKey, "escape_from", "The cloister must be beside", EscapeFrom::AnyTile);

RuleModule rules();

} // namespace tilewright::carcassonne::siege
