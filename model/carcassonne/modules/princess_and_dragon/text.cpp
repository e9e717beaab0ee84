#include "model/carcassonne/modules/phrases.h"
#include "model/carcassonne/modules/princess_and_dragon/princess_and_dragon.h"

namespace tilewright::carcassonne::princess {
namespace {

void explainDragon(RuleText& text, const Options& chosen) {
    const DragonMoves moves = chosen[dragonMoves];
    text.say("The dragon",
             {Text("When a tile with a dragon is placed, the dragon takes six steps, {}. The player in turn moves it "
                   "one tile across or along, then the next player, and so on. It never returns to a tile in one "
                   "flight, and stops at a dead end. All figures on the tiles that it enters go home.",
                   moves),
              when(chosen[fairy], Text("It never enters the fairy's tile."))});
    text.inTurn(moves == DragonMoves::BeforeScoring ? Moment::AfterAction : Moment::Closing,
                {Text("After a dragon tile, take turns to move the dragon six steps.")});
}

void explainFairy(RuleText& text, const Options& chosen) {
    const bool byFollower = chosen[fairyStands] == FairyStands::ByFollower;
    text.say("The fairy",
             {byFollower ? Text("Instead of placing a figure, you may move the fairy beside one of your followers.")
                         : Text("Instead of placing a figure, you may move the fairy to a tile with a follower of "
                                "yours. She is then with every follower on that tile."),
              Text("You score 1 if she is with your follower when your turn begins, and 3 when that follower's feature "
                   "is scored, whoever wins it.")});
    text.inTurn(Moment::Opening, {Text("Score 1 if the fairy is with your follower.")});
    text.inTurn(Moment::AfterAction, {Text("Instead, you may move the fairy.")});
    addRow(text, true, "With the fairy", "3 more", "3 more");
}

} // namespace

RuleText explain(const InPlay& game) {
    const Options& chosen = game.scenario.options;
    RuleText text;
    text.prepare({when(game.hasPiece("dragon"), Text("The dragon waits beside the table.")),
                  when(chosen[fairy], Text("The fairy belongs to nobody, and starts off the table."))});
    text.say("Volcanoes", {when(game.plays(Mark::Volcano), Text("The dragon flies to each volcano as it is placed. No "
                                                                "follower may go on that tile in that turn."))});
    if (game.plays(Mark::Dragon)) {
        explainDragon(text, chosen);
    }
    if (chosen[fairy]) {
        explainFairy(text, chosen);
    }
    text.say("The princess",
             {when(game.plays(Mark::Princess),
                   Text("When you add her tile to a city that has followers, you {} send one of them home. If you do, "
                        "you place no figure that turn.",
                        Text(chosen[princessMust] ? "must" : "may")))});
    text.say("Magic portals", {when(game.plays(Mark::Portal),
                                    Text("When you place one, your follower may go to an unclaimed, unfinished feature "
                                         "on any tile."))});
    return text;
}

Text explainMark(const InPlay& game, Mark mark, const Text& usual) {
    const bool insists = mark == Mark::Princess && game.scenario.options[princessMust];
    return insists ? Text("The player must send one knight in this city home.") : usual;
}

void explainStacks(const Preparation& preparation, Stacking& stacking) {
    const int waiting = waitingIn(preparation, [](const Stack& stack) { return stack == dragonStack; });
    stacking.heldBack =
        when(waiting > 0,
             Text("Keep the {} with a dragon apart, and shuffle them in once a volcano is laid.", tileCount(waiting)));
}

} // namespace tilewright::carcassonne::princess
