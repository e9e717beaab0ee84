#pragma once

#include "views/print/sheets/cutout.h"

#include <memory>

namespace tilewright::print {

/// A game as it lies ready for its first turn, in millimetres.
struct Spread {
    struct Laid {
        std::shared_ptr<const Cutout> piece;
        QPointF at;
        /// Clockwise.
        double degrees = 0;
        bool isFaceDown = false;
        bool isFixed = false;
    };

    struct Die {
        QString name;
        QColor colour;
        QString remark;
    };

    /// What is not laid out, and waits in its piles.
    std::vector<std::shared_ptr<Cutout>> stock;
    /// From the bottom up.
    std::vector<Laid> laid;
    std::vector<Die> dice;
    int seats = 0;
    /// Whether each seat needs something to count its points on.
    bool keepsScore = false;
    /// The side of the squares that tiles are laid on. 0 if there are none.
    double grid = 0;
    /// Sentences for whoever sets it up.
    QStringList remarks;
    std::uint64_t seed = 0;

    /// Of what is laid.
    QRectF extent() const;

    /// Takes one copy of a piece out of the stock. Null if there is none of that name.
    std::shared_ptr<const Cutout> take(const QString& name);
    /// The same for any piece of a shuffled pile.
    std::shared_ptr<const Cutout> draw(const QString& pile);
};

} // namespace tilewright::print
