#pragma once

#include "model/common/engine/seats.h"
#include "views/panels/play/game_on_table.h"
#include "views/panels/play/spot_canvas.h"

#include <QIcon>

#include <optional>
#include <vector>

namespace tilewright::views {

/// What a referee can do in one position of either game. It is good until the game moves on.
class RefereeDesk {
public:
    /// Giving or taking.
    struct Offer {
        /// Nothing if it cannot be done.
        std::optional<AnyMove> move;
        QString words;
        QString hindrance;
    };

    struct Count {
        QString heading;
        QString name;
        QIcon icon;
        /// Nothing for what only players hold, if none is chosen.
        std::optional<int> held;
        Offer give;
        Offer take;
    };

    struct Piece {
        QString name;
        QIcon icon;
        /// "Player 1's road".
        QString words;
        /// Why none can be put down, if that is so.
        QString hindrance;
    };

    /// A lit place, whose `choose` is left for the caller.
    struct Place {
        Spot spot;
        AnyMove move;
    };

    virtual ~RefereeDesk() = default;

    /// These two give the same things in the same order throughout a game.
    virtual std::vector<Count> counts(engine::Seat seat, int atATime) const = 0;
    virtual std::vector<Piece> pieces(engine::Seat seat) const = 0;
    /// Whether some piece may be a player's or nobody's.
    virtual bool hasOwnerlessPieces() const = 0;

    virtual std::vector<Place> puts(std::size_t piece, engine::Seat seat) const = 0;
    /// The pieces on the table, which are lit to be removed or else to be picked up.
    virtual std::vector<Place> removals(engine::Seat seat, bool isForMoving) const = 0;
    /// Where the piece of one of those can go.
    virtual std::vector<Place> movesOf(std::size_t removal, engine::Seat seat) const = 0;
};

} // namespace tilewright::views
