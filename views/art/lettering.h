#pragma once

#include <QFont>
#include <QGlyphRun>
#include <QPainterPath>
#include <QRawFont>
#include <QString>

namespace tilewright::art {

enum class Typeface { Body, BodyBold, Heading, Code };

/// The fonts are compiled in, so that pages look the same on every machine. Code, and scripts that they lack, are set
/// in the system's.
QFont fontFor(Typeface face);

/// Whether its glyphs are coloured pictures, as emoji are, and so have no outlines.
bool holdsPictures(const QRawFont& font);

bool lacksGlyphs(const QGlyphRun& run);

/// Whether the font can draw the character, or one of the system's that is as bold and as slanted.
bool hasGlyph(const QFont& font, char32_t character);

/// The character itself, or else a box and a misprint.
char32_t printable(const QFont& font, char32_t character);

/// The way that most of its letters run, so that one foreign name does not turn a sentence round.
Qt::LayoutDirection directionOf(QStringView text);

/// The first letters of its first two words, as capitals.
QString initialsOf(const std::string& name);

/// The outlines of one line of text, centred on the origin, with capitals `height` millimetres tall.
QPainterPath lettering(const QString& text, Typeface face, double height);

/// In smaller letters if it would be more than `widest` across. What could not be read then is cut short, which is a
/// misprint.
QPainterPath letteringWithin(const QString& text, Typeface face, double height, double widest);

} // namespace tilewright::art
