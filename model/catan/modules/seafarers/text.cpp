#include "model/catan/modules/in_play.h"
#include "model/catan/modules/seafarers/seafarers.h"

#include <algorithm>

namespace tilewright::catan::seafarers {
namespace {

Text islandBonusText(const std::vector<int>& bonus) {
    std::vector<Text> amounts;
    std::ranges::transform(bonus, std::back_inserter(amounts), pointCount);
    const Text reward =
        bonus.size() == 1 ? amounts.front() : Text("{}, island by island; the last repeats", Text::list(amounts));
    return when(!bonus.empty(), Text("Your first settlement on each island where you did not start earns {}. It does "
                                     "not matter who else is there.",
                                     reward));
}

Text pirateStartText(const Scenario& scenario) {
    if (!inAnySetUp(scenario, [](const Scenario& plain) { return plain.pirate.has_value(); })) {
        return Text("The pirate starts beside the board.");
    }
    return Text(inAnySetUp(scenario, [](const Scenario& plain) { return !plain.pirate; })
                    ? "Put the pirate where the map shows him, or else beside the board."
                    : "Put the pirate where the map shows him.");
}

Text pirateText(const Scenario& scenario) {
    if (!hasShips(scenario)) {
        return Text("On a 7 you may move the pirate to a sea hex, and do nothing else.");
    }
    return sentences({hasRobber(scenario) ? Text("Instead of the robber you may move the pirate to a sea "
                                                 "hex, and steal from a player with a ship on its edges.")
                                          : Text("On a 7 you may move the pirate to a sea hex, and steal "
                                                 "from a player with a ship on its edges instead."),
                      Text("No ship may be built on those edges, or moved to or from them."),
                      Text("He may also go to the frame, where he robs and stops nobody.")});
}

} // namespace

void explain(const Scenario& scenario, const Contents& contents, RuleText& text) {
    const bool ships = hasShips(scenario);
    text.prepare({when(hasPirate(scenario), pirateStartText(scenario))});
    text.stage = Stage::Second;
    text.say(
        "Ships",
        {when(ships, Text("A ship goes on a free edge of a sea hex, joined to your own ship or building. Ships lead "
                          "to new settlements as roads do{}, but a road and a ship join only at a building of yours.",
                          when(contents.longestRoute.points > 0, Text(", and count for the longest road"))))});
    text.say(
        "Moving a ship",
        {when(ships,
              Text("Once a turn you may move a ship from the open end of a line to any edge where you could build one. "
                   "It may not be one that you built this turn. A line that joins two of your buildings is closed, and "
                   "none of its ships moves. A ring that joins no two is open at every ship, or where it has a "
                   "building, at the two beside that."))});
    text.stage = Stage::First;
    text.say("The pirate", {when(hasPirate(scenario), pirateText(scenario))});
    text.stage = Stage::Second;
    if (!scenario.islandBonus.empty()) {
        text.say("New islands", {islandBonusText(scenario.islandBonus)});
        text.remind("New islands", {islandBonusText(scenario.islandBonus)});
    }
    if (ships) {
        text.rows.push_back({Text("Ship"), contents.inWords(contents.pieces[contents.pieces.at("ship")].price),
                             Text("A road at sea; move one a turn")});
    }
}

} // namespace tilewright::catan::seafarers
