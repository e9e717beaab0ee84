#pragma once

#include <QTabWidget>

class QPlainTextEdit;
class QTreeWidget;

namespace tilewright::views {

class Match;

/// What has happened so far: the log, and each seat's points item by item.
class RecordPanel : public QTabWidget {
    Q_OBJECT

public:
    explicit RecordPanel(Match& match);

    void refresh();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refreshLog();
    void refreshScores();

    Match& match_;
    QPlainTextEdit* log_;
    QTreeWidget* scores_;
    QStringList shownLines_;
};

} // namespace tilewright::views
