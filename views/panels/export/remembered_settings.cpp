#include "views/panels/export/remembered_settings.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSettings>

namespace tilewright::views {
namespace {

/// A path has slashes, which would make groups of its own.
QString groupOfKit(const QString& path) {
    const QByteArray whole = QFileInfo(path).absoluteFilePath().toUtf8();
    return "kit-" + QString::fromLatin1(QCryptographicHash::hash(whole, QCryptographicHash::Sha1).toHex());
}

print::Settings recalled(const QString& group, bool forOneScenario, print::Settings settings) {
    const QSettings stored;
    for (const print::Setting& setting : print::allSettings()) {
        if (setting.isForOneScenario == forOneScenario) {
            setting.assign(settings, stored.value(group + '/' + setting.key).toString());
        }
    }
    return settings;
}

void storeSettings(const QString& group, bool forOneScenario, const print::Settings& settings) {
    QSettings stored;
    for (const print::Setting& setting : print::allSettings()) {
        if (setting.isForOneScenario == forOneScenario) {
            stored.setValue(group + '/' + setting.key, setting.textIn(settings));
        }
    }
}

} // namespace

print::Settings withRememberedSettings(print::Settings settings) {
    return recalled("export", false, std::move(settings));
}

void rememberSettings(const print::Settings& settings) {
    storeSettings("export", false, settings);
    // Until another is chosen, it goes along with the window's.
    if (settings.language == spokenLanguage()) {
        QSettings().remove(QString("export/") + print::languageSetting);
    }
}

std::optional<print::Settings> rememberedKit(const QString& path, print::Settings settings) {
    if (path.isEmpty() || !QSettings().childGroups().contains(groupOfKit(path))) {
        return std::nullopt;
    }
    return recalled(groupOfKit(path), true, std::move(settings));
}

void rememberKit(const QString& path, const print::Settings& settings) {
    if (!path.isEmpty()) {
        storeSettings(groupOfKit(path), true, settings);
    }
}

} // namespace tilewright::views
