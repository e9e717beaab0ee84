#include "model/files/files.h"

#include "model/files/languages.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStringDecoder>

namespace tilewright {

QString translated(const Text& text) {
    return QString::fromStdString(spokenWords(text));
}

QString translatedForJson(const Text& text) {
    return QString::fromStdString(text.in(*languageOf(spokenLanguage(), {}, Decimals::Points)).words);
}

QString translatedOwn(const std::string& words) {
    return translated(Text::own(words));
}

QString decimalOf(double value, int decimals) {
    return translated(Text::decimal(QString::number(value, 'f', decimals).toStdString()));
}

} // namespace tilewright

namespace tilewright::files {

QString FileError::describe() const {
    const QString place = position.line > 0 ? QString(":%1:%2").arg(position.line).arg(position.column) : QString();
    return file + place + ": " + translated(cause);
}

void refuseBeyondFileLimit(long long bytes) {
    if (bytes > limits::fileBytes) {
        throw Malformed{{},
                        Text("it was not written, because it would be larger than the limit of {} MB; use smaller "
                             "pictures or less text",
                             limits::fileBytes >> 20)};
    }
}

Result<QByteArray> readFile(const QString& path, long long mostBytes) {
    const auto failure = [&](const Text& cause) { return tl::unexpected(FileError{path, {}, cause}); };
    if (QFileInfo(path).isDir()) {
        return failure(Text("this is a folder, not a file"));
    }
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(mostBytes + 1) : QByteArray();
    if (!file.isOpen() || file.error() != QFile::NoError) {
        return failure(Text("cannot be read: {}", file.errorString().toStdString()));
    }
    if (bytes.size() > mostBytes) {
        return failure(Text("the file is larger than the limit of {} MB", mostBytes >> 20));
    }
    bytes.squeeze();
    return bytes;
}

std::string decodeText(const QByteArray& bytes) {
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    QString text = decoder(bytes);
    text.replace(QRegularExpression("\r\n?"), "\n");
    if (decoder.hasError() || text.contains(QChar::Null)) {
        const QString before = text.left(text.indexOf(decoder.hasError() ? QChar::ReplacementCharacter : QChar::Null));
        throw Malformed{
            {static_cast<int>(before.count('\n') + 1), static_cast<int>(before.size() - before.lastIndexOf('\n'))},
            Text("the text is not in the UTF-8 encoding; save the file again as UTF-8")};
    }
    return text.toStdString();
}

} // namespace tilewright::files
