#include "model/carcassonne/modules/arrows_and_pairs/arrows_and_pairs.h"

#include "model/carcassonne/modules/arrows_and_pairs/pairs.h"
#include "model/carcassonne/modules/arrows_and_pairs/quests.h"

namespace tilewright::carcassonne::arrows {
namespace {

void install(const Scenario& scenario, Rulebook& book) {
    // The pair's cell is settled first, since an arrow asks which cells take the tile.
    book.parts.need<Pairs>(book).admit(book, isHalfOfOwnPair, [](const Tile& half, const Tile& other) {
        return Look{.scale = 1.6, .emblem = half.ownPair->emblem, .initials = spokenWords(nameOfPair(half, other))};
    });
    if (moduleOfArrows(scenario) == Module::ArrowsAndPairs) {
        book.parts.need<Quests>(scenario.options[questFallback], book);
    }
}

void addTraits(const Scenario& scenario, const Tile& tile, std::vector<TileTrait>& traits) {
    const bool isOn = scenario.uses(Module::ArrowsAndPairs);
    if (tile.quest && moduleOfArrows(scenario) == Module::ArrowsAndPairs) {
        traits.push_back({Text("quest arrow"), isOn});
    }
    if (isHalfOfOwnPair(tile)) {
        traits.push_back({Text("pairing"), isOn});
    }
}

} // namespace

Module moduleOfArrows(const Scenario& scenario) {
    return scenario.uses(Module::ReturnOfTheKing) ? Module::ReturnOfTheKing : Module::ArrowsAndPairs;
}

Module moduleOfPair(const Tile& half) {
    return half.ownPair ? Module::ArrowsAndPairs : Module::ReturnOfTheKing;
}

RuleModule rules() {
    return {.facts = {.word = {moduleKey, "Arrows and Pairs"},
                      .summary = "An arrow shows where the next such tile goes, and the halves of your pairs join.",
                      .options = {&questFallback}},
            .install = install,
            .explain = explain,
            .explainTile = explainTile,
            .addTraits = addTraits,
            .checkTile = checkHalf,
            .checkDeep = checkBlockedPairs};
}

} // namespace tilewright::carcassonne::arrows
