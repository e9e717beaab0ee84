#pragma once

#include "model/catan/scenario.h"

#include <QFrame>

namespace tilewright::views {

/// The number tokens to choose from, laid over the map beside the one that was clicked. The keyboard stays with the
/// map.
class NumberPicker : public QFrame {
    Q_OBJECT

public:
    explicit NumberPicker(QWidget* canvas);

    /// `token` is in the canvas's pixels.
    void showBeside(const QRect& token);
    /// Whether a pointer at this pixel is on the picker, or on its way there.
    bool isNear(QPoint pixel) const { return isVisible() && reach_.contains(pixel); }

signals:
    void picked(catan::Number number);

protected:
    void mousePressEvent(QMouseEvent*) override {}

private:
    QRect reach_;
};

} // namespace tilewright::views
