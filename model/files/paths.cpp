#include "model/files/paths.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace tilewright::files {
namespace {

constexpr auto barredOnWindows = R"([<>:"|?*\\\pC])";

/// Windows takes these for devices, whatever ending follows.
bool startsWithDevice(const QString& name) {
    static const QRegularExpression device(R"(^(con|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\.|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    return name.contains(device);
}

/// Through UTF-8, because the cut may halve a character.
QString cutTo(const QString& text, qsizetype length) {
    return QString::fromUtf8(text.left(length).toUtf8()).remove('?').remove(QChar::ReplacementCharacter);
}

} // namespace

QString tidyPath(QString path) {
    return QDir::cleanPath(path.replace('\\', '/'));
}

bool staysInFolder(const QString& path) {
    const QString slashed = QString(path).replace('\\', '/');
    return !slashed.startsWith('/') && !slashed.contains(':') && !slashed.split('/').contains("..");
}

bool travelsWell(const QString& path) {
    static const QRegularExpression unwanted(QString(barredOnWindows) + R"(|[^./][. ]+(/|$))");
    return staysInFolder(path) && !path.contains(unwanted) && std::ranges::none_of(path.split('/'), startsWithDevice);
}

QString fileWordsOf(const QString& name, const QString& otherwise) {
    static const QRegularExpression gaps(R"([^\pL\pN]+)");
    const QString words =
        cutTo(name.normalized(QString::NormalizationForm_C).toLower(), 50).split(gaps, Qt::SkipEmptyParts).join('-');
    return words.isEmpty() ? otherwise : startsWithDevice(words) ? words + '-' + otherwise : words;
}

QString nameByContent(const QString& source, const QByteArray& bytes, const QString& ending) {
    static const QRegularExpression unwanted(QString("-[0-9a-f]{8}$|") + barredOnWindows);
    const QByteArray digest = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().first(8);
    QString stem =
        cutTo(QFileInfo(tidyPath(source).section('/', -1).remove(':')).completeBaseName().remove(unwanted), 50);
    if (startsWithDevice(stem)) {
        stem.replace('.', '-');
    }
    return stem + '-' + QString::fromLatin1(digest) + '.' + ending;
}

} // namespace tilewright::files
