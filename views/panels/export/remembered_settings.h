#pragma once

#include "views/print/settings.h"

#include <optional>

/// How to print is remembered for the user, and what a kit holds for its scenario's file.
namespace tilewright::views {

/// With how to print as it was last set, in any window.
print::Settings withRememberedSettings(print::Settings settings);
void rememberSettings(const print::Settings& settings);

/// With the contents that were last set for this file, if any were.
std::optional<print::Settings> rememberedKit(const QString& path, print::Settings settings);
/// Does nothing for a scenario that has no file.
void rememberKit(const QString& path, const print::Settings& settings);

} // namespace tilewright::views
