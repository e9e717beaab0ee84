#pragma once

#include <QList>
#include <QString>

namespace tilewright::print {

/// The positions in the text before which a long word may be broken, in the language that is spoken. A language
/// without patterns has none, and English is one.
QList<qsizetype> hyphenationPointsIn(const QString& text);

} // namespace tilewright::print
