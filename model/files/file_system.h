#pragma once

#include <QString>

/// What Qt leaves to each operating system.
namespace tilewright::files {

/// Where a path leads, through every link, whether or not a file is there.
QString realPathOf(const QString& path);

/// Whether it has a character that this system allows in no name.
bool hasBarredCharacter(const QString& path);

/// Whether a program has the file open, on a system where it then cannot be replaced.
bool isHeldOpen(const QString& path);

/// Lifts the usual limit of 1,024.
void allowManyOpenFiles();

/// Whether it names another computer, to which merely looking there would hand the user's login.
bool isOnNetwork(const QString& path);

} // namespace tilewright::files
