#include "views/catan/canvas/number_picker.h"

#include "views/catan/canvas/sprite_icon.h"

#include <QGridLayout>
#include <QToolButton>

namespace tilewright::views {

NumberPicker::NumberPicker(QWidget* canvas) : QFrame(canvas) {
    constexpr int inRow = 5;
    setObjectName("number-picker");
    setFrameShape(StyledPanel);
    setAutoFillBackground(true);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(3, 3, 3, 3);
    grid->setSpacing(0);
    for (int place = 0; const catan::Number number : catan::validNumbers) {
        auto* button = new QToolButton;
        button->setIcon(spriteIcon(art::NumberToken{number}));
        button->setIconSize({34, 34});
        button->setAccessibleName(QString::number(number.value));
        button->setToolTip(tr("You can also point at any hex and type its number"));
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QToolButton::clicked, this, [this, number] {
            hide();
            emit picked(number);
        });
        grid->addWidget(button, place / inRow, place % inRow);
        ++place;
    }
    hide();
}

void NumberPicker::showBeside(const QRect& token) {
    constexpr int gap = 6;
    adjustSize();
    const QSize room = parentWidget()->size() - size();
    const int below = token.bottom() + gap;
    move(std::max(0, std::min(token.center().x() - width() / 2, room.width())),
         below <= room.height() ? below : token.top() - gap - height());
    reach_ = (geometry() | token) + QMargins(1, 1, 1, 1) * 2 * gap;
    show();
}

} // namespace tilewright::views
