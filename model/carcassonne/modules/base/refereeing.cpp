/// What a referee can do with points, and with the figures of any module.

#include "model/carcassonne/modules/base/base.h"
#include "model/carcassonne/play/figures.h"
#include "model/carcassonne/play/referee.h"

#include <algorithm>

namespace tilewright::carcassonne::base {
namespace {

using Stand = RefereeTables::Stand;

void enterPoints(Rulebook& book) {
    book.referee.addHolding({.key = "points",
                             .name = Text("point"),
                             .plural = Text("points"),
                             .lowest = limits::number.lowest,
                             .held = [](const State& state, Seat seat) { return state.scores[seat]; },
                             .change =
                                 [](State& state, Seat seat, int count) {
                                     state.award({.source = state.rules->refereePoints, .seat = seat, .points = count});
                                 }});
}

/// A helper that is put where its owner has no follower would go home at once.
RefereeTables::Places placesForFigure(PieceKind kind, const State& state, Seat seat) {
    const PieceRule& piece = state.rules->pieces[kind];
    RefereeTables::Places places = partsWhere(state, [&](Node node) {
        return piece.role != Role::Fixture && piece.footing.contains(state.board.region(node).kind) &&
               (piece.role != Role::Helper || hasFollowerOn(state, seat, node));
    });
    for (const Perch perch : state.rules->perches.ids()) {
        const auto& takes = state.rules->perches[perch].takes;
        for (const Laid& tile : state.board.tiles()) {
            if (takes && takes(state, kind, tile.at)) {
                places.push_back({tile.at, noPart, perch});
            }
        }
    }
    return places;
}

void enterFigure(Rulebook& book, PieceKind kind) {
    const auto figureOn = [kind](const State& state, const Stand& stand) {
        return PlacedFigure{kind, stand.at.perch, stand.seat, stand.at.at, nodeAt(state, stand.at)};
    };
    RefereeTables::Piece piece = refereesPiece(book, kind);
    piece.places = std::bind_front(placesForFigure, kind);
    piece.standing = [kind](const State& state) {
        RefereeTables::Stands stands;
        for (const PlacedFigure& figure : state.figures) {
            if (figure.kind == kind) {
                stands.push_back({figure.owner, placeOf(state, figure)});
            }
        }
        return stands;
    };
    piece.put = [figureOn](State& state, const Stand& stand) { putOnTable(state, figureOn(state, stand)); };
    piece.lift = [figureOn](State& state, const Stand& stand) {
        const PlacedFigure* figure = std::ranges::find(state.figures, figureOn(state, stand));
        sendHome(state, static_cast<FigureIndex>(figure - state.figures.begin()));
    };
    book.referee.addPiece(std::move(piece));
}

Text describeRuling(const State& state, const Move& move) {
    return Text("The referee {}", clauseOf(state, refereeStepOf(state, move).value(), true));
}

} // namespace

void installRefereeing(Rulebook& book) {
    book.moves[MoveKind::Referee] = {.key = "referee", .title = Text("Referee"), .describe = describeRuling};
    enterPoints(book);
    for (const PieceKind kind : book.pieces.ids()) {
        if (const PieceRule& piece = book.pieces[kind]; piece.isFigure() && piece.stock.most() > 0) {
            enterFigure(book, kind);
        } else if (!piece.isPlayers() && piece.stock.most() > 0) {
            enterSupply(book, kind);
        }
    }
    book.referee.after.add(sendAbandonedHome);
}

} // namespace tilewright::carcassonne::base
