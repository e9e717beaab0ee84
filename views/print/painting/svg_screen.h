#pragma once

#include <QByteArray>
#include <QStringList>

namespace tilewright::print {

struct ScreenedSvg {
    /// Plain shapes, text and embedded pictures. It names no other file, and drawing it ends.
    QByteArray bytes;
    /// The ids of the groups that are not hidden and draw something.
    QStringList shownGroups;
};

/// Makes a stranger's SVG safe for Qt, which would load any file that it names, and leaves out one layer. Throws
/// `files::Malformed` if it is broken, or has something that Qt would draw wrongly without a word.
ScreenedSvg screenedSvg(const QByteArray& svg, const QString& layerLeftOut);

} // namespace tilewright::print
