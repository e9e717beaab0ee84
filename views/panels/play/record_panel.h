#pragma once

#include <QTabWidget>

class QTreeWidget;

namespace tilewright::views {

class LogView;
class Match;

/// What has happened so far: the log, and each seat's points item by item.
class RecordPanel : public QTabWidget {
    Q_OBJECT

public:
    explicit RecordPanel(Match& match);

    void refresh();
    LogView* log() const { return log_; }

private:
    void refreshScores();

    Match& match_;
    LogView* log_;
    QTreeWidget* scores_;
};

} // namespace tilewright::views
