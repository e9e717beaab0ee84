#pragma once

#include "model/document/document.h"
#include "views/print/page.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QScrollArea;
class QSpinBox;

namespace tilewright::views {

/// One page of the rulebook, which follows the document while it is in sight, and its warnings.
class SheetPreview : public QWidget {
    Q_OBJECT

public:
    explicit SheetPreview(const Document& document);

    /// Turns to the paragraph that has these words, and marks it. Some are only among the official rules.
    void follow(const QString& words, bool fullRules);

    /// From 1. Zero until the sheet has been laid out.
    int shownPage() const;

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOut();
    void drawPage();
    const print::Item* followedOn(const print::Page& page) const;

    const Document& document_;
    std::vector<print::Page> pages_;
    bool outOfDate_ = true;
    bool fullRules_ = false;
    QString words_;
    QTimer delay_;
    QScrollArea* area_;
    QLabel* paper_;
    QLabel* warnings_;
    QSpinBox* number_;
};

} // namespace tilewright::views
