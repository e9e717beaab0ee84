#pragma once

#include "model/carcassonne/modules/modules.h"

namespace tilewright::carcassonne::abbey {

enum class WagonMoves : std::uint8_t { Nearby, Connected };

constexpr auto wordsFor(WagonMoves) {
    return std::to_array<Word>({{"nearby", "on its tile or the eight around"}, {"connected", "that is connected"}});
}

inline constexpr auto abbey = switchOption("abbey", "Abbey", true);
inline constexpr auto mayor = switchOption("mayor", "Mayor", true);
inline constexpr auto wagon = switchOption("wagon", "Wagon", true);
inline constexpr auto barn = switchOption("barn", "Barn", true);
inline constexpr auto wagonMoves = choiceOption("wagon_moves", "A wagon moves to a feature", WagonMoves::Nearby);
inline constexpr auto sharedBarns = switchOption("shared_barns", "A barn may go in a field that has one", false);

RuleModule rules();

} // namespace tilewright::carcassonne::abbey
