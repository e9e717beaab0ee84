#pragma once

#include "model/files/languages.h"

#include <QCommandLineOption>

#include <tl/expected.hpp>

namespace tilewright::app {

/// For a command's help alone.
QCommandLineOption languageFlag();

/// The flag must be obeyed before a command's options are worded, so it is taken out ahead of the parser. Gives nothing
/// if it is not there, and the reason if it names no language.
tl::expected<std::optional<LanguageId>, QString> takeLanguageFlag(QStringList& arguments);

} // namespace tilewright::app
