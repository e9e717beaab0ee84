#pragma once

#include "app/commands/command.h"
#include "views/print/output/output.h"

/// What the commands that write kits have in common.
namespace tilewright::app {

QCommandLineOption flagFor(const tilewright::print::Setting& setting);

/// Changes the settings whose flags are given. Fails with what is wrong with one.
tl::expected<tilewright::print::Settings, QString> withFlags(tilewright::print::Settings settings,
                                                             const Invocation& invocation);

/// Ctrl-C takes effect between two pages, once the unfinished files are gone.
files::Result<QStringList>
withProgress(int pages, const std::function<files::Result<QStringList>(const tilewright::print::Progress&)>& write);

QJsonArray warnOfStale(const QString& path, const QStringList& stale);

} // namespace tilewright::app
