#include "model/carcassonne/modules/bridges_castles_bazaars/bridges_castles_bazaars.h"

#include "model/carcassonne/modules/bridges_castles_bazaars/bazaars.h"
#include "model/carcassonne/modules/phrases.h"

namespace tilewright::carcassonne::bridges {
namespace {

void addPieces(const InPlay& game, Pieces& pieces) {
    const auto stockIf = [&](const Option<bool>& option) {
        return game.scenario.options[option] ? Allotment({fullStock, fullStock, fullStock, fullStock, 2, 2, 2, 2})
                                             : Allotment();
    };
    pieces.add({.key = "bridge",
                .name = Text("bridge"),
                .look = {.motif = "wooden-bridge", .liesFlat = true},
                .role = Role::Model,
                .stock = stockIf(bridges),
                .plural = Text("bridges"),
                .worthInHand = 1});
    pieces.add({.key = "castle",
                .name = Text("castle"),
                .look = {"castle-token", 1.2},
                .role = Role::Model,
                .stock = stockIf(castles),
                .plural = Text("castles"),
                .worthInHand = 1});
}

void install(const Scenario& scenario, Rulebook& book) {
    const Options& chosen = scenario.options;
    if (chosen[bridges]) {
        installBridges(chosen, book);
    }
    if (chosen[castles]) {
        installCastles(book);
    }
    if (chosen[bazaars]) {
        book.parts.need<Bazaars>(chosen, book);
    }
}

RuleText explain(const InPlay& game) {
    const Options& chosen = game.scenario.options;
    RuleText text;
    text.prepare({when(chosen[bridges], Text("Give each player bridges: {}.", stockInWords(game, "bridge"))),
                  when(chosen[castles], Text("Give each player castles: {}.", stockInWords(game, "castle")))});
    text.say("Bridges",
             {when(chosen[bridges],
                   sentences({Text("Once a turn you may build a bridge straight across the new tile, from field to "
                                   "field. It is a road, and divides nothing beneath it."),
                              chosen[bridgesBeside]
                                  ? Text("It may go on a tile next to the new one instead.")
                                  : Text("It may go on a tile next to the new one if that makes the new one fit.")}))});
    text.say(
        "Castles",
        {when(chosen[castles],
              sentences(
                  {Text("When a city of two small caps is finished, its owner may make it a castle instead of scoring. "
                        "The follower stays, and scores as much as the next feature that is finished on the castle's "
                        "two tiles or the four to its sides."),
                   forFarms(game, "For {} a castle is worth 1 more than a city.")}))});
    text.say("Bazaars",
             {when(game.plays(Mark::Bazaar),
                   sentences({Text("After a turn with a bazaar tile, turn up one tile for each player."),
                              chosen[auctions]
                                  ? Text("The next player picks one and bids points; each other player without a tile "
                                         "may raise once. The picker then buys it from the highest bidder or sells it "
                                         "to them at that price, and pays the bank if nobody raised. The last tile is "
                                         "free.")
                                  : Text("Starting with the next player, each chooses one."),
                              Text("Everyone places that tile in their next turn.")}))});
    return text;
}

Text explainMark(const InPlay& game, Mark, const Text& usual) {
    return game.scenario.options[auctions] ? usual : Text("The players choose their tiles for the next round.");
}

} // namespace

RuleModule rules() {
    return {.facts = {.word = {moduleKey, "Bridges, Castles & Bazaars"},
                      .summary = "Bridges carry roads over fields, castles share their neighbours' points and "
                                 "bazaars auction the next tiles.",
                      .options = {&bridges, &castles, &bazaars, &auctions, &bridgesBeside}},
            .isBoxed = true,
            .plays = [](const Options& chosen, Mark) { return chosen[bazaars]; },
            .addPieces = addPieces,
            .install = install,
            .explain = explain,
            .explainMark = explainMark};
}

} // namespace tilewright::carcassonne::bridges
