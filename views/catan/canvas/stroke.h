#pragma once

#include "views/catan/canvas/aim.h"
#include "views/catan/canvas/map_selection.h"

namespace tilewright::views {

/// One press, drag and release on the map, by mouse or by keyboard. It shows as it goes, and is one undo step.
class Stroke {
public:
    /// Does what the press does.
    Stroke(Document& document, MapSelection& selection, const catan::ToolSettings& settings, const Aim& aim,
           QPointF point, Qt::KeyboardModifiers modifiers);

    void dragTo(catan::Cell cell, QPointF point);
    void finish();
    /// Puts everything back as it was before the press.
    void cancel();

    /// The box being dragged, if one is.
    QRectF box() const { return kind_ == Kind::Box ? QRectF(startPoint_, point_).normalized() : QRectF(); }
    bool isClickOnNumber() const { return kind_ == Kind::SwapNumbers && !dragged_; }

private:
    enum class Kind { Nothing, Trail, Shape, Box, Move, SwapHexes, SwapNumbers };

    const catan::Scenario& scenario() const { return document_.as<catan::Scenario>(); }
    Kind pressToEdit(const Aim& aim);
    Kind pressToSelect(const Aim& aim, Qt::KeyboardModifiers modifiers);
    void selectBox();
    void swapWith(catan::Cell cell);
    QString label() const;

    Document& document_;
    MapSelection& selection_;
    catan::ToolSettings settings_;
    Gesture gesture_;
    catan::Scenario before_;
    catan::Cells selectedBefore_;
    bool adds_ = false;
    catan::Cell start_;
    catan::Cell cell_;
    QPointF startPoint_;
    QPointF point_;
    bool dragged_ = false;
    Kind kind_ = Kind::Nothing;
};

} // namespace tilewright::views
