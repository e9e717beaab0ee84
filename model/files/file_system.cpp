#include "model/files/file_system.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <sys/resource.h>

#include <filesystem>
#endif

namespace tilewright::files {

#ifdef Q_OS_WIN
namespace {

using FileHandle = std::unique_ptr<void, decltype(&CloseHandle)>;

FileHandle openExisting(const QString& path, DWORD access, DWORD sharing) {
    HANDLE handle = CreateFileW(qUtf16Printable(QDir::toNativeSeparators(path)), access, sharing, nullptr,
                                OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, CloseHandle};
}

} // namespace

/// MinGW's std::filesystem follows no link, and leaves the case of letters as it was typed.
QString realPathOf(const QString& path) {
    const QFileInfo whole(QFileInfo(path).absoluteFilePath());
    const FileHandle file = openExisting(whole.filePath(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE);
    std::wstring real(file ? GetFinalPathNameByHandleW(file.get(), nullptr, 0, 0) : 0, L'\0');
    real.resize(real.empty() ? 0 : GetFinalPathNameByHandleW(file.get(), real.data(), DWORD(real.size()), 0));
    if (!real.empty()) {
        return QDir::cleanPath(QString::fromStdWString(real).replace(R"(\\?\UNC\)", "//").remove(R"(\\?\)"));
    }
    return whole.fileName().isEmpty() || whole.path() == whole.filePath()
               ? whole.filePath()
               : QDir::cleanPath(realPathOf(whole.path()) + '/' + whole.fileName());
}

bool hasBarredCharacter(const QString& path) {
    static const QRegularExpression barred(R"([<>:"|?*])");
    // Past the drive.
    return QFileInfo(path).absoluteFilePath().mid(2).contains(barred);
}

bool isHeldOpen(const QString& path) {
    return !openExisting(path, DELETE, 0) && GetLastError() == ERROR_SHARING_VIOLATION;
}

void allowManyOpenFiles() {}

bool isOnNetwork(const QString& path) {
    static const QRegularExpression start(R"(^[/\\]([/\\]|\?\?))");
    return path.contains(start);
}

#else

QString realPathOf(const QString& path) {
    std::error_code ignored;
    const std::filesystem::path whole = std::filesystem::absolute(QFileInfo(path).filesystemFilePath(), ignored);
    const std::filesystem::path real = std::filesystem::weakly_canonical(whole, ignored);
    return QFileInfo(real.empty() ? whole : real).filePath();
}

bool hasBarredCharacter(const QString&) {
    return false;
}

bool isHeldOpen(const QString&) {
    return false;
}

void allowManyOpenFiles() {
    if (rlimit limit{}; getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

bool isOnNetwork(const QString&) {
    return false;
}

#endif

} // namespace tilewright::files
