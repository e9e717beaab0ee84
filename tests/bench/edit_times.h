#pragma once

#include "tests/support/window_driver.h"

#include <QElapsedTimer>

#include <fmt/format.h>

namespace tilewright::testing {

/// An application that needs no display, and keeps its settings to itself.
class OffscreenProgram {
public:
    OffscreenProgram(int& argc, char** argv) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // That platform complains of each thing that it lacks, every time.
        qputenv("QT_LOGGING_RULES", "default.warning=false");
        useHome(home_);
        application_.emplace(argc, argv);
    }

private:
    QTemporaryDir home_;
    std::optional<QApplication> application_;
};

/// Until the window has repainted.
inline double millisecondsOfKey(QWidget* widget, Qt::Key key) {
    QElapsedTimer timer;
    timer.start();
    QTest::keyClick(widget, key);
    QApplication::processEvents();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

inline std::string summaryOf(std::vector<double> times) {
    std::ranges::sort(times);
    return fmt::format("median {:.1f} ms, 99 % under {:.1f} ms", times[times.size() / 2],
                       times[times.size() * 99 / 100 - 1]);
}

/// Presses Space after each `aim`, and times those presses that edit until the window has repainted.
inline std::string timeEdits(WindowDriver& driver, int edits, const std::function<void()>& aim) {
    std::vector<double> times;
    const QUndoStack& history = driver.window.document().history();
    while (std::ssize(times) < edits) {
        aim();
        QApplication::processEvents();
        const int before = history.count();
        const double time = millisecondsOfKey(QApplication::focusWidget(), Qt::Key_Space);
        if (history.count() > before) {
            times.push_back(time);
        }
    }
    return summaryOf(times);
}

} // namespace tilewright::testing
