#pragma once

#include "tests/support/window_driver.h"

#include <QElapsedTimer>

#include <fmt/format.h>

namespace tilewright::testing {

/// Presses Space after each `aim`, and times those presses that edit until the window has repainted.
inline std::string timeEdits(WindowDriver& driver, int edits, const std::function<void()>& aim) {
    std::vector<double> times;
    const QUndoStack& history = driver.window.document().history();
    while (std::ssize(times) < edits) {
        aim();
        QApplication::processEvents();
        const int before = history.count();
        QElapsedTimer timer;
        timer.start();
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Space);
        QApplication::processEvents();
        if (history.count() > before) {
            times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        }
    }
    std::ranges::sort(times);
    return fmt::format("median {:.1f} ms, 99 % under {:.1f} ms", times[times.size() / 2],
                       times[times.size() * 99 / 100 - 1]);
}

} // namespace tilewright::testing
