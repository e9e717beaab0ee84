#pragma once

#include <QPointer>
#include <QToolButton>

#include <functional>
#include <vector>

class QLabel;
class QLineEdit;
class QScrollArea;

namespace tilewright::views {

/// The tools beside a canvas: a button with its name for each, in groups, under a search field.
class Palette : public QWidget {
    Q_OBJECT

public:
    struct Group {
        QString title;
        QList<QAction*> actions;
        /// The groups of modules that are off come last.
        bool inUse = true;
    };

    /// `groups` is asked each time that the palette comes into sight.
    explicit Palette(std::function<std::vector<Group>()> groups);

    /// For when a group has other actions. The groups keep their order, so that none moves while it is worked with.
    void refresh();
    void search();

signals:
    /// The search is over, so the keyboard can go back to the canvas.
    void left();
    /// The pointer has left a button that it holds down.
    void draggedOut(QToolButton* button);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fill();
    QToolButton* buttonFor(QAction* action);

    std::function<std::vector<Group>()> source_;
    std::vector<Group> groups_;
    QLineEdit* search_;
    QScrollArea* area_;
    QPointer<QAction> firstFound_;
};

} // namespace tilewright::views
