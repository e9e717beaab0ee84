#pragma once

#include "tests/support/window_driver.h"

#include <QTabWidget>

namespace tilewright::testing {

inline QStringList tabsOf(const QTabBar& tabs) {
    QStringList titles;
    for (int index = 0; index < tabs.count(); ++index) {
        titles << tabs.tabText(index);
    }
    return titles;
}

/// Calls `look` on each job and each section of Rules.
inline void onEveryPage(const WindowDriver& driver, const std::function<void(const QString&)>& look) {
    for (const QString& job : tabsOf(*driver.find<QTabBar>("jobs"))) {
        driver.clickTab(job);
        look(job);
    }
    for (const QString& section : tabsOf(*driver.find<QTabWidget>("sections")->tabBar())) {
        driver.showRules(section);
        look(section);
    }
}

} // namespace tilewright::testing
