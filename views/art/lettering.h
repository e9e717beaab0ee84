#pragma once

#include <QFont>
#include <QPainterPath>
#include <QString>

namespace tilewright::art {

enum class Typeface { Body, BodyBold, Heading };

/// One of the fonts that are compiled in, so that pages look the same on every machine.
QFont fontFor(Typeface face);

/// The outlines of one line of text, centred on the origin, with capitals `height` millimetres tall.
QPainterPath lettering(const QString& text, Typeface face, double height);

} // namespace tilewright::art
