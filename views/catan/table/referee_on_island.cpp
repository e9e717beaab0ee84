#include "views/catan/table/referee_on_island.h"

#include "model/catan/play/referee.h"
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
                   : iconOf(holding.look, playerOf(seat), holding.name.str());
    }

    QIcon iconFor(const Tables::Piece& piece, engine::Seat seat) const override {
        return iconOf(piece.look, playerOf(seat), piece.name.str());
    }

    Spot spotFor(const Step& step) const override {
        const bool isLifted = step.ruling == engine::Ruling::Remove;
        const catan::play::Spot where = isLifted ? step.from : step.to;
        Spot spot = spotOn(state(), where);
        if (const Tables::Piece& piece = tables().pieces[step.item]; !isLifted) {
            spot.preview = [look = piece.look, name = piece.name.str(),
                            ghost = catan::play::StandingPiece{step.seat, {}, *game_.rules().placeOf(where)}](
                               QPainter& painter) { standPiece(painter, look, ghost, name); };
        }
        return spot;
    }

    const catan::play::Game& game_;
};

} // namespace

std::unique_ptr<RefereeDesk> refereeDeskFor(const catan::play::Game& game) {
    return std::make_unique<RefereeOnIsland>(game);
}

} // namespace tilewright::views
