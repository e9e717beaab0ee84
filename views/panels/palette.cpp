#include "views/panels/palette.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace tilewright::views {
namespace {

constexpr int buttonsInRow = 4;
constexpr int buttonSize = 44;

} // namespace

Palette::Palette() {
    auto* contents = new QWidget;
    column_ = new QVBoxLayout(contents);
    column_->setContentsMargins(8, 8, 8, 8);
    column_->addStretch();

    setObjectName("palette");
    setAccessibleName(tr("Tools"));
    setWidget(contents);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedWidth(buttonsInRow * (buttonSize + 1) + 28);
}

QWidget* Palette::addButtons(const QString& title, const QList<QAction*>& actions, IconSize size) {
    auto* heading = new QLabel(title);
    QFont font = heading->font();
    font.setBold(true);
    heading->setFont(font);
    heading->setMargin(1);

    auto* group = new QWidget;
    auto* grid = new QGridLayout(group);
    grid->setContentsMargins({});
    grid->setSpacing(1);
    grid->setColumnStretch(buttonsInRow, 1);
    grid->addWidget(heading, 0, 0, 1, buttonsInRow + 1);
    setButtons(*group, actions, size);
    addWidget(group);
    return group;
}

void Palette::setButtons(QWidget& group, const QList<QAction*>& actions, IconSize size) {
    qDeleteAll(group.findChildren<QToolButton*>());
    auto* grid = qobject_cast<QGridLayout*>(group.layout());
    const int pixels = static_cast<int>(size);
    for (int place = 0; place < actions.size(); ++place) {
        auto* button = new QToolButton;
        button->setDefaultAction(actions[place]);
        button->setAccessibleName(actions[place]->iconText());
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::TabFocus);
        button->setIconSize({pixels, pixels});
        button->setFixedSize(buttonSize, std::min(buttonSize, pixels + 14));
        grid->addWidget(button, 1 + place / buttonsInRow, place % buttonsInRow);
    }
}

void Palette::addWidget(QWidget* widget) {
    column_->insertWidget(column_->count() - 1, widget);
}

} // namespace tilewright::views
