#include "model/carcassonne/mark_facts.h"
#include "model/carcassonne/modules/in_play.h"
#include "model/carcassonne/modules/return_of_the_king/return_of_the_king.h"
#include "model/carcassonne/modules/river/river.h"

#include <algorithm>

namespace tilewright::carcassonne::king {
namespace {

/// "The dragon and towers cannot touch it", naming only what is in the game.
Text safetyOf(const InPlay& game) {
    const Text dangers = alternatives({when(game.plays(Mark::Dragon), Text("the dragon")),
                                       when(game.plays(Mark::Tower), Text("a tower")),
                                       when(game.scenario.uses(Module::Catapult), Text("the catapult"))});
    return when(!dangers.empty(), Text("It cannot be taken by {}.", dangers));
}

Text kingsRiver(const InPlay& game) {
    const auto anyIn = [&](bool river, Mark mark) {
        return game.anyTile([&](const PreparedTile& each) {
            return each.stack.isEarly() == river && carries(*each.tile, mark) && riverSidesOf(*each.tile) > 0;
        });
    };
    const bool isLaidFirst = game.anyTile([](const PreparedTile& each) { return each.stack.isEarly(); });
    const bool haven = anyIn(true, Mark::Haven);
    Text stacks = when(haven, Text("A haven ends the river."));
    if (anyIn(true, Mark::Contested)) {
        stacks = Text(haven ? "A haven ends the river, and a river tile with token circles is drawn with the river."
                            : "A river tile with token circles is drawn with the river.");
    } else if (isLaidFirst && anyIn(false, Mark::Contested) && !game.scenario.uses(Module::Fishermen)) {
        stacks =
            Text(haven ? "A haven ends the river, but a river tile with token circles is drawn with the land tiles."
                       : "A river tile with token circles is drawn with the land tiles.");
    }
    return sentences({stacks, when(playsQuests(game.scenario), arrows::questsOnTheRiver(game))});
}

void explainKingsTiles(RuleText& text, const InPlay& game) {
    text.say("The Palantir",
             {when(game.plays(Mark::Palantir),
                   Text("As soon as it is placed, before any follower or scoring, all followers on the eight tiles "
                        "round it leave the table, wherever they stand. Clockwise, ending with you, each player who "
                        "lost any puts one of them on any unclaimed, unfinished feature. The rest go back to their "
                        "owners."))});
    text.say("Token circles",
             {when(game.plays(Mark::Contested),
                   sentences({Text("Whoever places a tile with circles in its cities must put the pennant token in one "
                                   "of them, where it counts as a printed pennant."),
                              when(game.hasPiece("cathar"),
                                   Text("The other city takes the Cathar token, and is besieged."))}))});
    text.say("On the river", {kingsRiver(game)});
    text.say("Cliffs", {when(game.plays(Mark::Cliff), Text("A cliff cuts its field in two."))});
    text.say("The Paths of the Dead",
             {when(game.plays(Mark::PathsOfTheDead),
                   sentences({Text("When you place a tile with an entrance, your follower may claim the Paths, if "
                                   "nobody holds them: all entrances together take one follower. At the end it is a "
                                   "farmer in each separate field that has an entrance."),
                              safetyOf(game)}))});
}

void explainBaradDur(RuleText& text, const InPlay& game) {
    text.say("Barad Dur",
             {Text("Its two halves each have one open side. Place the first with that side facing an empty cell, which "
                   "nothing else may then use. The second must go there, open side to open side; if it cannot, set it "
                   "aside and free the cell. A black wall fits any neighbour, and ends its road or city.")});
    text.say("Entering the tower",
             {Text("Once whole, it has three sections: road, city and cloister. In any turn you may put a follower in "
                   "one, instead of placing or moving any other figure. You may have one in each section. It scores "
                   "nothing, and you cannot move it or take it back."),
              safetyOf(game)});
    text.inTurn(Moment::AfterAction, {Text("Instead, you may put a follower in a section of the whole Barad Dur.")});
}

void explainEye(RuleText& text, const InPlay& game) {
    text.prepare({Text(game.piece("eye").common > 1 ? "Keep an Eye beside the table for each pair, until that is whole."
                                                    : "Keep the Eye beside the table until Barad Dur is whole.")});
    text.say("The Eye",
             {Text("From then on, each quest tile that is drawn moves the Eye, before the tile is placed or set aside: "
                   "to the road, the city, the cloister, and round again. Clockwise from the player in turn, everyone "
                   "with a follower in that section may move one of their followers from a feature of that kind to "
                   "another that is unfinished and unclaimed. The turn then goes on as usual.")});
    text.remind("The Eye", {Text("Each quest tile drawn moves it: road, city, cloister. Players in that section may "
                                 "move a follower between features of that kind.")});
}

Text effectOfMountDoom(const InPlay& game) {
    if (callsTwoDragons(game)) {
        return Text("Both dragons fly here.");
    }
    const bool anyIsCold = game.anyTile([](const PreparedTile& each) {
        return carries(*each.tile, Mark::MountDoom) && !carries(*each.tile, Mark::Volcano);
    });
    return when(game.plays(Mark::Volcano) && !anyIsCold, Text("It is a volcano."));
}

} // namespace

RuleText explain(const InPlay& game) {
    const bool questTiles = game.anyTile([](const PreparedTile& each) { return each.tile->quest.has_value(); });
    RuleText text;
    if (questTiles && playsQuests(game.scenario)) {
        arrows::explainQuests(text, game.scenario.options[questFallback]);
    } else if (questTiles) {
        text.say("Quest arrows", {Text("In this game they do not limit where a tile goes.")});
    }
    explainKingsTiles(text, game);
    if (hasBaradDur(game)) {
        explainBaradDur(text, game);
    }
    if (game.hasPiece("eye")) {
        explainEye(text, game);
    }
    if (halvesOfBaradDur(game) > 2) {
        const bool hasOthers = game.anyTile([](const PreparedTile& each) { return isHalfOfOwnPair(*each.tile); });
        const Text which(hasOthers ? "Every pair that shows a dark tower" : "Every pair of halves");
        text.say(
            "Several pairs",
            {game.hasPiece("eye")
                 ? Text(
                       "{} is played as Barad Dur is, with three sections and an Eye of its own. A "
                       "quest tile moves the Eye of each whole pair, and they act in the order that they became whole.",
                       which)
                 : Text("{} is played as Barad Dur is, with three sections of its own.", which)});
    }
    return text;
}

Text explainMark(const InPlay& game, Mark mark, const Text& usual) {
    switch (mark) {
    case Mark::MountDoom:
        return effectOfMountDoom(game);
    case Mark::MountainPass:
        return when(game.plays(Mark::Tower), Text("Each tower block on it counts as two."));
    case Mark::Haven:
        return when(game.anyTile([](const PreparedTile& each) {
            return each.stack == river::endStack && carries(*each.tile, Mark::Haven);
        }),
                    Text("It ends the river."));
    case Mark::Contested:
        return Text(game.hasPiece("cathar")
                        ? "The player gives one of the tile's marked cities a pennant, and another is "
                          "besieged."
                        : "The player gives one of the tile's marked cities a pennant.");
    default:
        return usual;
    }
}

void explainTile(const InPlay& game, const Tile& tile, std::vector<RuleText::Passage>& passages) {
    if (tile.quest && playsQuests(game.scenario)) {
        passages.push_back(arrows::questTilePassage());
    }
    if (isHalfOfBaradDur(tile) && playsPairs(game.scenario)) {
        const std::vector<PreparedTile>& tiles = game.preparation.tiles;
        const auto other =
            std::ranges::find_if(tiles, [&](const PreparedTile& each) { return each.tile->id == tile.pair; });
        if (other != tiles.end()) {
            passages.push_back({Text("half of Barad Dur"), Text("Its open side must meet “{}”.", *other->tile)});
        }
    }
}

} // namespace tilewright::carcassonne::king
