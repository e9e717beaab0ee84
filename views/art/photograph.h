#pragma once

#include "model/common/styling.h"

#include <QImage>

namespace tilewright::art {

/// A photograph of a designer's own pieces, from which colours are read as they would be in white light.
class Photograph {
public:
    /// If the pieces lie on white paper, that is taken for white.
    explicit Photograph(const QImage& whole);

    /// Without the lamp's cast, and no larger than a screen needs. Places are in its pixels.
    const QImage& image() const { return balanced_; }
    bool knowsWhite() const { return knowsWhite_; }
    /// False, with nothing changed, if what is there is too dark or too colourful to be white under any lamp.
    bool takeAsWhite(QPoint place);

    /// The mean of a small patch.
    Colour colourAt(QPoint place) const;
    /// A colour for each of these surfaces that it seems to show.
    decltype(Styling::palette) proposalFor(EnumSet<Surface> surfaces) const;

private:
    bool balanceOn(QRgb white);

    QImage taken_;
    QImage balanced_;
    bool knowsWhite_ = false;
};

} // namespace tilewright::art
