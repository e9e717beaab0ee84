#include "model/files/writing.h"

#include <QFileInfo>

#include <cerrno>

namespace tilewright::files {
namespace {

tl::unexpected<FileError> notWritten(const QString& path, const Text& cause) {
    return tl::unexpected(FileError{path, {}, Text("cannot be written: {}", cause)});
}

/// Qt calls most failures of a write "Unknown error".
Text causeOfFailedWrite(int error, const QSaveFile& file) {
    switch (error) {
    case 0:
        return Text::verbatim(file.errorString().toStdString());
    case ENOSPC:
        return Text("the disk is full");
    case EFBIG:
        return Text("the disk is full, or does not take a file so large");
    default:
        return Text::verbatim(qt_error_string(error).toStdString());
    }
}

} // namespace

void Inputs::add(const QString& path) {
    if (!path.isEmpty()) {
        realPaths_.insert(realPathOf(path));
    }
}

Result<void> Inputs::spare(const QString& output) const {
    if (contains(output)) {
        return notWritten(output, Text("it is the scenario or a file that is used with it, and would be lost; choose "
                                       "another name"));
    }
    return {};
}

Result<void> Outputs::add(const QString& path, const QByteArray& bytes) {
    if (Result<void> spared = inputs_.spare(path); !spared) {
        return spared;
    }
    if (hasBarredCharacter(path)) {
        return notWritten(path, Text("Windows allows none of < > : \" | ? * in a name"));
    }
    // Qt would put a file in the place of a device.
    if (const QFileInfo target(path); target.exists() && !target.isFile()) {
        return notWritten(path, Text("it is not an ordinary file"));
    }
    // Each waiting file is an open one.
    if (constexpr std::size_t many = 100; waiting_.size() == many) {
        allowManyOpenFiles();
    }
    QSaveFile& file = waiting_.emplace_back(path);
    int error = 0;
    if (file.open(QIODevice::WriteOnly)) {
        // On a full disk commit() alone succeeds and installs a truncated file. A short write shows a large loss,
        // and the flush a small one.
        errno = 0;
        if (file.write(bytes) == bytes.size() && file.flush()) {
            return {};
        }
        error = errno;
    }
    const Text cause = causeOfFailedWrite(error, file);
    waiting_.pop_back();
    return notWritten(path, cause);
}

Result<void> Outputs::commit() {
    for (const QSaveFile& file : waiting_) {
        if (isHeldOpen(file.fileName())) {
            return notWritten(file.fileName(), Text("it is open in another program; close it there, and try again"));
        }
    }
    for (; !waiting_.empty(); waiting_.pop_front()) {
        if (QSaveFile& file = waiting_.front(); !file.commit()) {
            return notWritten(file.fileName(), Text::verbatim(file.errorString().toStdString()));
        }
    }
    return {};
}

Result<void> writeFile(const QString& path, const QByteArray& bytes, const Inputs& inputs) {
    Outputs one(inputs);
    return one.add(path, bytes).and_then([&] { return one.commit(); });
}

} // namespace tilewright::files
