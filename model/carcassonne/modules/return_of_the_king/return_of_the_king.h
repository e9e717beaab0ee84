#pragma once

#include "model/carcassonne/modules/modules.h"

namespace tilewright::carcassonne::king {

inline constexpr std::string_view moduleKey = "return-of-the-king";

enum class QuestFallback : std::uint8_t { Line, Adjacent };

constexpr auto wordsFor(QuestFallback) {
    return std::to_array<Word>({{"line", "in the last one's row or column"}, {"adjacent", "next to the last one"}});
}

enum class Osgiliath : std::uint8_t { River, Shuffled };

constexpr auto wordsFor(Osgiliath) {
    return std::to_array<Word>({{"river", "with the river tiles"}, {"shuffled", "with the land tiles"}});
}

enum class Dunharrow : std::uint8_t { Kept, SetAside };

constexpr auto wordsFor(Dunharrow) {
    return std::to_array<Word>({{"kept", "kept"}, {"set-aside", "set aside"}});
}

inline constexpr auto questFallback =
    choiceOption(moduleKey, "quest_fallback", "A quest tile that cannot follow the arrow goes", QuestFallback::Line);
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

/// Whether the halves of a pair reserve a cell and make Barad Dur.
bool playsPairs(const Scenario& scenario);

/// Whether a pair is in the game and can become Barad Dur.
bool hasBaradDur(const InPlay& game);
/// Whether a companion's second dragon has a Mount Doom to fly to.
bool callsTwoDragons(const InPlay& game);

void installBaradDur(Rulebook& book);
void installMarks(const Scenario& scenario, Rulebook& book);

RuleText explain(const InPlay& game);
Text explainMark(const InPlay& game, Mark mark, const Text& usual);
void explainTile(const InPlay& game, const Tile& tile, std::vector<RuleText::Passage>& passages);

void checkHalf(const TileReport& report);
void checkSet(const Subject& subject, Problems<Scenario>& problems);
/// Looks for legal play that leaves the second half of a pair no place.
void checkBlockedPairs(const Subject& subject, Problems<Scenario>& problems, Budget& budget);

RuleModule rules();

} // namespace tilewright::carcassonne::king
