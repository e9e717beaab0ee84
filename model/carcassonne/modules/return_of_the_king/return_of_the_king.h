#pragma once

#include "model/carcassonne/modules/arrows_and_pairs/arrows_and_pairs.h"

namespace tilewright::carcassonne::king {

inline constexpr std::string_view moduleKey = "return-of-the-king";

enum class Osgiliath : std::uint8_t { River, Shuffled };

constexpr auto wordsFor(Osgiliath) {
    return std::to_array<Word>({{"river", "with the river tiles"}, {"shuffled", "with the land tiles"}});
}

enum class Dunharrow : std::uint8_t { Kept, SetAside };

constexpr auto wordsFor(Dunharrow) {
    return std::to_array<Word>({{"kept", "kept"}, {"set-aside", "set aside"}});
}

inline constexpr auto questFallback = choiceOption(
    moduleKey, "quest_fallback", "A quest tile that cannot follow the arrow goes", arrows::QuestFallback::Line);
inline constexpr auto osgiliath =
    choiceOption(moduleKey, "osgiliath", "With a river, Osgiliath is drawn", Osgiliath::River);
inline constexpr auto dunharrow =
    choiceOption(moduleKey, "dunharrow", "Without Mountains, Dunharrow is", Dunharrow::Kept);
inline constexpr auto quests = switchOption(moduleKey, "quests", "Quest arrows", true);
inline constexpr auto palantir = switchOption(moduleKey, "palantir", "The Palantir", true);
inline constexpr auto tokens = switchOption(moduleKey, "tokens", "The pennant and Cathar tokens", true);
inline constexpr auto paths = switchOption(moduleKey, "paths_of_the_dead", "The Paths of the Dead", true);
inline constexpr auto baradDur = switchOption(moduleKey, "barad_dur", "Barad Dur and the Eye", true);

/// Whether quest arrows bind.
bool playsQuests(const Scenario& scenario);

/// Whether the halves of a pair that is not the designer's own reserve a cell and make Barad Dur.
bool playsPairs(const Scenario& scenario);

/// How many tiles in the game can become half of Barad Dur.
int halvesOfBaradDur(const InPlay& game);
bool hasBaradDur(const InPlay& game);
/// Whether a companion's second dragon has a Mount Doom to fly to.
bool callsTwoDragons(const InPlay& game);

void installBaradDur(Rulebook& book);
void installMarks(const Scenario& scenario, Rulebook& book);

RuleText explain(const InPlay& game);
Text explainMark(const InPlay& game, Mark mark, const Text& usual);
void explainTile(const InPlay& game, const Tile& tile, std::vector<RuleText::Passage>& passages);

void checkSet(const Subject& subject, Problems<Scenario>& problems);

RuleModule rules();

} // namespace tilewright::carcassonne::king
