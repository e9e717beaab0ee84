#include "model/catan/dealt_places.h"
#include "model/catan/modules/in_play.h"
#include "model/catan/modules/texts.h"
#include "model/catan/own_terrains.h"
#include "model/catan/regions.h"
#include "model/catan/set_ups.h"

namespace tilewright::catan {
namespace {

/// "2 forest and 1 sea".
template <typename Thing, typename Name>
Text tallyOf(std::vector<Thing> things, const Name& nameOf) {
    std::vector<Text> items;
    while (!things.empty()) {
        const Thing thing = things.front();
        items.emplace_back("{} × {}", std::erase(things, thing), nameOf(thing));
    }
    return Text::list(items);
}

Text dealingOf(const Scenario& scenario, const Region& region) {
    const Pool& pool = region.pool;
    const Text harbours =
        when(!pool.harbours.empty(),
             Text("Deal these harbours: {}.", tallyOf(pool.harbours, [](Trade trade) { return Text("{}", trade); })));
    std::vector<Text> numbers;
    for (const Number number : pool.numbers) {
        numbers.emplace_back("{}", number);
    }
    if (region.fog) {
        return sentences(
            {Text("Leave the fog of {} empty.", Text::own(region.name)),
             Text("Shuffle these hexes into a face-down stack for it: {}.", tallyOf(pool.hexes, nameOfKind)),
             numbers.empty() ? Text("Put the number tokens that are left over face down beside it.")
                             : Text("Put these numbers face down beside it: {}.", Text::list(numbers)),
             harbours});
    }
    const bool needsLand =
        std::ranges::count(pool.hexes, Terrain::Sea, &HexKind::terrain) > 0 && PoolPlaces(scenario, region).dry > 0;
    const Text land(scenario.harbours.empty() ? ", with land wherever something stands at its edge"
                                              : ", with land wherever a harbour or piece needs it");
    return sentences(
        {Text("In {}, the map shows only an example of what a question mark stands beside.", Text::own(region.name)),
         when(!pool.hexes.empty(), Text("Shuffle these hexes and deal one to each such place{}: {}.",
                                        when(needsLand, land), tallyOf(pool.hexes, nameOfKind))),
         when(!pool.numbers.empty(), Text("Deal these numbers: {}.", Text::list(numbers))),
         when(pool.numbers.empty() && !pool.hexes.empty(), Text("Deal the numbers that the map shows there.")),
         when(!pool.numbers.empty() || !pool.hexes.empty(), partingText(scenario)), harbours});
}

Text namesOfRegions(const Scenario& scenario, StartRule rule) {
    std::vector<Text> names;
    for (const Shared<Region>& region : scenario.regions) {
        if (region->start == rule) {
            names.push_back(Text::own(region->name));
        }
    }
    return names.empty() ? Text() : alternatives(names);
}

Text fogOf(const Scenario& scenario) {
    std::vector<Text> rewards;
    for (const Shared<Region>& region : scenario.regions) {
        if (region->fog) {
            rewards.emplace_back("in {}, {}\vreward", Text::own(region->name), region->reward);
        }
    }
    return when(!rewards.empty(),
                Text("When a {} of yours reaches a corner of a fog space, fill the space with the top hex of "
                     "its stack, and give it a face-down number if it takes one. For each hex that you find you get at "
                     "once: {}. Nothing may be put or moved into the fog, and no starting building may touch it.",
                     routeName(scenario), Text::list(rewards)));
}

Text bonusesOf(const Scenario& scenario) {
    std::vector<Text> bonuses;
    for (const Shared<Region>& region : scenario.regions) {
        if (region->bonus != 0) {
            bonuses.emplace_back("{} in {}", pointCount(region->bonus), Text::own(region->name));
        }
    }
    return when(!bonuses.empty(),
                Text("The first settlement that you build touching a region's land scores a bonus, unless you started "
                     "there: {}. Every player can earn each once, and keeps it.",
                     Text::list(bonuses)));
}

Text barsOf(const Scenario& scenario) {
    Text all;
    for (const Shared<Region>& region : scenario.regions) {
        all = sentences(
            {all, when(!region->takesBuildings, Text("No building may touch land in {}.", Text::own(region->name))),
             when(!region->takesRobber && hasRobber(scenario),
                  Text("The robber may not be moved into {}.", Text::own(region->name))),
             when(!region->pays, Text("The hexes of {} pay nothing.", Text::own(region->name)))});
    }
    return all;
}

bool robberFollowsDeal(const Scenario& plain) {
    const DealtPlaces dealt(plain);
    const std::optional<Cell> drawn = robberStart(plain);
    return hasRobber(plain) &&
           ((drawn && dealt.hexes.contains(*drawn)) || (!plain.robber && dealt.terrains.contains(Terrain::Desert)));
}

Text robberTextOfMap(const Scenario& plain) {
    if (robberFollowsDeal(plain)) {
        return Text("Stand the robber where the deal leaves a desert: on the first, reading the map row by row, or "
                    "beside the board if there is none.");
    }
    return Text(robberStart(plain) ? "Stand the robber where the map shows him."
                                   : "The robber starts beside the board.");
}

} // namespace

Text robberStartText(const Scenario& scenario) {
    const Text first = robberTextOfMap(everySetUp(scenario).front());
    if (inAnySetUp(scenario, [&](const Scenario& plain) { return robberTextOfMap(plain) != first; })) {
        return Text("Stand the robber where your set-up map or the rules below it say, or else beside the board.");
    }
    return first;
}

Text partingText(const Scenario& scenario) {
    const bool volcanoes = std::ranges::count(hexesNeeded(scenario), Terrain::Volcano, &Hex::terrain) > 1;
    return sentences(
        {Text(hasTerrain(scenario, Terrain::Gold) ? "Swap tokens until no 6 or 8 is beside another, or on gold."
                                                  : "Swap tokens until no 6 or 8 is beside another."),
         when(volcanoes, Text("Every volcano must have a different number."))});
}

Text targetText(const Scenario& scenario) {
    const std::vector<Scenario> setUps = scenario.setUps.empty() ? std::vector<Scenario>() : everySetUp(scenario);
    const bool mainIsPlayed =
        setUps.empty() || std::ranges::count(setUps, scenario.victoryPoints, &Scenario::victoryPoints) > 0;
    const int usual = mainIsPlayed ? scenario.victoryPoints : setUps.back().victoryPoints;
    std::vector<Text> others;
    for (const Scenario& plain : setUps) {
        if (plain.victoryPoints != usual) {
            others.emplace_back("{} with {}\vplayers", plain.victoryPoints, nameOfPlayers(plain.players));
        }
    }
    return others.empty() ? pointCount(usual) : Text("{} ({})", pointCount(usual), Text::list(others));
}

void prepareRegions(RuleText& text, const Scenario& scenario) {
    std::vector<Text> targets;
    for (const Scenario& plain : scenario.setUps.empty() ? std::vector<Scenario>() : everySetUp(scenario)) {
        targets.emplace_back("{} with {}\vplayers", pointCount(plain.victoryPoints), nameOfPlayers(plain.players));
    }
    text.prepare({when(!targets.empty(), Text("Use the set-up map for your number of players; any rules below it "
                                              "replace those for regions here. Play to {}.",
                                              Text::list(targets)))});
    for (const Shared<Region>& region : scenario.regions) {
        text.prepare({when(!region->pool.empty(), dealingOf(scenario, *region))});
    }
}

Text startingRegionsText(const Scenario& scenario) {
    const Text only = namesOfRegions(scenario, StartRule::Only);
    const Text never = namesOfRegions(scenario, StartRule::Never);
    return sentences({when(!only.empty(), Text("Every starting building must touch land in {}.", only)),
                      when(!never.empty(), Text("No starting building may touch land in {}.", never))});
}

void explainMap(RuleText& text, const Scenario& scenario) {
    Text terrains;
    for (const Shared<OwnTerrain>& own : scenario.terrains) {
        terrains =
            sentences({terrains, own->playsAs == Terrain::Desert
                                     ? Text("{} is barren land: it pays nothing, and counts as desert.", own->title())
                                     : Text("{} counts as {} in every way.", own->title(), own->playsAs)});
    }
    text.say("New terrains", {terrains});

    text.say("Regions", {barsOf(scenario), bonusesOf(scenario)});
    text.say("Fog", {fogOf(scenario)});
}

Text regionsText(const Scenario& scenario) {
    Text all;
    for (const Shared<Region>& region : scenario.regions) {
        all = sentences({all, when(!region->pool.empty(), dealingOf(scenario, *region))});
    }
    return sentences({all, when(robberFollowsDeal(scenario), robberTextOfMap(scenario)), startingRegionsText(scenario),
                      barsOf(scenario), bonusesOf(scenario), fogOf(scenario)});
}

} // namespace tilewright::catan
