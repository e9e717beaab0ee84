#include "views/carcassonne/table/move_spots.h"

#include "model/carcassonne/play/figures.h"
#include "model/carcassonne/play/narration.h"
#include "model/carcassonne/play/scene.h"
#include "model/carcassonne/play/turn.h"
#include "model/files/files.h"
#include "views/art/carcassonne/tile_pixmaps.h"
#include "views/art/strokes.h"
#include "views/carcassonne/table/squares.h"
#include "views/carcassonne/table/table_pieces.h"
#include "views/panels/icons.h"
#include "views/panels/play/game_on_table.h"

namespace tilewright::views {
namespace {

using carcassonne::Move;
using carcassonne::State;
using carcassonne::Target;
using squares::squareOf;

constexpr double spotRadius = 3.4;

Spot tileSpot(const State& state, const art::Landmarks& landmarks, const Move& move) {
    const carcassonne::TileTable& table = tileLaidBy(state, move);
    return {.shape = squares::socketOf(move.at),
            .preview =
                [at = move.at, tile = table.tile,
                 look = landmarks.lookOfNext(table.kind, move.rotation)](QPainter& painter) {
                    art::drawCachedTile(painter, squareOf(at), *tile, look);
                    squares::outline(painter, std::array{at}, legalColour, 2.5);
                },
            .tinted = true};
}

Spot pieceSpot(const State& state, const art::Landmarks& landmarks, const Move& move, bool takesWholeTile) {
    const carcassonne::MoveLook look = lookOf(state, move);
    const carcassonne::Node feature =
        move.perch == carcassonne::Perch::Feature ? targetOf(state, move) : carcassonne::noNode;
    const auto preview = [&landmarks, feature, piece = look.preview, seat = state.decider()](QPainter& painter) {
        if (feature != carcassonne::noNode) {
            painter.fillPath(landmarks.extentOf(feature), art::faded(seatColour(seat), 0.35F));
        }
        showPiece(painter, landmarks.spotOf(piece.anchor), piece);
    };
    return {.shape = takesWholeTile ? squares::socketOf(move.at) : art::disc(spotRadius, landmarks.spotOf(look.spot)),
            .preview = preview,
            .tinted = takesWholeTile};
}

Spot figureSpot(const art::Landmarks& landmarks, const Move& move) {
    return {.shape = art::disc(7, landmarks.spotOf({move.at, carcassonne::Anchor::OnFigure{move.figure}})),
            .tinted = true};
}

} // namespace

Spot spotFor(const State& state, const art::Landmarks& landmarks, const Move& move) {
    const Target target = state.rules->moves[move.kind].target;
    Spot spot = target == Target::Opening  ? tileSpot(state, landmarks, move)
                : target == Target::Figure ? figureSpot(landmarks, move)
                                           : pieceSpot(state, landmarks, move, target == Target::Tile);
    spot.label = translated(describe(state, move));
    return spot;
}

} // namespace tilewright::views
