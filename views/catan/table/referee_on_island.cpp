#include "views/catan/table/referee_on_island.h"

#include "model/catan/play/referee.h"
#include "views/art/catan/geometry.h"
#include "views/art/catan/looks.h"
#include "views/art/catan/standing_pieces.h"
#include "views/art/strokes.h"
#include "views/catan/table/island_board.h"
#include "views/catan/table/island_icons.h"
#include "views/catan/table/move_looks.h"
#include "views/panels/play/referee_adapter.h"

namespace tilewright::views {
namespace {

class RefereeOnIsland : public RefereeAdapter<catan::play::RefereeTables> {
    using Tables = catan::play::RefereeTables;

public:
    explicit RefereeOnIsland(const catan::play::Game& game) : RefereeAdapter(refereeOf(game)), game_(game) {}

private:
    /// From 1, and 0 for nobody.
    static int playerOf(engine::Seat seat) { return seat == engine::nobody ? 0 : seat + 1; }

    const catan::play::State& state() const override { return game_.state(); }
    AnyMove moveFor(const Step& step) const override { return catan::play::moveOf(step); }
    Text clauseFor(const Step& step) const override { return clauseOf(game_.rules(), step); }

    QIcon iconFor(const Tables::Holding& holding, engine::Seat seat) const override {
        if (const std::optional<catan::Good> good = game_.rules().goods.find(holding.key)) {
            return iconOf(game_.rules().goods[*good]);
        }
        return std::holds_alternative<std::monostate>(holding.look)
                   ? QIcon()
                   : iconOf(holding.look, playerOf(seat), spokenWords(holding.name));
    }

    QIcon iconFor(const Tables::Piece& piece, engine::Seat seat) const override {
        return iconOf(piece.look, playerOf(seat), spokenWords(piece.name));
    }

    Spot spotFor(const Step& step) const override {
        if (step.ruling == engine::Ruling::Remove) {
            return spotOn(state(), step.from);
        }
        Spot spot = spotOn(state(), step.to);
        const Tables::Piece& piece = tables().pieces[step.item];
        const catan::play::StandingPiece ghost{step.seat, {}, *game_.rules().placeOf(step.to)};
        spot.preview = [ghost, look = piece.look, name = spokenWords(piece.name)](QPainter& painter) {
            if (std::holds_alternative<catan::PieceKind>(look)) {
                return art::standPiece(painter, look, ghost, name);
            }
            const art::PainterScope scope(painter);
            // On a hex it keeps clear of the number.
            painter.translate(art::positionOf(ghost.place) -
                              QPointF(std::holds_alternative<catan::Cell>(ghost.place) ? 22 : 0, 0));
            art::drawLook(painter, look, playerOf(ghost.seat), {}, false, name);
        };
        return spot;
    }

    const catan::play::Game& game_;
};

} // namespace

std::unique_ptr<RefereeDesk> refereeDeskFor(const catan::play::Game& game) {
    return std::make_unique<RefereeOnIsland>(game);
}

} // namespace tilewright::views
