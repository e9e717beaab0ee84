#include "views/panels/play/price_panel.h"

#include "model/document/labels.h"
#include "views/panels/icons.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QToolTip>

#include <ranges>

namespace tilewright::views {
namespace {

constexpr int priceLineHeight = 24;
constexpr int priceIconSize = 18;
/// A price of more cards than this is given in figures.
constexpr int mostIconsInARow = 5;

} // namespace

PriceButton::PriceButton() {
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(priceLineHeight);
    connect(this, &QToolButton::clicked, this, &PriceButton::buy);
}

void PriceButton::display(PriceTag tag, std::vector<Choice> ways, const QString& excuse) {
    tag_ = std::move(tag);
    ways_ = std::move(ways);
    QStringList lines{tr("%1 costs %2.").arg(tag_.name, tag_.price)};
    if (!isAvailable()) {
        lines << (tag_.shortfall.isEmpty() ? QString() : tr("You lack %1.").arg(tag_.shortfall)) << tag_.hindrance;
        lines << (tag_.shortfall.isEmpty() && tag_.hindrance.isEmpty() ? excuse : QString());
    }
    lines << tag_.remark;
    lines.removeAll(QString());
    setText(menuText(tag_.name));
    setAccessibleName(tag_.name);
    setAccessibleDescription(lines.join(' '));
    setToolTip(plainToolTip(lines.join('\n')));
    setCursor(isAvailable() ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void PriceButton::buy() {
    if (ways_.empty()) {
        QToolTip::showText(mapToGlobal(rect().center()), toolTip(), this);
    } else if (ways_.size() == 1) {
        // A copy, since the choice replaces the ways.
        const std::function<void()> choose = ways_.front().choose;
        choose();
    } else {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const Choice& way : ways_) {
            menu->addAction(way.icon, menuText(way.label), this, way.choose);
        }
        menu->popup(mapToGlobal(rect().bottomLeft()));
    }
}

int PriceButton::paintPrice(QPainter& painter) const {
    int cards = 0;
    for (const PriceTag::Part& part : tag_.parts) {
        cards += part.count;
    }
    int left = width() - 3;
    const auto putIcon = [&](const QIcon& icon, bool isHeld) {
        left -= priceIconSize;
        painter.setOpacity(isHeld || isAvailable() ? 1 : 0.5);
        icon.paint(&painter, left, (height() - priceIconSize) / 2, priceIconSize, priceIconSize);
        painter.setOpacity(1);
    };
    const auto putText = [&](const QString& text) {
        const int advance = fontMetrics().horizontalAdvance(text) + 1;
        painter.drawText(QRect(left - advance, 0, advance, height()), Qt::AlignVCenter, text);
        left -= advance + 3;
    };
    for (const PriceTag::Part& part : std::views::reverse(tag_.parts)) {
        if (part.icon.isNull()) {
            putText(part.words);
        } else if (cards > mostIconsInARow) {
            putIcon(part.icon, part.held >= part.count);
            putText(QString::number(part.count));
        } else {
            for (int card = part.count; card > 0; --card) {
                putIcon(part.icon, part.held >= card);
            }
        }
    }
    return left;
}

void PriceButton::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool isArmed = ways_.size() == 1 && ways_.front().look == Choice::Look::Armed;
    QColor ground = legalColour;
    ground.setAlphaF(!isAvailable() ? 0 : isArmed ? 0.5F : underMouse() ? 0.32F : 0.18F);
    painter.setBrush(ground);
    painter.setPen(hasFocus() ? QPen(palette().highlight(), 2) : isAvailable() ? QPen(legalColour, 1) : Qt::NoPen);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 4, 4);

    painter.setPen(palette().color(isAvailable() ? QPalette::WindowText : QPalette::PlaceholderText));
    const int priceLeft = paintPrice(painter);
    const QRect picture(4, (height() - priceIconSize) / 2, priceIconSize, priceIconSize);
    const QRect name(QPoint(tag_.icon.isNull() ? 5 : picture.right() + 5, 0), QPoint(priceLeft - 2, height() - 1));
    painter.drawText(name, Qt::AlignVCenter, fontMetrics().elidedText(tag_.name, Qt::ElideRight, name.width()));
    painter.setOpacity(isAvailable() ? 1 : 0.5);
    tag_.icon.paint(&painter, picture);
}

PricePanel::PricePanel() : column_(new QVBoxLayout), heading_(makeHeading({})) {
    setObjectName("prices");
    setAccessibleName(tr("Prices"));
    heading_->setObjectName("buyer");
    heading_->setFixedHeight(priceLineHeight);
    heading_->setIndent(4);
    column_->setContentsMargins(4, 0, 4, 0);
    column_->setSpacing(0);
    column_->addWidget(heading_);
    auto* sheet = new QWidget;
    sheet->setLayout(column_);
    setWidget(sheet);
}

void PricePanel::display(int seat, std::vector<PriceTag> tags, std::vector<Choice>& choices, bool isForBuying) {
    while (std::cmp_greater(buttons_.size(), tags.size())) {
        delete buttons_.takeLast();
    }
    while (std::cmp_less(buttons_.size(), tags.size())) {
        column_->addWidget(buttons_.emplace_back(new PriceButton));
        buttons_.back()->show();
    }
    setMaximumHeight(static_cast<int>(tags.size() + 1) * priceLineHeight + 4);
    setVisible(!tags.empty());
    heading_->setText(tr("Prices for %1").arg(seatName(seat)));
    const QString excuse =
        isForBuying ? tr("There is no place or use for it now.") : tr("It cannot be bought at this point of the game.");
    for (qsizetype line = 0; PriceTag & tag : tags) {
        const auto buysIt = [&](const Choice& choice) { return choice.move && tag.isBoughtBy(*choice.move); };
        std::vector<Choice> ways;
        std::ranges::copy_if(choices, std::back_inserter(ways), buysIt);
        if (isForBuying && ways.size() == 1 && ways.front().label == tag.name) {
            std::erase_if(choices, buysIt);
        }
        buttons_[line++]->display(std::move(tag), std::move(ways), excuse);
    }
}

} // namespace tilewright::views
