#pragma once

#include "views/panels/findable.h"
#include "views/panels/help/manual.h"

#include <QWidget>

class QAction;
class QLineEdit;
class QTreeWidget;

namespace tilewright::views {

class ManualView;

/// The manual in a window of its own, so that it can be read beside the work.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* owner);

    void go(const QString& address);
    QString address() const { return trail_.value(trail_.size() - 1); }

private:
    QWidget* buildContents();
    void showAddress();
    void narrow(const QString& typed);

    QStringList trail_;
    QAction* back_;
    QLineEdit* search_;
    QTreeWidget* contents_;
    ManualView* view_;
};

/// Each window has one manual.
void showManual(QWidget& from, const QString& address);
/// Its pages and their headings.
std::vector<Findable> manualFindables(QWidget& from);

} // namespace tilewright::views
