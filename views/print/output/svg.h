#pragma once

#include "views/print/page.h"

namespace tilewright::print {

/// In millimetres. Text becomes outlines, since an SVG cannot carry its fonts.
QByteArray svgOf(const Page& page);

/// One closed, unfilled path for each piece, and a square to check the size by.
QByteArray cutterSvgOf(const Page& page);

} // namespace tilewright::print
