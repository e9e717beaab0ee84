// Times the start of a process until its window shows the first template, and reads its peak memory.

#include "app/window/theme.h"
#include "tests/support/window_driver.h"

#include <QElapsedTimer>
#include <QProcess>

#include <fmt/format.h>
#include <sys/resource.h>

using namespace tilewright;

int main(int argc, char** argv) {
    if (argc > 1) {
        const QTemporaryDir home;
        testing::useHome(home);
        const QApplication application(argc, argv);
        app::applySavedTheme();
        app::MainWindow window;
        window.show();
        const bool shown = QTest::qWaitForWindowExposed(&window);
        window.repaint();
        std::_Exit(shown ? 0 : 1);
    }
    const QCoreApplication application(argc, argv);
    std::array<qint64, 9> times{};
    for (qint64& time : times) {
        QElapsedTimer timer;
        timer.start();
        if (QProcess::execute(QCoreApplication::applicationFilePath(), {"window"}) != 0) {
            qFatal("The window did not open; this needs a display");
        }
        time = timer.elapsed();
    }
    std::ranges::sort(times);
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    fmt::print("median {} ms, slowest {} ms, peak {} MB\n", times[times.size() / 2], times.back(),
               usage.ru_maxrss / 1024);
}
