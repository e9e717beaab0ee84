#pragma once

#include <QString>

#include <cstdio>

/// Standard output and error, alike on every system.
namespace tilewright::app {

/// On Windows the editor starts without a console. This joins that of its caller, if there is one.
void joinCallersConsole();
/// So that closing that console does not end the editor.
void leaveCallersConsole();

bool isTerminal(std::FILE* stream);

/// A file or pipe gets UTF-8, and a terminal shows the same letters whatever its code page.
void writeTo(std::FILE* stream, const QString& text);

} // namespace tilewright::app
