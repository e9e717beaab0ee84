#include "model/carcassonne/modules/return_of_the_king.h"

#include "model/carcassonne/mark_facts.h"
#include "model/carcassonne/play/rules.h"

#include <algorithm>

namespace tilewright::carcassonne::king {
namespace {

bool plays(const Options& chosen, Mark mark) {
    return (mark != Mark::Palantir || chosen[palantir]) && (mark != Mark::Contested || chosen[tokens]) &&
           (mark != Mark::PathsOfTheDead || chosen[paths]);
}

void replaceLakes(Preparation& preparation, const PreparedTile& haven) {
    int havens = haven.count;
    for (auto lake = preparation.tiles.rbegin(); lake != preparation.tiles.rend() && havens > 0; ++lake) {
        if (lake->count == 0 || !carries(*lake->tile, Mark::Lake) || preparation.isLaidOut(lake->tile->id)) {
            continue;
        }
        const int replaced = std::min(havens, lake->count);
        havens -= replaced;
        lake->count -= replaced;
        if (lake->count == 0) {
            lake->setAside(Text("{} ends the river in its place", *haven.tile));
        }
    }
}

void prepareRiverTile(const Scenario& scenario, Preparation& preparation, PreparedTile& each) {
    const bool fishermen = scenario.uses(Module::Fishermen);
    if (!fishermen && !scenario.uses(Module::River) && !scenario.uses(Module::River2)) {
        each.setAside(Text("it needs {}, {} or {}", Module::River, Module::River2, Module::Fishermen));
    } else if (!fishermen && carries(*each.tile, Mark::Haven) && isRiver(each.stack)) {
        each.stack = Stack::RiverEnd;
        replaceLakes(preparation, each);
    } else if (fishermen || scenario.options[osgiliath] == Osgiliath::Shuffled) {
        each.stack = Stack::Land;
    }
}

void prepareTiles(const Scenario& scenario, Preparation& preparation) {
    const bool mountains = scenario.uses(Module::Mountains);
    for (PreparedTile& each : preparation.tiles) {
        const Tile& tile = *each.tile;
        if (!mountains && carries(tile, Mark::MountainPass)) {
            each.setAside(Text("it needs {}", Module::Mountains));
        } else if (!mountains && carries(tile, Mark::Cliff) && scenario.options[dunharrow] == Dunharrow::SetAside) {
            each.setAside(Text("the scenario leaves cliffs out without {}", Module::Mountains));
        } else if (carries(tile, Mark::Haven) || (carries(tile, Mark::Contested) && riverSidesOf(tile) > 0)) {
            prepareRiverTile(scenario, preparation, each);
        }
    }
}

void install(const Scenario& scenario, Rules& rules) {
    // The pair's cell is settled first, since an arrow asks which cells take the tile.
    if (playsPairs(scenario)) {
        installBaradDur(rules);
    }
    if (playsQuests(scenario)) {
        installQuests(rules);
    }
    installEffects(scenario, rules);
}

} // namespace

bool playsQuests(const Scenario& scenario) {
    return scenario.uses(Module::ReturnOfTheKing) && scenario.options[quests];
}

bool playsPairs(const Scenario& scenario) {
    return scenario.uses(Module::ReturnOfTheKing) && scenario.options[baradDur];
}

int pairsInPlay(const Preparation& preparation) {
    int halves = 0;
    for (const PreparedTile& each : preparation.tiles) {
        halves += each.tile->pair ? each.count : 0;
    }
    return (halves + 1) / 2;
}

RuleModule rules() {
    return {
        .facts = {.word = {moduleKey, "The Return of the King"},
                  .summary = "Quest tiles follow each other's arrows across Middle-earth, under the Eye of Sauron.",
                  .credit = "The Return of the King is a fan expansion by meepleater of Carcassonne Central, "
                            "for personal use only.",
                  .options = {&questFallback, &osgiliath, &dunharrow, &quests, &palantir, &tokens, &paths, &baradDur}},
        .plays = plays,
        .prepare = prepareTiles,
        .install = install};
}

} // namespace tilewright::carcassonne::king
