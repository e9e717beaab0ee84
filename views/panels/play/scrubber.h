#pragma once

#include <QToolBar>

class QLabel;
class QSlider;
class QUndoStack;

namespace tilewright::views {

/// The buttons and the slider that go back and forth through a game.
class Scrubber : public QToolBar {
    Q_OBJECT

public:
    explicit Scrubber(QUndoStack& history);

    const QList<QAction*>& steps() const { return steps_; }
    QSlider* slider() const { return slider_; }
    void refresh();

private:
    QUndoStack& history_;
    QList<QAction*> steps_;
    QSlider* slider_;
    QLabel* moment_;
};

} // namespace tilewright::views
