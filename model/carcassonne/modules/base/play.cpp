#include "model/carcassonne/bots/judge.h"
#include "model/carcassonne/modules/base/base.h"
#include "model/carcassonne/play/figures.h"
#include "model/carcassonne/play/narration.h"
#include "model/carcassonne/play/placement.h"
#include "model/carcassonne/play/scoring.h"
#include "model/carcassonne/play/turn.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace tilewright::carcassonne::base {
namespace {

void offerDraws(const State& state, Moves& moves) {
    if (const TileKind promised = state.pack.promised[state.inTurn]; promised != noTile) {
        moves.add({.kind = MoveKind::Draw, .tile = promised});
    } else {
        offerPack(state, MoveKind::Draw, moves);
    }
}

void draw(State& state, const Move& move) {
    state.rules->hooks.tileBegins(state);
    if (std::exchange(state.pack.promised[state.inTurn], noTile) != noTile) {
        state.turn.drewPromised = true;
    } else {
        drawFromPack(state, move.tile);
    }
    state.held = move.tile;
    state.isBetweenTiles = false;
    state.rules->hooks.tileDrawn(state);
    state.schedule({Step::Place});
}

/// A player who has nothing to draw loses the rest of the turn.
void runOut(State& state) {
    state.rules->hooks.tileBegins(state);
    state.cancel(Step::TurnCloses);
    state.cancel(Step::AfterTurn);
    if (!state.pack.hasPromised()) {
        state.cancel(Step::NextTurn);
        state.schedule({Step::LastRound});
    }
}

void offerPlacements(const State& state, Moves& moves) {
    listPlacements(state, state.held, moves);
    if (std::ranges::none_of(moves.all(), isFree)) {
        moves.add({.kind = MoveKind::SetAside});
    }
}

void placeTile(State& state, const Move& move) {
    const TileTable* table = &(*state.rules)[state.held];
    state.rules->hooks.beforeLaying(state, move, table);
    playTile(state, *table, move.at, move.rotation);
}

Text describePlacement(const State& state, const Move& move) {
    const Text tile = blank::tileInHand(state, move);
    const Text plain = move.rotation == Rotation::None
                           ? Text("Place {} at {}", tile, move.at)
                           : Text("Place {} at {}, turned {}", tile, move.at, move.rotation);
    return isFree(move) ? plain : Text("{}, with a {}", plain, blank::piece(state, move));
}

void setAside(State& state, const Move&) {
    state.pack.setAside.push_back(state.held);
    state.rules->hooks.tileSetAside(state);
    state.held = noTile;
    state.isBetweenTiles = true;
    state.schedule({Step::Draw});
}

void offerNewFeatures(const State& state, Moves& moves) {
    for (const Node node : state.newTile().nodes()) {
        if (state.board.region(node).figures == 0) {
            offerFollowers(state, node, moves);
        }
    }
}

void scoreFinished(State& state) {
    for (const Node node : state.board.justFinished()) {
        if (!state.board.region(node).isConverted) {
            scoreFeature(state, node, Occasion::Finished);
            clearFeature(state, node);
        }
    }
}

void nextTurn(State& state) {
    ++state.turns;
    state.turn = {};
    if (state.pack.tilesToDraw() > 0 || state.pack.hasPromised()) {
        state.inTurn = state.seatAfter(state.inTurn);
        startTurn(state);
        return;
    }
    // What is played in the last round begins no turn.
    state.turn.begun = state.isBetweenTiles = true;
    state.schedule({Step::LastRound});
}

void scoreTheRest(State& state) {
    const bool mayBeClaimedFromAfar = !state.rules->hooks.claim.empty();
    state.board.forEachRegion([&](Node node) {
        const Region& region = state.board.region(node);
        if (!region.isConverted &&
            (region.figures > 0 || (mayBeClaimedFromAfar && !claimsOn(state, node).present.empty()))) {
            scoreFeature(state, node, region.isFinished() ? Occasion::Finished : Occasion::GameEnd);
        }
    });
}

// A referee's step has said it all.
Text describeScore(const State& state, const Event& score) {
    if (score.source == state.rules->refereePoints) {
        return {};
    }
    return Text(score.points < 0 ? "{} loses {} for {}" : "{} scores {} for {}", playerName(score.seat),
                std::abs(score.points), reasonFor(state, score));
}

const Look* layFarmerDown(const State& state, PieceKind piece, Node node) {
    static const Look farmer{.motif = "farmer", .inSeatColour = true};
    return piece == PieceKind::Follower && state.board.region(node).kind == FeatureKind::Field ? &farmer : nullptr;
}

void addMoves(Rulebook& book) {
    book.moves[MoveKind::Pass] = {.key = "pass", .title = Text("Pass")};
    book.moves[MoveKind::Draw] = {
        .key = "draw", .title = Text("Draw a tile"), .describe = worded("Draw {}", blank::tile), .play = draw};
    book.moves[MoveKind::PlaceTile] = {.key = "place-tile",
                                       .title = Text("Place the tile"),
                                       .target = Target::Opening,
                                       .describe = describePlacement,
                                       .play = placeTile,
                                       .rate = &Judge::leadWithBestFollower};
    book.moves[MoveKind::SetAside] = {
        .key = "set-aside",
        .title = Text("Set the tile aside"),
        .describe = worded("Set {} aside", blank::tileInHand),
        .play = setAside,
        .rate = [](Judge& judge, const Move& move) { return judge.leadAfter(move) + worthOfATile; }};
    book.moves[MoveKind::PlaceFigure] = {.key = "place-figure",
                                         .title = Text("Place a figure"),
                                         .target = Target::Place,
                                         .describe = worded("Put a {} on {}", blank::piece, blank::part),
                                         .play = placeFigure};
}

void addSteps(Rulebook& book) {
    auto& steps = book.steps;
    steps[Step::Draw] = {.key = "draw", .asks = Text("draw a tile"), .kind = StepKind::Chance};
    steps[Step::Draw].offer.add(offerDraws);
    steps[Step::Draw].run.add(runOut);
    steps[Step::Place] = {.key = "place", .asks = Text("place the tile")};
    steps[Step::Place].offer.add(offerPlacements);
    steps[Step::Act] = {.key = "act",
                        .asks = Text("place a figure or take another action"),
                        .mayPass = true,
                        .passTitle = Text("Place nothing")};
    steps[Step::Act].offer.add(offerNewFeatures);
    steps[Step::Score].run.add(scoreFinished);
    steps[Step::NextTurn].run.add(nextTurn);
    steps[Step::LastRound].run.add([](State& state) { state.isLastRound = true; });
    steps[Step::End].run.add(scoreTheRest);
}

void addWords(Rulebook& book) {
    book.events[EventKind::Scored] = {"scored", describeScore};
    book.events[EventKind::Abandoned] = {
        "abandoned", worded("{}'s {} leaves {} with the last follower", blank::player, blank::piece, blank::cell)};
    book.events[EventKind::GameOver] = {"game-over", worded("The game is over")};
    book.sources[Source::Road] = {"road", Text("roads")};
    book.sources[Source::City] = {"city", Text("cities")};
    book.sources[Source::Cloister] = {"cloister", Text("cloisters")};
    book.sources[Source::Field] = {"field", Text("fields\vcarcassonne")};
    book.sources[Source::Own] = {"own", Text("own landscapes")};
}

} // namespace

void install(const Scenario& scenario, Rulebook& book) {
    addMoves(book);
    addSteps(book);
    addWords(book);
    installRefereeing(book);
    book.hooks.dress.add(layFarmerDown);
    if (scenario.options[tinyCities]) {
        const Factor tiny = book.factors.add({"tiny-city", Text("the rule for tiny cities"), 1});
        book.hooks.appraise.add([tiny](const State& state, Worth& worth) {
            if (worth.size == 2 && worth.occasion == Occasion::Finished &&
                state.board.region(worth.node).kind == FeatureKind::City) {
                --worth.rate;
                worth.factors.insert(tiny);
            }
        });
    }
}

} // namespace tilewright::carcassonne::base
