#include "model/carcassonne/play/turn.h"

namespace tilewright::carcassonne {
namespace {

void scheduleDraw(State& state) {
    state.isBetweenTiles = true;
    state.schedule({Step::BeforeDraw});
    state.schedule({Step::Draw});
}

void scheduleClose(State& state) {
    state.schedule({Step::TurnCloses});
    state.schedule({Step::AfterTurn});
    state.schedule({Step::NextTurn});
}

} // namespace

void startTurn(State& state) {
    scheduleDraw(state);
    scheduleClose(state);
}

void grantExtraTile(State& state) {
    ++state.turn.extraTiles;
    scheduleDraw(state);
}

void offerPack(const State& state, MoveKind kind, Moves& moves) {
    state.pack.forEachOpenKind([&](TileKind tile) { moves.add({.kind = kind, .tile = tile}); });
}

void drawFromPack(State& state, TileKind kind) {
    --state.pack.drawsLeft;
    state.takeFromPack(kind);
}

void playTile(State& state, const TileTable& table, Cell at, Rotation rotation) {
    state.held = noTile;
    state.isBetweenTiles = false;
    state.lay(table, at, rotation);
    state.rules->hooks.tilePlayed(state);
    state.schedule({Step::Act});
    state.schedule({Step::BeforeScoring});
    state.schedule({Step::FeaturesFinish});
    state.schedule({Step::Score});
    state.schedule({Step::AfterScoring});
    state.schedule({Step::TileDone});
}

void playOwnTile(State& state, const Move& move) {
    --state.supply(state.inTurn, state.rules->pieceOf(move));
    state.rules->hooks.tileBegins(state);
    const bool replacesDraw = state.cancel(Step::Draw);
    playTile(state, tileLaidBy(state, move), move.at, move.rotation);
    // In the last round it makes a turn of its own, whose end leads back there.
    if (!replacesDraw) {
        state.cancel(Step::LastRound);
        scheduleClose(state);
    }
}

const TileTable& tileLaidBy(const State& state, const Move& move) {
    const Rulebook& rules = *state.rules;
    return move.kind == MoveKind::PlaceTile ? rules[state.held] : rules.tileOf(rules.pieceOf(move));
}

} // namespace tilewright::carcassonne
