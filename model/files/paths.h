#pragma once

#include <QString>

/// File names that mean the same on every system.
namespace tilewright::files {

/// A path as a scenario or an archive has it, with `/` for `\` and without needless parts.
QString tidyPath(QString path);

/// Whether a path's own words lead to something in or below the folder that it starts from.
bool staysInFolder(const QString& path);

/// Whether it does, and Windows too can have a file of that name.
bool travelsWell(const QString& path);

/// Words of any length and script, for a file's name: "the-mill" for "The Mill?". `otherwise` if there are none.
QString fileWordsOf(const QString& name, const QString& otherwise);

/// A file name that follows from the content, so that two different files never want the same one.
QString nameByContent(const QString& source, const QByteArray& bytes, const QString& ending);

} // namespace tilewright::files
