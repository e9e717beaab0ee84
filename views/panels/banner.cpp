#include "views/panels/banner.h"

#include "model/document/labels.h"
#include "views/panels/icons.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPointer>
#include <QPushButton>
#include <QToolButton>

namespace tilewright::views {

Banner::Banner(const QString& name, QWidget* parent)
    : QFrame(parent), text_(new QLabel), buttons_(new QHBoxLayout), dismiss_(new QToolButton) {
    setObjectName(name);
    setAutoFillBackground(true);
    text_->setTextFormat(Qt::PlainText);
    text_->setWordWrap(true);
    dismiss_->setIcon(themedIcon("x-lg"));
    dismiss_->setAutoRaise(true);
    dismiss_->setAccessibleName(tr("Dismiss"));
    dismiss_->setToolTip(tr("Dismiss"));
    connect(dismiss_, &QToolButton::clicked, this, &QWidget::hide);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 4, 6, 4);
    layout->addWidget(text_, 1);
    layout->addLayout(buttons_);
    layout->addWidget(dismiss_);
    hide();
}

void Banner::tell(const QString& text, const std::vector<Offer>& offers) {
    text_->setText(text);
    while (const std::unique_ptr<QLayoutItem> old{buttons_->takeAt(0)}) {
        old->widget()->hide();
        old->widget()->deleteLater();
    }
    for (const Offer& offer : offers) {
        auto* button = new QPushButton(menuText(offer.label));
        buttons_->addWidget(button);
        connect(button, &QPushButton::clicked, this, &QWidget::hide);
        // Queued, since accepting may close the document and this banner with it, or put other buttons here.
        const auto accept = [self = QPointer(this), run = offer.accept] {
            if (self) {
                run();
            }
        };
        connect(button, &QPushButton::clicked, window(), accept, Qt::QueuedConnection);
    }
    show();
    emit told();
}

void Banner::setDismissible(bool dismissible) {
    dismiss_->setVisible(dismissible);
}

void Banner::paintEvent(QPaintEvent*) {
    QColor tint = palette().color(QPalette::Highlight);
    tint.setAlphaF(0.18F);
    QPainter(this).fillRect(rect(), tint);
}

} // namespace tilewright::views
