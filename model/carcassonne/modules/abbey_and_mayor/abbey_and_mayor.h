#pragma once

#include "model/carcassonne/modules/modules.h"

namespace tilewright::carcassonne::abbey {

inline constexpr std::string_view moduleKey = "abbey-and-mayor";

enum class WagonMoves : std::uint8_t { Nearby, Connected };

constexpr auto wordsFor(WagonMoves) {
    return std::to_array<Word>({{"nearby", "on its tile or the eight around"}, {"connected", "that is connected"}});
}

inline constexpr auto abbey = switchOption(moduleKey, "abbey", "Abbey", true);
inline constexpr auto mayor = switchOption(moduleKey, "mayor", "Mayor", true);
inline constexpr auto wagon = switchOption(moduleKey, "wagon", "Wagon", true);
inline constexpr auto barn = switchOption(moduleKey, "barn", "Barn", true);
inline constexpr auto wagonMoves =
    choiceOption(moduleKey, "wagon_moves", "A wagon moves to a feature", WagonMoves::Nearby);
inline constexpr auto sharedBarns =
    switchOption(moduleKey, "shared_barns", "A barn may go in a field that has one", false);

void installWagons(const Options& chosen, Rulebook& book);
void installBarns(const Options& chosen, Rulebook& book);

RuleModule rules();

} // namespace tilewright::carcassonne::abbey
