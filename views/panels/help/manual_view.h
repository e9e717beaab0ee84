#pragma once

#include "views/panels/help/manual.h"

#include <QTextBrowser>

namespace tilewright::views {

/// Shows one page of the manual, with its pictures no wider than itself.
class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    ManualView();

    const ManualPage* page() const { return page_; }
    /// Scrolls to the address's heading or check, and marks that.
    void showAddress(const QString& address);
    /// Marks the words wherever they are on the page, and scrolls to the first.
    void mark(const QStringList& words);

signals:
    /// A link to a part of the manual was clicked.
    void addressWanted(const QString& address);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void typeset();
    void fitPictures();
    QTextCursor placeOf(const QString& anchor) const;
    void markAll(const QList<QTextCursor>& places);

    const ManualPage* page_ = nullptr;
};

} // namespace tilewright::views
