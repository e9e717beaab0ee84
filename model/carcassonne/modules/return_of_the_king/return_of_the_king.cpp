#include "model/carcassonne/modules/return_of_the_king/return_of_the_king.h"

#include "model/carcassonne/mark_facts.h"
#include "model/carcassonne/modules/arrows_and_pairs/quests.h"
#include "model/carcassonne/modules/in_play.h"
#include "model/carcassonne/modules/river/river.h"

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
    } else if (!fishermen && carries(*each.tile, Mark::Haven) && each.stack.isEarly()) {
        each.stack = river::endStack;
        replaceLakes(preparation, each);
    } else if (fishermen || scenario.options[osgiliath] == Osgiliath::Shuffled) {
        each.stack = landStack;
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

void addPieces(const InPlay& game, Pieces& pieces) {
    // Only quest tiles move an Eye, and each pair has its own.
    const bool movesEyes =
        hasBaradDur(game) && game.anyTile([](const PreparedTile& each) { return each.tile->quest.has_value(); });
    const int halves = movesEyes ? halvesOfBaradDur(game) : 0;
    pieces.add({.key = "eye", .name = Text("Eye"), .look = {"eye-token", 1.5}, .common = halves - halves / 2});
    pieces.add({.key = "pennant",
                .name = Text("pennant"),
                .look = {"pennant-token", 1.4},
                .common = game.copiesWith(Mark::Contested)});
    const auto takesCathar = [](const Tile& tile) {
        const auto isContested = [](const Feature& feature) { return has(feature.marks, Mark::Contested); };
        return std::ranges::count_if(tile.features, isContested) > 1 ? 1 : 0;
    };
    const bool besieges = game.plays(Mark::Contested) && isActive(game.scenario, Mark::Besieged);
    pieces.add({.key = "cathar",
                .name = Text("Cathar"),
                .look = {"cathar-token", 1.4},
                .common = besieges ? game.sumOverTiles(takesCathar) : 0});
}

void install(const Scenario& scenario, Rulebook& book) {
    // The pair's cell is settled first, since an arrow asks which cells take the tile.
    if (playsPairs(scenario)) {
        installBaradDur(book);
    }
    if (playsQuests(scenario)) {
        book.parts.need<arrows::Quests>(scenario.options[questFallback], book);
    }
    installMarks(scenario, book);
}

void addTraits(const Scenario& scenario, const Tile& tile, std::vector<TileTrait>& traits) {
    if (tile.quest && arrows::moduleOfArrows(scenario) == Module::ReturnOfTheKing) {
        traits.push_back({Text("quest arrow"), playsQuests(scenario)});
    }
    if (isHalfOfBaradDur(tile)) {
        traits.push_back({Text("pairing"), playsPairs(scenario)});
    }
}

} // namespace

bool playsQuests(const Scenario& scenario) {
    return scenario.uses(Module::ReturnOfTheKing) && scenario.options[quests];
}

bool playsPairs(const Scenario& scenario) {
    return scenario.uses(Module::ReturnOfTheKing) && scenario.options[baradDur];
}

int halvesOfBaradDur(const InPlay& game) {
    const auto count = [](const Tile& tile) { return isHalfOfBaradDur(tile) ? 1 : 0; };
    return playsPairs(game.scenario) ? game.sumOverTiles(count) : 0;
}

bool hasBaradDur(const InPlay& game) {
    return halvesOfBaradDur(game) > 0;
}

bool callsTwoDragons(const InPlay& game) {
    return game.plays(Mark::MountDoom) &&
           (game.scenario.uses(Module::DualDragon) || game.scenario.uses(Module::DragonRiders));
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
        .addPieces = addPieces,
        .install = install,
        .explain = explain,
        .explainMark = explainMark,
        .explainTile = explainTile,
        .addTraits = addTraits,
        .check = checkSet};
}

} // namespace tilewright::carcassonne::king
