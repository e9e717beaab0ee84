#include "views/panels/play/seat_card.h"

#include "model/common/game_words.h"
#include "model/document/labels.h"
#include "views/panels/icons.h"
#include "views/panels/play/match.h"

#include <QHelpEvent>
#include <QMenu>
#include <QPainter>
#include <QToolButton>
#include <QToolTip>

namespace tilewright::views {
namespace {

constexpr int cardPadding = 7;
constexpr int cardHeaderHeight = 27;
constexpr int holdingHeight = 22;
/// An icon with its count beside it. In less room the count lies on the icon's corner.
constexpr int roomyHolding = 40;

QString inWords(const Holding& holding) {
    return QString("%1: %2").arg(holding.name).arg(holding.count);
}

QFont smallerThan(QFont font) {
    font.setPointSizeF(font.pointSizeF() * 0.88);
    return font;
}

} // namespace

SeatCard::SeatCard(Match& match, int seat)
    : match_(match), seat_(seat), controller_(new QToolButton(this)), person_(themedIcon("person-fill")),
      bot_(themedIcon("robot")) {
    setObjectName(QString("seat-%1").arg(seat + 1));
    setAccessibleName(seatName(seat));
    setFocusProxy(controller_);
    auto* menu = new QMenu(this);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillMenu(*menu); });
    controller_->setMenu(menu);
    controller_->setPopupMode(QToolButton::InstantPopup);
    controller_->setAutoRaise(true);
    controller_->setFocusPolicy(Qt::TabFocus);
    controller_->setAccessibleName(tr("Who plays %1").arg(seatName(seat)));
    controller_->setGeometry(cardPadding - 3, 3, 28, cardHeaderHeight - 4);
}

void SeatCard::fillMenu(QMenu& menu) {
    menu.clear();
    for (const Controller controller : every<Controller>) {
        QAction* entry =
            menu.addAction(titleOf(controller), this, [=, this] { match_.setController(seat_, controller); });
        entry->setCheckable(true);
        entry->setChecked(controller == match_.controllerOf(seat_));
    }
    menu.addSeparator();
    for (const QString& remark : std::as_const(remarks_)) {
        menu.addAction(menuText(remark))->setEnabled(false);
    }
}

void SeatCard::refresh() {
    const GameOnTable& now = match_.now();
    summary_ = now.summaryOf(seat_);
    active_ = now.mover() == Mover::Nobody ? summary_.won : now.seat() == seat_;
    const Controller controller = match_.controllerOf(seat_);
    controller_->setIcon(controller == Controller::Person ? person_ : bot_);
    controller_->setToolTip(tr("Played by a %1; click to change").arg(translated(Text("{}", controller))));
    pictured_.clear();
    remarks_.clear();
    QStringList words(translated(pointCount(summary_.points)));
    for (const Holding& holding : summary_.holdings) {
        if (holding.icon.isNull()) {
            remarks_ << (holding.count == 1 ? holding.name : QString("%1 ×%2").arg(holding.name).arg(holding.count));
        } else {
            pictured_.push_back(holding);
        }
        words << (holding.icon.isNull() ? remarks_.back() : inWords(holding));
    }
    setAccessibleDescription(words.join(", "));
    setFixedHeight(cardHeaderHeight + holdingHeight +
                   now.linesForRemarks() * QFontMetrics(smallerThan(font())).height() + 6);
    update();
}

QRect SeatCard::placeOf(std::size_t holding) const {
    const int each = std::min(roomyHolding + 4, (width() - 2 * cardPadding) / static_cast<int>(pictured_.size()));
    return {cardPadding + static_cast<int>(holding) * each, cardHeaderHeight, each, holdingHeight};
}

bool SeatCard::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QString tip = accessibleDescription();
    for (std::size_t index = 0; index < pictured_.size(); ++index) {
        tip = placeOf(index).contains(help->pos()) ? inWords(pictured_[index]) : tip;
    }
    const bool isOnRemarks = help->y() > cardHeaderHeight + holdingHeight && !remarks_.isEmpty();
    QToolTip::showText(help->globalPos(), plainToolTip(isOnRemarks ? remarks_.join('\n') : tip), this);
    return true;
}

void SeatCard::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(active_ ? QPen(palette().highlight(), 2.5) : QPen(palette().mid(), 0.6));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 6, 6);
    paintHeader(painter);
    for (std::size_t index = 0; index < pictured_.size(); ++index) {
        paintHolding(painter, pictured_[index], placeOf(index));
    }
    paintRemarks(painter);
}

void SeatCard::paintHeader(QPainter& painter) const {
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    const QString name = summary_.won ? tr("%1 wins").arg(seatName(seat_)) : seatName(seat_);
    const QRect badge(controller_->geometry().right() + 3, 6, painter.fontMetrics().horizontalAdvance(name) + 16, 18);
    painter.setPen(QPen(palette().placeholderText(), 0.6));
    painter.setBrush(seatColour(seat_));
    painter.drawRoundedRect(badge, 9, 9);
    painter.setPen(inkOnSeat(seat_));
    painter.drawText(badge, Qt::AlignCenter, name);

    QRect rest(0, 2, width() - cardPadding - 1, cardHeaderHeight - 2);
    painter.setFont(font());
    painter.setPen(palette().placeholderText().color());
    painter.drawText(rest, Qt::AlignRight | Qt::AlignVCenter, summary_.outlook);
    rest.setRight(rest.right() -
                  (summary_.outlook.isEmpty() ? 0 : fontMetrics().horizontalAdvance(summary_.outlook) + 4));
    bold.setPixelSize(18);
    painter.setFont(bold);
    painter.setPen(palette().text().color());
    painter.drawText(rest, Qt::AlignRight | Qt::AlignVCenter, QString::number(summary_.points));
}

void SeatCard::paintHolding(QPainter& painter, const Holding& holding, const QRect& place) const {
    const int side = std::min(holdingHeight, place.width());
    const QString count = QString::number(holding.count);
    painter.setOpacity(holding.count == 0 ? 0.25 : 1);
    holding.icon.paint(&painter, place.left(), place.top(), side, side);
    painter.setPen(palette().text().color());
    if (place.width() >= roomyHolding) {
        painter.setFont(font());
        painter.drawText(place.adjusted(side + 2, 0, 0, 0), Qt::AlignVCenter, count);
    } else if (holding.count != 0) {
        QFont figures = font();
        figures.setBold(true);
        figures.setPixelSize(10);
        painter.setFont(figures);
        QRect corner(0, 0, std::max(12, painter.fontMetrics().horizontalAdvance(count) + 3), 12);
        corner.moveBottomRight({place.left() + side, place.bottom() + 1});
        painter.setPen(Qt::NoPen);
        painter.setBrush(palette().text());
        painter.drawRoundedRect(corner, 6, 6);
        painter.setPen(palette().base().color());
        painter.drawText(corner, Qt::AlignCenter, count);
    }
    painter.setOpacity(1);
}

void SeatCard::paintRemarks(QPainter& painter) const {
    painter.setFont(smallerThan(font()));
    painter.setPen(palette().text().color());
    QRect room(QPoint(cardPadding + 1, cardHeaderHeight + holdingHeight + 2), QPoint(width() - cardPadding, height()));
    if (room.height() < painter.fontMetrics().height()) {
        // A card without a line for them has them after its icons.
        room.setTopLeft({pictured_.empty() ? cardPadding : placeOf(pictured_.size()).left(), cardHeaderHeight + 4});
    }
    const auto fits = [&](const QString& text) {
        return room.contains(painter.fontMetrics().boundingRect(room, Qt::TextWordWrap, text));
    };
    const QString between = " · ";
    QString text = remarks_.join(between);
    for (qsizetype shown = remarks_.size() - 1; shown >= 0 && !fits(text); --shown) {
        text = (remarks_.first(shown) << QString("+%1").arg(remarks_.size() - shown)).join(between);
    }
    painter.drawText(room, Qt::TextWordWrap, text);
}

} // namespace tilewright::views
