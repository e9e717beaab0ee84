#include "views/carcassonne/table/referee_on_tiles.h"

#include "model/carcassonne/play/referee.h"
#include "model/carcassonne/play/scene.h"
#include "views/art/strokes.h"
#include "views/carcassonne/table/squares.h"
#include "views/carcassonne/table/table_pieces.h"
#include "views/panels/play/referee_adapter.h"

#include <QPainter>

namespace tilewright::views {
namespace {

class RefereeOnTiles : public RefereeAdapter<carcassonne::RefereeTables> {
    using Tables = carcassonne::RefereeTables;

public:
    RefereeOnTiles(const carcassonne::Game& game, const art::Landmarks& landmarks)
        : RefereeAdapter(refereeOf(game)), game_(game), landmarks_(landmarks) {}

private:
    const carcassonne::State& state() const override { return game_.state(); }
    AnyMove moveFor(const Step& step) const override { return moveOf(state(), step); }
    Text clauseFor(const Step& step) const override { return clauseOf(state(), step); }

    QIcon iconFor(const Tables::Holding& holding, engine::Seat seat) const override {
        return iconOf(holding.look, seat);
    }
    QIcon iconFor(const Tables::Piece& piece, engine::Seat seat) const override { return iconOf(piece.look, seat); }

    /// A figure may have stepped aside from its place for others.
    carcassonne::Anchor anchorOfLifted(const Step& step) const {
        for (const carcassonne::FigureIndex index : state().figureIndices()) {
            const carcassonne::PlacedFigure& figure = state().figure(index);
            if (figure.owner == step.seat && placeOf(state(), figure) == step.from &&
                game_.rules().pieces[figure.kind].key == tables().pieces[step.item].key) {
                return {figure.at, carcassonne::Anchor::OnFigure{index}};
            }
        }
        return anchorOf(state(), step.from);
    }

    Spot spotFor(const Step& step) const override {
        if (step.ruling == engine::Ruling::Remove) {
            return {.shape = art::disc(7, landmarks_.spotOf(anchorOfLifted(step))), .tinted = true};
        }
        const carcassonne::Node feature =
            step.to.part == carcassonne::noPart ? carcassonne::noNode : nodeAt(state(), step.to);
        const carcassonne::Exhibit ghost{
            .look = tables().pieces[step.item].look, .anchor = anchorOf(state(), step.to), .owner = step.seat};
        const QPointF at = landmarks_.spotOf(ghost.anchor);
        const bool isWholeTile = step.to == carcassonne::TablePlace{step.to.at};
        const bool isTaken = std::ranges::any_of(state().figures, [&](const carcassonne::PlacedFigure& figure) {
            return placeOf(state(), figure) == step.to;
        });
        return {.shape = isWholeTile ? squares::socketOf(step.to.at) : art::disc(isTaken ? 7 : 3.4, at),
                .preview =
                    [&landmarks = landmarks_, feature, ghost, at](QPainter& painter) {
                        if (feature != carcassonne::noNode) {
                            painter.fillPath(landmarks.extentOf(feature), art::faded(Qt::white, 0.35F));
                        }
                        showPiece(painter, at, ghost);
                    },
                .tinted = isWholeTile || isTaken};
    }

    const carcassonne::Game& game_;
    const art::Landmarks& landmarks_;
};

} // namespace

std::unique_ptr<RefereeDesk> refereeDeskFor(const carcassonne::Game& game, const art::Landmarks& landmarks) {
    return std::make_unique<RefereeOnTiles>(game, landmarks);
}

} // namespace tilewright::views
