#include "app/commands/console.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <io.h>
#else
#include <unistd.h>
#endif

namespace tilewright::app {

#ifdef Q_OS_WIN
namespace {

HANDLE handleOf(std::FILE* stream) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

} // namespace

void joinCallersConsole() {
    if (AttachConsole(ATTACH_PARENT_PROCESS) == 0) {
        return;
    }
    for (std::FILE* stream : {stdout, stderr}) {
        if (GetFileType(handleOf(stream)) == FILE_TYPE_UNKNOWN) {
            // A handle that cannot read is not known for a console's.
            std::freopen("CONOUT$", "w+", stream);
        }
    }
}

void leaveCallersConsole() {
    FreeConsole();
}

bool isTerminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != 0;
}

#else

void joinCallersConsole() {}
void leaveCallersConsole() {}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

#endif

void writeTo(std::FILE* stream, const QString& text) {
#ifdef Q_OS_WIN
    if (isTerminal(stream)) {
        DWORD written = 0;
        WriteConsoleW(handleOf(stream), text.utf16(), static_cast<DWORD>(text.size()), &written, nullptr);
        return;
    }
#endif
    const QByteArray bytes = text.toUtf8();
    std::fwrite(bytes.constData(), 1, static_cast<std::size_t>(bytes.size()), stream);
}

} // namespace tilewright::app
