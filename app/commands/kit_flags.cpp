#include "app/commands/kit_flags.h"

#include <csignal>

namespace tilewright::app {
namespace {

using tilewright::print::Setting;
using tilewright::print::Settings;

volatile std::sig_atomic_t interruption = 0;

bool isSwitch(const Setting& setting) {
    return std::holds_alternative<Setting::Switch>(setting.kind);
}

} // namespace

QCommandLineOption flagFor(const Setting& setting) {
    const QString help = translated(Text(setting.help));
    if (isSwitch(setting)) {
        return {setting.key, help};
    }
    if (std::holds_alternative<Setting::Address>(setting.kind)) {
        return {setting.key, help, "URL"};
    }
    const QString usual =
        setting.key == std::string_view("format") ? QObject::tr("that of OUT's ending") : setting.textIn({});
    const auto* measure = std::get_if<Setting::Measure>(&setting.kind);
    return {setting.key, QObject::tr("%1 Takes %2; the default is %3.").arg(help, translated(setting.allowed()), usual),
            QString(measure ? measure->unit : setting.key).section('-', -1).toUpper()};
}

tl::expected<Settings, QString> withFlags(Settings settings, const Invocation& invocation) {
    for (const Setting& setting : tilewright::print::allSettings()) {
        if (!invocation.has(setting.key)) {
            continue;
        }
        const QString text = isSwitch(setting) ? "yes" : invocation.value(setting.key);
        if (!setting.assign(settings, text)) {
            return tl::unexpected(
                QObject::tr("--%1 takes %2, not \"%3\"").arg(setting.key, translated(setting.allowed()), text));
        }
    }
    return settings;
}

files::Result<QStringList>
withProgress(int pages, const std::function<files::Result<QStringList>(const tilewright::print::Progress&)>& write) {
    const auto usual = std::signal(SIGINT, [](int number) { interruption = number; });
    const auto written = write([&](int done) {
        showProgress(translated(Text("page {} of {}", done + 1, pages)));
        return interruption == 0 || usual == SIG_IGN;
    });
    showProgress({});
    std::signal(SIGINT, usual);
    if (interruption != 0) {
        std::raise(SIGINT);
    }
    return written;
}

QJsonArray warnOfStale(const QString& path, const QStringList& stale) {
    if (!stale.isEmpty()) {
        tell(QObject::tr("%1: warning: these files are no part of this export, and may be left from an earlier one: %2")
                 .arg(path, stale.join(", ")));
    }
    return QJsonArray::fromStringList(stale);
}

} // namespace tilewright::app
