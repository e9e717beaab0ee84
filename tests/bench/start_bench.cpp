// Times the start of a process until its start page is up, and until all its pictures are, and reads its peak memory.

#include "app/window/theme.h"
#include "tests/support/window_driver.h"

#include <QElapsedTimer>
#include <QProcess>

#include <fmt/format.h>
#include <sys/resource.h>

using namespace tilewright;

namespace {

[[noreturn]] void showStartPage(int argc, char** argv) {
    const QTemporaryDir home;
    testing::useHome(home);
    const QApplication application(argc, argv);
    app::applySavedTheme();
    app::MainWindow window;
    window.show();
    const bool shown = QTest::qWaitForWindowExposed(&window);
    while (std::string_view(argv[1]) == "pictures" && !window.findChild<app::StartPage*>()->hasAllPictures()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    window.repaint();
    std::_Exit(shown ? 0 : 1);
}

} // namespace

int main(int argc, char** argv) {
    if (argc > 1) {
        showStartPage(argc, argv);
    }
    const QCoreApplication application(argc, argv);
    for (const char* until : {"page", "pictures"}) {
        std::array<qint64, 9> times{};
        for (qint64& time : times) {
            QElapsedTimer timer;
            timer.start();
            if (QProcess::execute(QCoreApplication::applicationFilePath(), {until}) != 0) {
                qFatal("The window did not open; this needs a display");
            }
            time = timer.elapsed();
        }
        std::ranges::sort(times);
        rusage usage{};
        getrusage(RUSAGE_CHILDREN, &usage);
        fmt::print("{}: median {} ms, slowest {} ms, peak {} MB\n", until, times[times.size() / 2], times.back(),
                   usage.ru_maxrss / 1024);
    }
}
