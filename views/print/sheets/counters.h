#pragma once

#include "views/art/catan/tokens.h"
#include "views/print/sheets/cutout.h"

namespace tilewright::print {

/// What is on one side of a counter.
struct CounterFace {
    QColor rim;
    /// Fitted above the caption, or to the whole face if there is none.
    std::optional<Illustration> picture;
    QString caption;
};

/// The face round the origin, as wide as a number token. With a bleed it is for cutting out.
Illustration pictureOf(const CounterFace& face, const art::TokenFinish& finish);

/// Of a counter whose width is `size` times that of a number token.
Outline counterOutline(double size, const Settings& settings);
art::TokenFinish counterFinish(double size, const Settings& settings);

/// A counter whose width is `size` times that of a number token.
Cutout counterOf(const QString& name, int copies, double size, const Settings& settings, const CounterFace& front,
                 const std::optional<CounterFace>& back = std::nullopt);

struct CardFace {
    QString title;
    std::optional<Illustration> picture;
    QString text;
};

/// A playing card. All of one `deck` have the same back.
struct DeckStyle {
    QString name;
    QColor colour;
    Illustration emblem;
    /// Each kind lies face up in a pile of its own, where other decks are shuffled.
    bool isSortedByFace = false;
};

std::vector<Cutout> cardsOf(const DeckStyle& deck, const std::vector<std::pair<CardFace, int>>& cards,
                            const Settings& settings);

Illustration motifPicture(const QString& name, bool lowInk);

} // namespace tilewright::print
