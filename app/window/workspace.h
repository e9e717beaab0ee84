#pragma once

#include "views/panels/editor.h"

class QDockWidget;
class QLabel;
class QMainWindow;
class QToolButton;

namespace tilewright::app {

/// The menus and the toolbar that an editor's actions go on.
using Shelves = EnumMap<views::Shelf, QWidget*>;

/// All that a window shows for one document: the editor, its actions, the docks and the status bar's contents.
/// Each game's arrangement of docks is remembered.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace(QMainWindow& window, const Shelves& shelves, Document& document);
    ~Workspace() override;

    views::Editor& editor() const { return *editor_; }
    void showHint(const QString& hint);

private:
    QDockWidget* addDock(const views::Panel& panel);
    void addDocks();
    void showVerdict();
    QString layoutKey() const;

    QMainWindow& window_;
    Document& document_;
    std::unique_ptr<views::Editor> editor_;
    std::vector<std::unique_ptr<QDockWidget>> docks_;
    std::unique_ptr<QLabel> hint_;
    std::unique_ptr<QToolButton> verdict_;
};

} // namespace tilewright::app
