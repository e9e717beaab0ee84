#include "model/carcassonne/modules/companions/companions.h"

#include "model/carcassonne/mark_facts.h"
#include "model/carcassonne/modules/in_play.h"
#include "model/carcassonne/modules/princess_and_dragon/dragon.h"
#include "model/carcassonne/modules/return_of_the_king/return_of_the_king.h"
#include "model/carcassonne/play/referee.h"
#include "model/carcassonne/play/state.h"

namespace tilewright::carcassonne::companions {
namespace {

Text mountainsEffect(const InPlay& game) {
    if (!game.plays(Mark::MountainPass)) {
        return when(game.shows(Mark::Cliff), Text("Cliffs stay in the game."));
    }
    return Text(game.shows(Mark::Cliff) ? "Mountain passes and cliffs stay in the game."
                                        : "Mountain passes stay in the game.");
}

Text fishermenEffect(const InPlay& game) {
    const bool circles = game.scenario.uses(Module::ReturnOfTheKing) && game.anyTile([](const PreparedTile& each) {
        return carries(*each.tile, Mark::Contested) && riverSidesOf(*each.tile) > 0;
    });
    if (!game.plays(Mark::Haven)) {
        return when(circles, Text("River tiles with token circles are shuffled in with the land tiles."));
    }
    return Text(circles ? "Havens, and river tiles with token circles, are shuffled in with the land tiles."
                        : "Havens are shuffled in with the land tiles.");
}

Text manorEffect(const InPlay& game) {
    return when(game.plays(Mark::Manor), Text("A castle marked as a manor counts as one."));
}

Text apothecaryEffect(const InPlay& game) {
    return when(game.plays(Mark::Apothecary), Text("An apothecary on these tiles counts, and takes the herb token."));
}

Text dragonsEffect(const InPlay& game) {
    return when(king::callsTwoDragons(game), Text("When Mount Doom is placed, both dragons fly to it."));
}

Text catapultEffect(const InPlay& game) {
    const Text refuges = alternatives({when(game.plays(Mark::PathsOfTheDead), Text("on the Paths of the Dead")),
                                       when(king::hasBaradDur(game), Text("in Barad Dur"))});
    return when(!refuges.empty(), Text("It cannot hit a follower {}.", refuges));
}

template <Module module, Text (*effect)(const InPlay&)>
RuleModule companion(Word word, const char* summary) {
    const auto explain = [](const InPlay& game) {
        RuleText text;
        if (game.scenario.hasPackFor(module)) {
            text.say("With other expansions", {effect(game)});
            return text;
        }
        text.say("Bring its own rules", {Text("They are not repeated here."), effect(game)});
        text.prepare({Text("Set up {} by its own rules.", module)});
        return text;
    };
    return {.facts = {.word = word, .summary = summary}, .isCompanion = true, .explain = explain};
}

/// It flies to Mount Doom with the first, and does no more.
struct SecondDragon {
    SecondDragon(const princess::Dragon* first, Rulebook& book) {
        const auto at = book.plan.slot<std::optional<Cell>>();
        book.hooks.tileLaid.add([=](State& state) {
            if (state.newTileHas(Mark::MountDoom)) {
                state[at] = state.newTile().at;
                first->land(state, state.newTile().at);
            }
        });
        book.hooks.show.add([at, piece = book.pieces.at("dragon")](const State& state, Scene& scene) {
            if (state[at]) {
                scene.pieces.push_back({state.rules->pieces[piece].look, {.at = *state[at], .right = 6, .down = -8}});
            }
        });
        RefereeTables::Piece piece =
            princess::refereesDragon(book, at, [at](State& state, std::optional<Cell> to) { state[at] = to; });
        piece.key = "second-dragon";
        piece.name = Text("second dragon");
        book.referee.addPiece(std::move(piece));
    }
};

RuleModule withSecondDragon(RuleModule rules) {
    rules.needs = {Module::PrincessAndDragon};
    rules.install = [](const Scenario& scenario, Rulebook& book) {
        if (isActive(scenario, Mark::Volcano)) {
            book.parts.need<SecondDragon>(book.parts.find<princess::Dragon>(), book);
        }
    };
    return rules;
}

} // namespace

RuleModule mountains() {
    return companion<Module::Mountains, mountainsEffect>(
        {"mountains", "Mountains"},
        "Keeps mountain passes such as Cirith Ungol in play. Its own rules are not played here.");
}

RuleModule fishermen() {
    return companion<Module::Fishermen, fishermenEffect>(
        {"fishermen", "Fishermen\vcarcassonne"},
        "Shuffles the Grey Havens and Osgiliath in with the land tiles. Its own rules are not played here.");
}

RuleModule lordOfTheManor() {
    return companion<Module::LordOfTheManor, manorEffect>(
        {"lord-of-the-manor", "Lord of the Manor"},
        "Makes the castle of Minas Tirith a manor. Its own rules are not played here.");
}

RuleModule apothecaries() {
    RuleModule rules = companion<Module::ApothecariesAndTithes, apothecaryEffect>(
        {"apothecaries-and-tithes", "Apothecaries and Tithes"},
        "Brings the apothecary of the Houses of Healing and its herb. Its own rules are not played here.");
    rules.addPieces = [](const InPlay& game, Pieces& pieces) {
        pieces.add({.key = "herb",
                    .name = Text("herb"),
                    .look = {"herb-token", 1.4},
                    .common = game.copiesWith(Mark::Apothecary)});
    };
    rules.install = [](const Scenario&, Rulebook& book) { enterSupply(book, book.pieces.at("herb")); };
    return rules;
}

RuleModule dualDragon() {
    return withSecondDragon(companion<Module::DualDragon, dragonsEffect>(
        {"dual-dragon", "Dual Dragon"},
        "Both dragons fly to Mount Doom. The second dragon's own rules are not played here."));
}

RuleModule dragonRiders() {
    return withSecondDragon(companion<Module::DragonRiders, dragonsEffect>(
        {"dragon-riders", "Dragon Riders"},
        "Both dragons fly to Mount Doom. The riders' own rules are not played here."));
}

RuleModule catapult() {
    return companion<Module::Catapult, catapultEffect>(
        {"catapult", "The Catapult"},
        "A game of dexterity, which is not played here. It spares the Paths of the Dead and Barad Dur.");
}

} // namespace tilewright::carcassonne::companions
