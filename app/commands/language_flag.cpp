#include "app/commands/language_flag.h"

#include <QObject>

namespace tilewright::app {
namespace {

/// "en (English), de (Deutsch)".
QString knownLanguages() {
    QStringList known;
    for (const Word& language : wordsOf<LanguageId>()) {
        known << QString("%1 (%2)").arg(QString::fromUtf8(language.key), language.label);
    }
    return known.join(", ");
}

} // namespace

QCommandLineOption languageFlag() {
    return {
        "language",
        QObject::tr("The language of messages and of what is printed: %1. The default is en.").arg(knownLanguages()),
        "CODE"};
}

tl::expected<std::optional<LanguageId>, QString> takeLanguageFlag(QStringList& arguments) {
    const QString flag = "--language";
    std::optional<LanguageId> language;
    for (qsizetype index = 1; index < arguments.size() && arguments[index] != "--";) {
        if (arguments[index].section('=', 0, 0) != flag) {
            ++index;
            continue;
        }
        const QString argument = arguments.takeAt(index);
        const QString code = argument != flag           ? argument.section('=', 1)
                             : index < arguments.size() ? arguments.takeAt(index)
                                                        : QString();
        language = languageCoded(code);
        if (!language) {
            return tl::unexpected(QObject::tr("--language takes one of %1, not \"%2\"").arg(knownLanguages(), code));
        }
    }
    return language;
}

} // namespace tilewright::app
