#pragma once

#include "views/print/page.h"

namespace tilewright::print {

enum class Shape : std::uint8_t { Rectangle, Hexagon, Circle };

/// The shape of a piece, round the origin. Hexagons stand on a point.
struct Outline {
    Shape shape = Shape::Rectangle;
    double width = 0;
    /// Of a rectangle only.
    double height = 0;

    static Outline square(double side) { return {Shape::Rectangle, side, side}; }

    Outline grownBy(double margin) const { return {shape, width + 2 * margin, height + 2 * margin}; }
    Outline scaled(double scale) const { return {shape, width * scale, height * scale}; }
    QRectF bounds() const;
    /// Clockwise. A circle has none.
    QPolygonF corners() const;
    QPainterPath path() const;

    bool operator==(const Outline&) const = default;
};

/// Where pieces wait for the game to start.
struct Pile {
    /// Without one, the piece lies with its namesakes.
    QString name;
    /// It is drawn from unseen, so all of it has one back.
    bool isShuffled = false;
    /// Whose it is, from 1, or 0 if all share it.
    int seat = 0;
};

/// Something to cut out. Its pictures are centred on the origin and go on into the bleed.
struct Cutout {
    QString name;
    Outline outline;
    int copies = 1;
    Drawing front;
    /// May be empty.
    Drawing back;
    /// It cannot be played without its back, so it is printed to fold over even in a kit without backs.
    bool turnsOver = false;
    /// Pieces with one name and design serve alike, though their scenery differs. Without one, the picture decides.
    std::optional<QByteArray> design;
    /// What to do with it, as lines for the head of its sheet.
    QStringList advice;
    Pile pile;
    /// Whether it is thin and stacks, as cards and Carcassonne's tiles do.
    bool isCard = false;
};

} // namespace tilewright::print
