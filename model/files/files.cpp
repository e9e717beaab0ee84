#include "model/files/files.h"

#include "model/common/limits.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStringDecoder>

namespace tilewright {

QString translated(const Text& text) {
    return QString::fromStdString(
        text.str([](const char* pattern) { return QCoreApplication::translate("model", pattern).toStdString(); }));
}

} // namespace tilewright

namespace tilewright::files {

QString FileError::describe() const {
    const QString place = position.line > 0 ? QString(":%1:%2").arg(position.line).arg(position.column) : QString();
    return file + place + ": " + translated(cause);
}

Result<QByteArray> readFile(const QString& path) {
    const auto failure = [&](const Text& cause) { return tl::unexpected(FileError{path, {}, cause}); };
    if (QFileInfo(path).isDir()) {
        return failure(Text("this is a folder, not a file"));
    }
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(limits::fileBytes + 1) : QByteArray();
    if (!file.isOpen() || file.error() != QFile::NoError) {
        return failure(Text("cannot be read: {}", file.errorString().toStdString()));
    }
    if (bytes.size() > limits::fileBytes) {
        return failure(Text("the file is larger than the limit of {} MB", limits::fileBytes / 1024 / 1024));
    }
    bytes.squeeze();
    return bytes;
}

Result<void> writeFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // On a full disk commit() alone succeeds and installs a truncated file. A short write shows a large loss,
    // and the flush a small one.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit()) {
        return {};
    }
    return tl::unexpected(FileError{path, {}, Text("cannot be written: {}", file.errorString().toStdString())});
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
