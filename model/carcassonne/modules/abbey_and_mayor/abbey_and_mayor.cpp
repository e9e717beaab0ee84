#include "model/carcassonne/modules/abbey_and_mayor/abbey_and_mayor.h"

#include "model/carcassonne/bots/judge.h"
#include "model/carcassonne/modules/phrases.h"
#include "model/carcassonne/play/figures.h"
#include "model/carcassonne/play/narration.h"
#include "model/carcassonne/play/placement.h"
#include "model/carcassonne/play/scoring.h"
#include "model/carcassonne/play/turn.h"

namespace tilewright::carcassonne::abbey {
namespace {

void addPieces(const InPlay& game, Pieces& pieces) {
    using enum FeatureKind;
    const auto oneIf = [&](const Option<bool>& option) { return game.scenario.options[option] ? 1 : 0; };
    const Tile walled{.id = {"abbey"},
                      .name = "Abbey",
                      .features = {{.kind = Cloister}, {.kind = Wall, .sides = {Side::N, Side::E, Side::S, Side::W}}}};
    pieces.add({.key = "abbey",
                .name = Text("abbey"),
                .stock = oneIf(abbey),
                .tile = walled,
                .plural = Text("abbeys"),
                .worthInHand = 2});
    pieces.add({.key = "mayor",
                .name = Text("mayor"),
                .look = {"mayor"},
                .role = Role::Follower,
                .stock = oneIf(mayor),
                .footing = {City},
                .strength = 0});
    pieces.add({.key = "wagon",
                .name = Text("wagon"),
                .look = {"wagon"},
                .role = Role::Follower,
                .stock = oneIf(wagon),
                .footing = {Road, City, Cloister}});
    pieces.add({.key = "barn",
                .name = Text("barn"),
                .look = {"barn"},
                .role = Role::Fixture,
                .stock = oneIf(barn),
                .footing = {Field}});
}

bool isHole(const Opening& opening) {
    return opening.neighbours == countOf<Side>;
}

Text whyNoAbbey(const State& state, const Move& move) {
    if (const Opening* opening = state.board.openingAt(move.at); opening == nullptr || !isHole(*opening)) {
        return Text("an abbey needs an empty cell with tiles on all four sides, and {} is not one", move.at);
    }
    const std::vector<Objection> objections = objectionsTo(state, {tileLaidBy(state, move).kind, move.at});
    return objections.empty() ? Text("no abbey may be placed while tiles from the bazaar wait")
                              : objections.front().why;
}

void installAbbeys(Rulebook& book) {
    const PieceKind piece = book.pieces.at("abbey");
    const MoveKind place = book.moves.add({.key = "place-abbey",
                                           .title = Text("Place the abbey"),
                                           .target = Target::Opening,
                                           .piece = piece,
                                           .describe = worded("Place the abbey at {}", blank::cell),
                                           .play = playOwnTile,
                                           .rate = &Judge::leadWithBestFollower,
                                           .whyNot = whyNoAbbey});
    const auto offerHoles = [=](const State& state, Moves& moves) {
        if (state.supply(state.inTurn, piece) == 0) {
            return;
        }
        for (const Opening& opening : state.board.openings()) {
            if (isHole(opening) && !opening.isReserved()) {
                moves.add({.kind = place, .at = opening.at});
            }
        }
    };

    const Step instead = book.addStep({.key = "abbey",
                                       .asks = Text("place the abbey instead of drawing, or pass"),
                                       .mayPass = true,
                                       .passTitle = Text("Draw a tile"),
                                       .ratePass = [](Judge& judge) { return judge.leadAfter({}) + worthOfATile; }},
                                      offerHoles);
    book.steps[Step::BeforeDraw].run.add([instead](State& state) {
        if (state.turn.extraTiles > 0 || !state.pack.hasPromised()) {
            state.schedule({instead});
        }
    });

    const Step last =
        book.addStep({.key = "last-abbey", .asks = Text("place the abbey, or pass"), .mayPass = true}, offerHoles);
    book.steps[Step::LastRound].run.add([last, asked = book.plan.slot<int>()](State& state) {
        if (state[asked] < state.players) {
            ++state[asked];
            state.inTurn = state.seatAfter(state.inTurn);
            state.schedule({last});
            state.schedule({Step::LastRound});
        }
    });
}

void installMayors(Rulebook& book) {
    const Factor weak = book.factors.add({"weak-mayor", Text("only a mayor without pennants")});
    book.hooks.claim.add([weak, piece = book.pieces.at("mayor")](const State& state, Node node, Claims& claims) {
        const Region& city = state.board.region(node);
        for (const PlacedFigure& figure : state.figures) {
            if (figure.kind == piece && standsOn(state, figure, node)) {
                claims.add(figure, city.isConverted ? 0 : city.pennants);
                claims.weakness = weak;
            }
        }
    });
}

void install(const Scenario& scenario, Rulebook& book) {
    if (scenario.options[abbey]) {
        installAbbeys(book);
    }
    installMayors(book);
    installBarns(scenario.options, book);
    installWagons(scenario.options, book);
}

RuleText explain(const InPlay& game) {
    const Options& chosen = game.scenario.options;
    RuleText text;
    handOut(text, game,
            {{"abbey", Text("an abbey")},
             {"mayor", Text("a mayor")},
             {"wagon", Text("a wagon")},
             {"barn", Text("a barn")}});
    text.say("The abbey",
             {when(chosen[abbey],
                   Text("Instead of drawing, you may lay your abbey in a hole with tiles on all four sides. It fits "
                        "anything, ends the roads and cities that meet it, and is a cloister. After the last tile, "
                        "everyone who still has one may lay it."))});
    text.say("The mayor", {when(chosen[mayor], Text("He goes only in a city, and counts as one follower for "
                                                    "each of its pennants. Without any he counts as none."))});
    text.say("The wagon", {when(chosen[wagon],
                                Text("It is a follower for a road, city or cloister. After it is scored it may move on "
                                     "to an unclaimed, unfinished feature {}.",
                                     chosen[wagonMoves]))});
    text.say("The barn",
             {when(chosen[barn],
                   sentences({Text("Instead of a follower, put it on a corner of the new tile where four tiles meet in "
                                   "open field."),
                              when(game.farmers(), Text("Farmers in that field are scored at once and go home; any "
                                                        "that are joined to it later score 1 a city and go home.")),
                              Text("The barn stays to the end."),
                              chosen[sharedBarns] ? Text("A field may take several barns.")
                                                  : Text("It may not go in a field that has a barn.")}))});
    addRow(text, chosen[barn], "Barn", "–", "4 for each finished city");
    return text;
}

} // namespace

RuleModule rules() {
    return {.facts = {.word = {moduleKey, "Abbey & Mayor"},
                      .summary = "Each player has an abbey to fill a hole, a mayor, a wagon and a barn.",
                      .options = {&abbey, &mayor, &wagon, &barn, &wagonMoves, &sharedBarns}},
            .isBoxed = true,
            .addPieces = addPieces,
            .install = install,
            .explain = explain};
}

} // namespace tilewright::carcassonne::abbey
