#pragma once

#include "model/carcassonne/modules/modules.h"

namespace tilewright::carcassonne::princess {

inline constexpr std::string_view moduleKey = "princess-and-dragon";

enum class FairyStands : std::uint8_t { ByFollower, OnTile };

constexpr auto wordsFor(FairyStands) {
    return std::to_array<Word>({{"by-follower", "beside one follower"}, {"on-tile", "on a whole tile"}});
}

enum class DragonMoves : std::uint8_t { BeforeScoring, AfterScoring };

constexpr auto wordsFor(DragonMoves) {
    return std::to_array<Word>({{"before-scoring", "before scoring"}, {"after-scoring", "after scoring"}});
}

inline constexpr auto dragon = switchOption(moduleKey, "dragon", "Dragon and volcanoes", true);
inline constexpr auto fairy = switchOption(moduleKey, "fairy", "Fairy", true);
inline constexpr auto princess = switchOption(moduleKey, "princess", "Princess", true);
inline constexpr auto portals = switchOption(moduleKey, "portals", "Magic portals", true);
inline constexpr auto princessMust =
    switchOption(moduleKey, "princess_must", "The princess must send a knight home", false);
inline constexpr auto fairyStands =
    choiceOption(moduleKey, "fairy_stands", "The fairy stands", FairyStands::ByFollower);
inline constexpr auto dragonMoves =
    choiceOption(moduleKey, "dragon_moves", "The dragon moves", DragonMoves::BeforeScoring);

RuleModule rules();

} // namespace tilewright::carcassonne::princess
