#include "model/catan/modules/fishermen/fishermen.h"
#include "model/catan/modules/in_play.h"

#include <algorithm>

namespace tilewright::catan::fishermen {

void explain(const Scenario& scenario, const Contents& /*contents*/, RuleText& text) {
    const Options& chosen = scenario.options;
    const bool fishingHexes = hasFishingHexes(scenario);
    const bool grounds = hasFishingGrounds(scenario);
    const bool pirate = hasPirate(scenario);
    const bool hasSecondLake = std::ranges::any_of(hexesNeeded(scenario), [](const Hex& hex) {
        return hex.terrain == Terrain::Lake && hex.lake == LakeKind::Second;
    });
    text.prepare({when(fishingHexes || grounds, Text("Put the numbered fishing markers in the water, as on the map.")),
                  Text("Mix the fish tokens face down: {} worth one fish, {} worth two and {} worth three.",
                       chosen[oneFishTokens], chosen[twoFishTokens], chosen[threeFishTokens]),
                  when(chosen[oldBoot], Text("Mix in the old boot."))});
    text.stage = Stage::First;
    text.say(
        "Fishing",
        {when(fishingHexes, Text("A sea hex with a fishing marker pays the buildings on its corners when that "
                                 "number is rolled.")),
         when(grounds,
              Text("A fishing ground pays the corner that it lies at, and the next one along the coast each way, "
                   "when its number is rolled.")),
         when(hasTerrain(scenario, Terrain::Lake),
              Text(hasSecondLake ? "A lake pays its corners on the numbers that it shows."
                                 : "The lake pays its corners on 2, 3, 11 and 12.")),
         Text(volcano::hasTowns(scenario) ? "A building draws one fish token for each card that a hex would pay it."
                                          : "A settlement draws one fish token, and a larger building two."),
         Text("If there are too few for everyone, "
              "nobody draws. You may hold {}. They are no part of your hand, and cannot be traded or stolen.",
              Text::counted(chosen[tokenLimit], "{} token", "{} tokens"))});
    text.stage = Stage::Second;
    text.say("Spending fish",
             {Text("In your turn, pay for any favours in the table of costs, one at a time. You get no change. Spent "
                   "tokens are mixed again when the supply runs out.")});
    text.say("The old boot",
             {when(chosen[oldBoot], Text("Show it as soon as you draw it. Its holder needs 1 more point to win. In "
                                         "your turn you may pass it to a player with at least as many points."))});
    const auto offer = [&](const char* name, const Option<int>& price, const char* effect) {
        text.rows.push_back({Text(name), Text("{} fish", chosen[price]), Text(effect)});
    };
    if (hasRobber(scenario)) {
        offer(pirate ? "Banish the robber or pirate" : "Banish the robber", robberPrice, "He leaves the board");
    } else if (pirate) {
        offer("Banish the pirate", robberPrice, "He leaves the board");
    }
    offer("Theft", stealPrice, "A random card from any player");
    offer("A resource", resourcePrice, "Any one from the bank");
    offer(hasShips(scenario) ? "A road or ship" : "A road", roadPrice, "Built at once");
    if (scenario.uses(Module::CitiesAndKnights)) {
        offer("A progress card", cardPrice, "From the pile of your choice");
    } else if (hasDevelopmentCards(scenario)) {
        offer("A development card", cardPrice, "From the top of the pile");
    }
}

} // namespace tilewright::catan::fishermen
