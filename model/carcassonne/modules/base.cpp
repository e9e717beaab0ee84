#include "model/carcassonne/modules/base.h"

#include "model/carcassonne/play/figures.h"
#include "model/carcassonne/play/placement.h"
#include "model/carcassonne/play/scoring.h"

#include <algorithm>

namespace tilewright::carcassonne::base {
namespace {

void chooseStartTile(const Scenario&, Preparation& preparation) {
    for (const PreparedTile& each : preparation.tiles) {
        if (preparation.layout.empty() && each.set != nullptr && each.set->name.text == keyOf(Module::Base)) {
            preparation.layout = each.set->layout;
        }
    }
}

void offerDraws(State& state) {
    state.tile = {};
    if (const std::optional<TileKind> lot = state.player(state.inTurn).lot) {
        state.moves.push_back({.kind = MoveKind::Draw, .value = *lot});
        return;
    }
    state.offerPack(MoveKind::Draw);
    if (state.moves.empty()) {
        state.next = state.lotsWait() ? Step::EndTurn : Step::LastAbbey;
    }
}

void draw(State& state, const Move& move) {
    if (std::optional<TileKind>& lot = state.player(state.inTurn).lot) {
        lot.reset();
        state.turn.placedLot = true;
    } else {
        state.takeFromPack(move.value);
        ++state.pack.draws;
    }
    state.tile.held = move.value;
    for (const auto hook : state.rules->hooks.tileDrawn) {
        hook(state);
    }
}

void offerPlacements(State& state) {
    listPlacements(state, *state.tile.held, state.moves);
    // Nobody has to spend a bridge.
    if (std::ranges::all_of(state.moves, [](const Move& move) { return move.value != 0; })) {
        state.moves.push_back({.kind = MoveKind::SetAside});
    }
}

void placeTile(State& state, const Move& move) {
    for (const auto hook : state.rules->hooks.beforeLaying) {
        hook(state, move);
    }
    state.lay({*state.tile.held, move.at, move.rotation}, state.tile.ownBridge);
    state.tile.held.reset();
}

void setAside(State& state, const Move&) {
    state.pack.setAside.push_back(*state.tile.held);
    for (const auto hook : state.rules->hooks.tileSetAside) {
        hook(state);
    }
    state.next = Step::Draw;
}

void offerNewFeatures(State& state) {
    state.mayPass = true;
    const Laid& tile = state.newTile();
    const Node end = tile.node(state.board.partCount(tile));
    for (Node node = tile.firstNode; node < end; ++node) {
        if (state.board.region(node).figures == 0) {
            offerFollowers(state, node);
        }
    }
}

void placeFigure(State& state, const Move& move) {
    putOnTable(state, {.kind = move.figure, .owner = state.inTurn, .at = move.at, .node = targetOf(state, move)});
}

void scoreFinished(State& state) {
    for (const Node node : state.board.justFinished()) {
        if (!state.board.region(node).isCastle) {
            scoreFeature(state, node, Occasion::Finished);
            clearFeature(state, node);
        }
    }
}

void endTurn(State& state) {
    ++state.turns;
    state.turn = {};
    if (state.tilesToDraw() == 0 && !state.lotsWait()) {
        // No turn begins, so the fairy gives no more points.
        state.turn.begun = true;
        state.next = Step::LastAbbey;
        return;
    }
    state.inTurn = state.seatAfter(state.inTurn);
    state.next = Step::Abbey;
}

void scoreTheRest(State& state) {
    state.board.forEachRegion([&](Node node) {
        const Region& region = state.board.region(node);
        if ((region.figures > 0 || region.marks.contains(Mark::PathsOfTheDead)) && !region.isCastle) {
            scoreFeature(state, node, region.isFinished() ? Occasion::Finished : Occasion::GameEnd);
        }
    });
}

void halveTinyCity(const State& state, Worth& worth) {
    if (worth.size == 2 && worth.occasion == Occasion::Finished &&
        state.board.region(worth.node).kind == FeatureKind::City) {
        --worth.rate;
        worth.factors.insert(Factor::TinyCity);
    }
}

void install(const Scenario& scenario, Rules& rules) {
    rules.stock[FigureKind::Follower] = scenario.options[followers];
    rules.footing[FigureKind::Follower] = {FeatureKind::Road, FeatureKind::City, FeatureKind::Cloister,
                                           FeatureKind::Own};
    rules.footing[FigureKind::Follower].set(FeatureKind::Field, scenario.options[farmers]);
    Hooks& hooks = rules.hooks;
    hooks.steps[Step::Draw].push_back(offerDraws);
    hooks.steps[Step::Place].push_back(offerPlacements);
    hooks.steps[Step::Act].push_back(offerNewFeatures);
    hooks.steps[Step::Score].push_back(scoreFinished);
    hooks.steps[Step::EndTurn].push_back(endTurn);
    hooks.moves[MoveKind::Draw] = draw;
    hooks.moves[MoveKind::PlaceTile] = placeTile;
    hooks.moves[MoveKind::SetAside] = setAside;
    hooks.moves[MoveKind::PlaceFigure] = placeFigure;
    hooks.gameEnds.push_back(scoreTheRest);
    if (scenario.options[tinyCities]) {
        hooks.appraise.push_back(halveTinyCity);
    }
}

} // namespace

RuleModule rules() {
    return {.facts = {.word = {moduleKey, "Base game"},
                      .summary = "Tiles, followers, roads, cities, cloisters and farms.",
                      .options = {&farmers, &followers, &tinyCities}},
            .prepare = chooseStartTile,
            .install = install};
}

} // namespace tilewright::carcassonne::base
