#include "model/carcassonne/modules/arrows_and_pairs/arrows_and_pairs.h"
#include "model/carcassonne/modules/in_play.h"

#include <algorithm>
#include <map>

namespace tilewright::carcassonne::arrows {
namespace {

bool playsArrowsIn(const InPlay& game) {
    return moduleOfArrows(game.scenario) == Module::ArrowsAndPairs &&
           game.anyTile([](const PreparedTile& each) { return each.tile->quest.has_value(); });
}

bool hasWalls(const NamedPair& pair) {
    return std::ranges::any_of(every<Side>, [&](Side side) {
        return kindOn(*pair.half, side) == FeatureKind::Wall || kindOn(*pair.other, side) == FeatureKind::Wall;
    });
}

void explainPairs(RuleText& text, const std::vector<NamedPair>& pairs) {
    text.say("Pairs",
             {Text("The two halves of a pair each have one open side. Place the first with that side facing an empty "
                   "space, which nothing else may then use. The second must go there, open side to open side; if it "
                   "cannot, set it aside and free the space. No field crosses the seam."),
              when(std::ranges::any_of(pairs, hasWalls),
                   Text("A wall along a whole side fits any neighbour, and ends its road or city."))});
    text.inTurn(Moment::AfterMain,
                {Text("The first half of a pair keeps the space at its open side, and the second must go there.")});
    for (const auto& [name, half, other] : pairs) {
        text.passages.push_back(
            {name, sentences({Text("Its halves are “{}” and “{}”.", *half, *other), Text::own(half->ownPair->text)}),
             text.stage});
    }
}

} // namespace

std::vector<NamedPair> ownPairsIn(const InPlay& game) {
    std::vector<NamedPair> pairs;
    std::map<TileId, const Tile*> earlier;
    for (const PreparedTile& each : game.preparation.tiles) {
        const Tile& tile = *each.tile;
        if (each.count == 0 || !isHalfOfOwnPair(tile) || !game.scenario.uses(Module::ArrowsAndPairs)) {
            continue;
        }
        if (const auto first = earlier.find(*tile.pair); first != earlier.end()) {
            pairs.push_back({nameOfPair(*first->second, tile), first->second, &tile});
        }
        earlier.emplace(tile.id, &tile);
    }
    return pairs;
}

void explainQuests(RuleText& text, QuestFallback chosen) {
    const Text fallback = chosen == QuestFallback::Line
                              ? Text("anywhere in the row or column of the previous quest tile")
                              : Text("on one of the four spaces next to the previous quest tile");
    text.say("Quest arrows",
             {Text("A tile with an arrow is a quest tile. The first goes wherever it fits. Each later one must lie in "
                   "the straight line that the previous quest tile's arrow points along, at any distance. Turn it as "
                   "you like; its arrow turns with it, and shows the way for the next.")});
    text.say("If the arrow cannot be followed",
             {Text("Place the tile {} instead. If it fits nowhere there either, set it aside and draw another; the "
                   "same arrow still counts.",
                   fallback)});
    text.inTurn(
        Moment::AfterMain,
        {Text("A quest tile must lie along the last arrow; failing that, {}; or else it is set aside.", fallback)});
}

Text questsOnTheRiver(const InPlay& game) {
    return when(game.anyTile([](const PreparedTile& each) { return each.stack.isEarly() && each.tile->quest; }),
                Text("A quest tile from the river's stack obeys only the river, and its arrow then counts."));
}

RuleText::Passage questTilePassage() {
    return {Text("quest tile"), Text("It follows the last arrow, and its own leads the next.")};
}

RuleText explain(const InPlay& game) {
    RuleText text{.stage = Stage::First};
    if (playsArrowsIn(game)) {
        explainQuests(text, game.scenario.options[questFallback]);
        text.say("On the river", {questsOnTheRiver(game)});
    }
    if (const std::vector<NamedPair> pairs = ownPairsIn(game); !pairs.empty()) {
        explainPairs(text, pairs);
    }
    return text;
}

void explainTile(const InPlay& game, const Tile& tile, std::vector<RuleText::Passage>& passages) {
    if (tile.quest && moduleOfArrows(game.scenario) == Module::ArrowsAndPairs) {
        passages.push_back(questTilePassage());
    }
    if (!isHalfOfOwnPair(tile)) {
        return;
    }
    const std::vector<PreparedTile>& tiles = game.preparation.tiles;
    const auto other =
        std::ranges::find_if(tiles, [&](const PreparedTile& each) { return each.tile->id == tile.pair; });
    if (other != tiles.end()) {
        passages.push_back(
            {Text("half of “{}”", nameOfPair(tile, *other->tile)), Text("Its open side must meet the other half.")});
    }
}

} // namespace tilewright::carcassonne::arrows
