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

Text pennantRule() {
    return Text("Whoever places a tile with circles in its cities must put the pennant token in one of them, where it "
                "counts as a printed pennant.");
}

void explainKingsTiles(RuleText& text, const InPlay& game) {
    text.say("The Palantir",
             {when(game.plays(Mark::Palantir),
                   Text("As soon as it is placed, before any follower or scoring, all followers on the eight tiles "
                        "round it leave the table, wherever they stand.† Clockwise, ending with you, each player who "
                        "lost any puts one of them on any unclaimed, unfinished feature, even one that it came from. "
                        "The rest go back to their owners."))});
    text.say("Token circles",
             {when(game.plays(Mark::Contested),
                   sentences({pennantRule(), when(game.hasPiece("cathar"),
                                                  Text("The other city takes the Cathar token, and is besieged."))}))});
    text.say("On the river", {kingsRiver(game)});
    text.stage = Stage::Second;
    text.say("Cliffs", {when(game.plays(Mark::Cliff), Text("A cliff cuts its field in two."))});
    if (game.plays(Mark::PathsOfTheDead)) {
        text.say(
            "The Paths of the Dead",
            {Text("When you place a tile with an entrance, your follower may claim the Paths, if nobody holds them: "
                  "all entrances together take one follower."),
             safetyOf(game)});
        text.stage = Stage::End;
        text.say("The follower on the Paths", {Text("It is one farmer in each separate field that has an entrance, so "
                                                    "two entrances in one field count once.")});
    }
}

void explainBaradDur(RuleText& text, const InPlay& game) {
    text.stage = Stage::First;
    text.say("Barad Dur",
             {Text("Its two halves each have three sides of black wall and one open side. Place the first with that "
                   "side facing an empty space, which nothing else may then use. The second must go there, open side "
                   "to open side; if it cannot, set it aside and free the space.† "
                   "A black wall fits any neighbour, and ends its road or city.†")});
    text.stage = Stage::Second;
    text.say("Entering the tower", {Text("The whole Barad Dur has three sections, each with its sign: road, city and "
                                         "cloister. In any turn you may put a follower in one, instead of placing or "
                                         "moving any other figure. You may have one in each section.† It scores "
                                         "nothing,† and you cannot move it or take it back."),
                                    safetyOf(game)});
    text.inTurn(Moment::AfterAction, {Text("Instead, you may put a follower in a section of the whole Barad Dur.")});
}

void explainEye(RuleText& text, const InPlay& game) {
    text.prepare({Text(game.piece("eye").common > 1 ? "Keep an Eye beside the table for each pair, until that is whole."
                                                    : "Keep the Eye beside the table until Barad Dur is whole.")});
    text.stage = Stage::First;
    text.say(
        "The Eye",
        {Text(
            "Once Barad Dur is whole, put the Eye beside its three sections. From then on each quest tile that is "
            "drawn moves the Eye, before the tile is placed or set aside:† "
            "to the road section, the city, the cloister, and round again. Clockwise from the player in turn, everyone "
            "with a follower in that section may move one of their followers from a feature of that kind to "
            "another that is unfinished and unclaimed. That is never one in Barad Dur. The turn then goes on as "
            "usual.")});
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

/// Those that are set aside too. Empty if there are none.
Text tilesWith(const InPlay& game, Mark mark) {
    std::vector<Text> names;
    for (const PreparedTile& each : game.preparation.tiles) {
        if (carries(*each.tile, mark)) {
            names.emplace_back("{}", *each.tile);
        }
    }
    return names.empty() ? Text() : Text::list(names);
}

/// What the tiles would do with the expansions that are not in play.
void explainOtherExpansions(RuleText& text, const InPlay& game) {
    const auto on = [&](Mark mark, const char* sentence) {
        const Text tiles = tilesWith(game, mark);
        return when(!tiles.empty(), Text(sentence, tiles));
    };
    const Text refuges = alternatives({when(game.plays(Mark::PathsOfTheDead), Text("on the Paths of the Dead")),
                                       when(hasBaradDur(game), Text("in Barad Dur"))});
    const auto spares = [&](const char* sentence) { return when(!refuges.empty(), Text(sentence, refuges)); };
    const auto without = [&](EnumSet<Module> modules, const char* title, std::initializer_list<Text> body) {
        if ((modules & game.scenario.modulesInUse()).empty()) {
            text.say(title, body);
        }
    };
    const bool hasCircles = game.scenario.options[tokens] && !tilesWith(game, Mark::Contested).empty();
    text.stage = Stage::WithOthers;
    without({Module::River, Module::River2, Module::Fishermen}, "The River, or The River II",
            {on(Mark::Haven, "End the river with {}, in place of the lake."),
             on(Mark::Contested, game.scenario.options[osgiliath] == Osgiliath::Shuffled
                                     ? "Shuffle {} in with the land tiles."
                                     : "Shuffle {} in with the river, where it follows no arrow.†"),
             when(hasCircles && !game.plays(Mark::Contested), pennantRule())});
    without({Module::Fishermen}, "Fishermen\vcarcassonne",
            {on(Mark::Haven, "Shuffle {} in with the land tiles, with or without a river."),
             on(Mark::Contested, "So too {}.")});
    without({Module::Siege}, "Siege, or The Cathars",
            {when(hasCircles, on(Mark::Contested,
                                 "On {}, the city without the pennant must take the Cathar token, and is besieged."))});
    without({Module::AbbeyAndMayor}, "Abbey & Mayor",
            {when(hasCircles, Text("The pennant token adds to a mayor's strength."))});
    without({Module::Mountains}, "Mountains",
            {on(Mark::MountainPass, "Only with these do you use {}."),
             when(game.plays(Mark::Cliff), on(Mark::Cliff, "Without them you may leave out {} too."))});
    without({Module::Tower}, "The Tower",
            {on(Mark::MountainPass, "Each block on {} counts as two."), spares("No tower captures a follower {}.")});
    without({Module::PrincessAndDragon}, "The Princess & the Dragon",
            {on(Mark::MountDoom, "The volcano of {} is a usual one."), spares("The dragon eats no follower {}.")});
    without({Module::DualDragon, Module::DragonRiders}, "Dual Dragon, or Dragon Riders and Slayers",
            {on(Mark::MountDoom, "Both dragons fly to {}, wherever they are.")});
    without({Module::Catapult}, "The Catapult", {spares("It removes no follower {}.")});
    without({Module::LordOfTheManor}, "Lord of the Manor", {on(Mark::Manor, "The castle of {} is a manor.")});
    without({Module::ApothecariesAndTithes}, "Apothecaries and Tithes",
            {on(Mark::Apothecary, "The apothecary of {} is a usual one, and the herb token is for it.†")});
    without({}, "The first two parts of The Lord of the Rings",
            {when(playsQuests(game.scenario),
                  Text("They mix with this one, and their quest tiles follow the same arrows.†"))});
}

} // namespace

RuleText explain(const InPlay& game) {
    const bool questTiles = game.anyTile([](const PreparedTile& each) { return each.tile->quest.has_value(); });
    RuleText text{.stage = Stage::First};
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
        text.stage = Stage::First;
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
    explainOtherExpansions(text, game);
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
            passages.push_back({Text("half of Barad Dur"), halvesOfBaradDur(game) > 2
                                                               ? Text("Its open side must meet “{}”.", *other->tile)
                                                               : Text("Its open side must meet the other half.")});
        }
    }
}

} // namespace tilewright::carcassonne::king
