#include "model/carcassonne/play/scene.h"

#include "model/carcassonne/play/figures.h"

#include <algorithm>

namespace tilewright::carcassonne {

Scene sceneOf(const State& state) {
    Scene scene;
    for (const FigureIndex index : state.figureIndices()) {
        const PlacedFigure& figure = state.figure(index);
        scene.pieces.push_back(
            {lookOf(state, figure.kind, figure.node), {figure.at, Anchor::OnFigure{index}}, 0, figure.owner});
    }
    state.rules->hooks.show(state, scene);
    std::ranges::stable_sort(scene.pieces, {}, &Exhibit::layer);
    for (const Seat seat : state.seats()) {
        if (const TileKind promised = state.pack.promised[seat]; promised != noTile) {
            scene.holdings.push_back({seat, Text("{}", *(*state.rules)[promised].tile), 1});
        }
    }
    return scene;
}

Anchor anchorOf(const State& state, const PlacedFigure& figure) {
    if (const auto& anchor = state.rules->perches[figure.perch].anchor) {
        return anchor(state, figure.at);
    }
    return figure.node == noNode ? Anchor{figure.at} : Anchor{figure.at, Anchor::OnPart{figure.node}};
}

const Look& lookOf(const State& state, PieceKind piece, Node node) {
    const Look* dressed = node == noNode ? nullptr : state.rules->hooks.dress.first(state, piece, node);
    return dressed != nullptr ? *dressed : state.rules->pieces[piece].look;
}

MoveLook lookOf(const State& state, const Move& move) {
    if (const auto& own = state.rules->moves[move.kind].look) {
        return own(state, move);
    }
    const PlacedFigure placed = figureFor(state, move);
    const Anchor anchor = anchorOf(state, placed);
    const Look look = placed.kind == noPiece ? Look() : lookOf(state, placed.kind, placed.node);
    return {anchor, {.look = look, .anchor = anchor, .owner = placed.owner}};
}

} // namespace tilewright::carcassonne
