#pragma once

#include "model/common/problem.h"

#include <QColor>
#include <QIcon>

#include <functional>

namespace tilewright::views {

/// `:/icons/<name>.svg`, in the colour of the window's text unless one is given, so that it suits light and dark.
QIcon themedIcon(const QString& name, QColor colour = {});

/// An icon that `draw` paints afresh at any size, in its own units. `bounds` is the part that is shown.
QIcon paintedIcon(const QRectF& bounds, std::function<void(QPainter&)> draw);

QColor colourOf(Severity severity);
QIcon iconOf(Severity severity);

/// For what is legal, and for what is selected.
inline constexpr QColor legalColour{0x2e, 0x9e, 0x5b};
inline constexpr QColor selectionColour{0x1f, 0x8f, 0xff};

} // namespace tilewright::views
