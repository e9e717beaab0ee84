#pragma once

#include <QWidget>

class QLineEdit;

namespace tilewright::views {

class ToolBox;

/// The row above the map: the settings of the tool in hand, or what can be done with the selection.
class ToolOptions : public QWidget {
    Q_OBJECT

public:
    ToolOptions(ToolBox& tools, const QList<QAction*>& selectionActions);

signals:
    /// A tool or a setting was chosen, so the keyboard can go back to the map.
    void used();

private:
    QLineEdit* makeLabelField();
    void addSettings();

    ToolBox& tools_;
};

} // namespace tilewright::views
