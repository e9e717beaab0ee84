#pragma once

#include <QTabBar>

#include <map>
#include <optional>

namespace tilewright::views {

/// The row of large tabs that leads from one job to the next.
class JobTabs : public QTabBar {
    Q_OBJECT

public:
    JobTabs();

    /// Fills a line under a tab whose work goes on out of sight. From 0 to 1, or nothing when it has ended.
    void setProgress(int tab, std::optional<double> done);

protected:
    QSize tabSizeHint(int tab) const override;
    QSize minimumTabSizeHint(int tab) const override { return tabSizeHint(tab); }
    void paintEvent(QPaintEvent* event) override;

private:
    std::map<int, std::optional<double>> progress_;
};

} // namespace tilewright::views
