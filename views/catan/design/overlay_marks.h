#pragma once

#include "model/catan/grid.h"

#include <QPainter>

/// The few kinds of mark that every overlay is drawn with.
namespace tilewright::views {

/// A short label on a coloured pill, which stays legible at any zoom and shrinks to a dot on a huge map.
struct Chip {
    /// In millimetres.
    QPointF at;
    QString text;
    QColor colour;
    /// In millimetres, where the zoom allows.
    double height = 15;
};

/// A colour over some hexes.
struct Wash {
    std::vector<catan::Place> cells;
    QColor colour;
    float opacity = 0.3F;
};

struct LegendRow {
    QColor colour;
    QString label;
    /// The length of a bar, and where to tick it, in any unit that the rows share.
    std::optional<double> bar;
    std::optional<double> tick;
    QString figure;
};

struct Legend {
    QString title;
    QString note;
    std::vector<LegendRow> rows;
};

/// The painter works in millimetres.
void drawChips(QPainter& painter, const std::vector<Chip>& chips, const QRectF& visible);

/// The painter works in pixels.
void drawLegend(QPainter& painter, const Legend& legend, const QRect& canvas);

} // namespace tilewright::views
