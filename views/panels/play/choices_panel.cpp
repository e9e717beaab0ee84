#include "views/panels/play/choices_panel.h"

#include "model/document/labels.h"
#include "views/panels/flow_layout.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollBar>
#include <QToolButton>

namespace tilewright::views {

ChoicesPanel::ChoicesPanel() {
    setObjectName("choices");
    setAccessibleName(tr("Choices"));
}

QWidget* ChoicesPanel::buttonFor(const Choice& choice) {
    const bool picture = choice.look == Choice::Look::Picture;
    auto* button = new QToolButton;
    button->setText(menuText(picture ? choice.caption : choice.label));
    button->setAccessibleName(choice.label);
    button->setIcon(choice.icon);
    button->setIconSize(choice.iconSize);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoRaise(picture);
    button->setCheckable(choice.look == Choice::Look::Armed);
    button->setChecked(choice.look == Choice::Look::Armed);
    QString tip = choice.tip.isEmpty() ? choice.label : choice.tip;
    if (picture) {
        button->setToolButtonStyle(choice.caption.isEmpty() ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextUnderIcon);
    } else {
        button->setToolButtonStyle(choice.icon.isNull() ? Qt::ToolButtonTextOnly : Qt::ToolButtonTextBesideIcon);
        button->setMinimumHeight(30);
    }
    if (choice.look == Choice::Look::Main) {
        button->setStyleSheet("QToolButton { background: palette(highlight); color: palette(highlighted-text); "
                              "border-radius: 4px; padding: 0 10px; font-weight: bold }");
        tip = tr("%1 (Space)").arg(tip);
        main_ = choice.choose;
    }
    button->setToolTip(plainToolTip(tip));
    button->setEnabled(choice.choose != nullptr);
    if (choice.choose) {
        connect(button, &QToolButton::clicked, this, choice.choose);
    }
    return button;
}

void ChoicesPanel::offer(const std::vector<Choice>& choices) {
    main_ = {};
    auto* sheet = new QWidget;
    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins(8, 0, 8, 8);
    column->setSpacing(4);
    std::map<QString, FlowLayout*> rows;
    for (const Choice& choice : choices) {
        FlowLayout*& row = rows[choice.heading];
        if (row == nullptr) {
            if (!choice.heading.isEmpty()) {
                auto* heading = new QLabel(choice.heading);
                heading->setTextFormat(Qt::PlainText);
                heading->setWordWrap(true);
                heading->setForegroundRole(QPalette::PlaceholderText);
                column->addSpacing(4);
                column->addWidget(heading);
            }
            column->addLayout(row = new FlowLayout(choice.look == Choice::Look::Picture ? 0 : 4));
        }
        row->addWidget(buttonFor(choice));
    }
    column->addStretch();

    // The button that led here is still handling its click.
    if (QWidget* old = takeWidget()) {
        old->deleteLater();
    }
    setWidget(sheet);
}

void ChoicesPanel::takeMainChoice() {
    if (const std::function<void()> choose = main_) {
        choose();
    }
}

} // namespace tilewright::views
