#pragma once

#include "model/carcassonne/modules/modules.h"
#include "model/carcassonne/preparation.h"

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

/// It joins the land tiles once a volcano is laid.
inline constexpr Stack dragonStack{
    {"dragon", "the dragon tiles"}, landStack.rank, "{} shows the dragon, and stays out until a volcano is laid"};

void installFairy(const Options& chosen, Rulebook& book);
RuleText explain(const InPlay& game);
Text explainMark(const InPlay& game, Mark mark, const Text& usual);
void explainStacks(const Preparation& preparation, Stacking& stacking);

RuleModule rules();

} // namespace tilewright::carcassonne::princess
