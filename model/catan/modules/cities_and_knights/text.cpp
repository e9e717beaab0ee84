#include "model/catan/modules/cities_and_knights/cities_and_knights.h"
#include "model/catan/modules/in_play.h"

namespace tilewright::catan::cities_and_knights {
namespace {

void explainCornerKnights(RuleText& text, const Scenario& scenario, const Contents& contents) {
    const bool knights = hasCornerKnights(scenario);
    const bool walls = hasCityWalls(scenario);
    text.prepare({!knights ? Text("Put the barbarian ship at the start of its track.")
                           : Text("Put the barbarian ship at the start of its track, and {} beside it.",
                                  Text::counted(scenario.options[defenderCards], "{} Defender of Catan card",
                                                "{} Defender of Catan cards"))});
    text.say(
        "Knights",
        {when(knights,
              Text("A knight goes on a free corner of your roads, inactive and with strength 1, and blocks rivals as a "
                   "building does. Promote it once a turn at most; strength 3 needs the fortress. A knight that was "
                   "active when your turn began may act once, and is then inactive: it moves along your roads to a "
                   "free corner, drives a weaker knight off along its owner's roads, or moves the robber from a hex "
                   "beside it."))});
    const Text losers("the players with a city that {}",
                      Text(volcano::hasCapitals(scenario) ? "has no tower" : "is no metropolis"));
    const Text wall = when(walls, Text(", and lose its wall"));
    text.say(
        "The barbarian ship",
        {Text("Each ship on the event die brings it a step nearer, and on the seventh it lands."),
         knights
             ? Text("Its strength is the number of cities. If all active knights together are as strong, the player "
                    "who gave most takes "
                    "a Defender card, worth 1 point; tied players draw a progress card each instead. Otherwise, of {}, "
                    "those who gave least each see one reduced{}. Then all knights are inactive and the ship starts "
                    "again.",
                    losers, wall)
             : Text("Then {} each see one reduced{}, and the ship starts again.", losers, wall),
         Text("The robber does not move before the first landing."),
         when(knights, Text("The best defender still scores when the cards have run out.")),
         Text("If you have no settlement to replace a lost city, lay it on its side: it counts as a settlement, and "
              "must be rebuilt before any other.")});
    if (walls) {
        text.say("Walls", {Text("Each city may have one wall, which raises your hand limit by 2.")});
        text.rows.push_back(
            {Text("City wall"), contents.inWords(contents.pieces[PieceId::Wall].price), Text("Hand limit +2")});
    }
    if (knights) {
        text.rows.push_back({Text("Knight, or a promotion"),
                             contents.inWords(contents.pieces[contents.pieces.at("knight")].price),
                             Text("Strength +1")});
        text.rows.push_back({Text("Activate a knight"), contents.inWords(contents.priceOf("activation")),
                             Text("It defends, and may act next turn")});
    }
}

} // namespace

void explain(const Scenario& scenario, const Contents& contents, RuleText& text) {
    const Options& chosen = scenario.options;
    const bool districts = scenario.uses(Module::Districts);
    const bool capitals = volcano::hasCapitals(scenario);
    text.prepare({Text("Add {} each of paper, cloth and coin to the bank. Shuffle the three piles of progress cards, "
                       "and give each player a chart of city improvements.",
                       cardCount(chosen[commodities]))});
    text.stage = Stage::First;
    text.say("Commodities",
             {Text("On forest, pasture and mountains the second card of a city is a commodity: paper, cloth or coin. "
                   "Commodities are traded, stolen and discarded like resources."),
              when(volcano::hasTowns(scenario), Text("In these rules a town counts as a city."))});
    text.stage = Stage::Second;
    text.say("City improvements",
             {Text("While you have a city you may climb three tracks of five levels: science with paper, trade with "
                   "cloth and politics with coin. A level costs as many cards as its number. At level 3, science gives "
                   "you a resource of your choice whenever a roll other than 7 pays you nothing; trade lets you give "
                   "the bank 2 like commodities for any card; and politics {}.",
                   Text(hasCornerKnights(scenario) || (districts && hasPiece(scenario, PieceKind::Wall))
                            ? "is the fortress"
                            : "gives nothing more"))});
    text.stage = Stage::First;
    text.say("Progress cards",
             {Text("Roll the event die with the other two, and settle it first. On a gate, each player with a level in "
                   "the track of that colour draws from its pile if the red die is at most their level plus 1. Play "
                   "any number in your turn, after the roll, and put them under their piles. Hold 4 at most. A card "
                   "that is a point is shown at once."),
              when(districts, Text("The ship on the event die does nothing.")), changedCardsText(scenario)});
    text.stage = Stage::Second;
    text.say("The metropolis",
             {when(!capitals, Text("The first player to reach level 4 of a track makes one city a metropolis, worth 2 "
                                   "more points. It passes to a rival who is first to level 5."))});
    text.rows.push_back({Text("City improvement"), Text("1 to 5 paper, cloth or coin"),
                         Text("Progress cards; a power at level 3; 2 points for the first at {}",
                              capitals ? chosen[volcano::capitalLevel] : usualTitleLevel)});
    text.inTurn(Moment::Opening, {Text("Settle the event die. A gate deals progress cards where the "
                                       "red die is at most the level plus 1."),
                                  when(!districts, Text("A ship brings the barbarians nearer."))});
    if (!districts) {
        explainCornerKnights(text, scenario, contents);
    }
}

} // namespace tilewright::catan::cities_and_knights
