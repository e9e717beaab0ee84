#pragma once

#include "model/carcassonne/modules/modules.h"

/// Quest arrows and pairs of tiles, with no story of their own. The Return of the King builds on both.
namespace tilewright::carcassonne::arrows {

inline constexpr std::string_view moduleKey = "arrows-and-pairs";

enum class QuestFallback : std::uint8_t { Line, Adjacent };

constexpr auto wordsFor(QuestFallback) {
    return std::to_array<Word>({{"line", "in the last one's row or column"}, {"adjacent", "next to the last one"}});
}

inline constexpr auto questFallback =
    choiceOption(moduleKey, "quest_fallback", "A quest tile that cannot follow the arrow goes", QuestFallback::Line);

/// Whose options and chapter the arrows follow. The Return of the King keeps its own while it is on.
Module moduleOfArrows(const Scenario& scenario);
Module moduleOfPair(const Tile& half);

struct NamedPair {
    Text name;
    const Tile* half;
    const Tile* other;
};

/// Each of the designer's pairs that is played in the game, once.
std::vector<NamedPair> ownPairsIn(const InPlay& game);

void explainQuests(RuleText& text, QuestFallback chosen);
/// Empty unless a quest tile is drawn with the river.
Text questsOnTheRiver(const InPlay& game);
RuleText::Passage questTilePassage();

RuleText explain(const InPlay& game);
void explainTile(const InPlay& game, const Tile& tile, std::vector<RuleText::Passage>& passages);

void checkHalf(const TileReport& report);
/// Looks for legal play that leaves the second half of a pair no place.
void checkBlockedPairs(const Subject& subject, Problems<Scenario>& problems, Budget& budget);

RuleModule rules();

} // namespace tilewright::carcassonne::arrows
