#include "views/panels/play/seats_bar.h"

#include "model/common/game_words.h"
#include "model/document/labels.h"
#include "views/panels/icons.h"
#include "views/panels/play/match.h"

#include <QGridLayout>
#include <QHelpEvent>
#include <QMenu>
#include <QPainter>
#include <QToolButton>
#include <QToolTip>

namespace tilewright::views {

class SeatCard : public QWidget {
public:
    static constexpr int narrowest = 205;

    SeatCard(Match& match, int seat) : match_(match), seat_(seat), controller_(new QToolButton(this)) {
        setObjectName(QString("seat-%1").arg(seat + 1));
        setAccessibleName(seatName(seat));
        auto* menu = new QMenu(this);
        for (const Controller controller : every<Controller>) {
            menu->addAction(titleOf(controller), this, [=, this] { match_.setController(seat_, controller); });
        }
        controller_->setMenu(menu);
        controller_->setPopupMode(QToolButton::InstantPopup);
        controller_->setAutoRaise(true);
        controller_->setFocusPolicy(Qt::TabFocus);
        controller_->setAccessibleName(SeatsBar::tr("Who plays %1").arg(seatName(seat)));
        controller_->setGeometry(padding - 3, 4, headerHeight - 4, headerHeight - 6);
    }

    void refresh() {
        const GameOnTable& now = match_.now();
        summary_ = now.summaryOf(seat_);
        active_ = now.mover() == Mover::Nobody ? summary_.won : now.seat() == seat_;
        const Controller controller = match_.controllerOf(seat_);
        controller_->setIcon(controller == Controller::Person ? person_ : bot_);
        controller_->setToolTip(SeatsBar::tr("Played by a %1; click to change").arg(titleOf(controller).toLower()));
        QStringList words(translated(pointCount(summary_.points)));
        for (const Holding& holding : summary_.holdings) {
            words << describe(holding);
        }
        setAccessibleDescription(words.join(", "));
        growToFit();
        update();
    }

protected:
    void resizeEvent(QResizeEvent*) override { growToFit(); }

    bool event(QEvent* event) override {
        if (event->type() != QEvent::ToolTip) {
            return QWidget::event(event);
        }
        const auto* help = static_cast<QHelpEvent*>(event);
        const QList<QRect> places = chipPlaces();
        const auto under = std::ranges::find_if(places, [&](const QRect& chip) { return chip.contains(help->pos()); });
        QToolTip::showText(
            help->globalPos(),
            plainToolTip(under == places.end()
                             ? accessibleDescription()
                             : describe(summary_.holdings[static_cast<std::size_t>(under - places.begin())])),
            this);
        return true;
    }

    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QRectF card = QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5);
        painter.setPen(active_ ? QPen(palette().highlight(), 2.5) : QPen(palette().mid(), 0.6));
        painter.setBrush(palette().base());
        painter.drawRoundedRect(card, 7, 7);
        paintHeader(painter);
        const QList<QRect> places = chipPlaces();
        for (std::size_t index = 0; index < summary_.holdings.size(); ++index) {
            paintChip(painter, summary_.holdings[index], places[static_cast<qsizetype>(index)]);
        }
    }

private:
    static constexpr int padding = 8;
    static constexpr int headerHeight = 32;
    static constexpr int chipHeight = 22;

    static QString describe(const Holding& holding) { return QString("%1: %2").arg(holding.name).arg(holding.count); }

    static QString chipText(const Holding& holding) {
        if (!holding.icon.isNull()) {
            return QString::number(holding.count);
        }
        return holding.count == 1 ? holding.name : QString("%1 ×%2").arg(holding.name).arg(holding.count);
    }

    QList<QRect> chipPlaces() const {
        QList<QRect> places;
        QPoint next(padding, headerHeight);
        for (const Holding& holding : summary_.holdings) {
            const int chip =
                fontMetrics().horizontalAdvance(chipText(holding)) + (holding.icon.isNull() ? 10 : chipHeight + 2);
            if (next.x() > padding && next.x() + chip > width() - padding) {
                next = {padding, next.y() + chipHeight + 2};
            }
            places << QRect(next, QSize(chip, chipHeight));
            next.rx() += chip + 5;
        }
        return places;
    }

    // A card never shrinks during a game, or the table would jump with every card played.
    void growToFit() {
        const QList<QRect> places = chipPlaces();
        const int needed = (places.isEmpty() ? headerHeight : places.back().bottom()) + padding;
        setMinimumHeight(std::exchange(measuredAt_, width()) == width() ? std::max(needed, minimumHeight()) : needed);
    }

    void paintHeader(QPainter& painter) const {
        const QColor colour = seatColour(seat_);
        QFont bold = font();
        bold.setBold(true);
        painter.setFont(bold);
        const QString name = summary_.won ? SeatsBar::tr("%1 wins").arg(seatName(seat_)) : seatName(seat_);
        const QRect badge(controller_->geometry().right() + 3, 7, painter.fontMetrics().horizontalAdvance(name) + 16,
                          20);
        painter.setPen(QPen(palette().mid(), 0.8));
        painter.setBrush(colour);
        painter.drawRoundedRect(badge, 10, 10);
        painter.setPen(qGray(colour.rgb()) > 140 ? Qt::black : Qt::white);
        painter.drawText(badge, Qt::AlignCenter, name);

        QRect rest(0, 2, width() - padding - 1, headerHeight - 2);
        painter.setFont(font());
        painter.setPen(palette().placeholderText().color());
        painter.drawText(rest, Qt::AlignRight | Qt::AlignVCenter, summary_.outlook);
        rest.setRight(rest.right() -
                      (summary_.outlook.isEmpty() ? 0 : fontMetrics().horizontalAdvance(summary_.outlook) + 4));
        bold.setPixelSize(19);
        painter.setFont(bold);
        painter.setPen(palette().text().color());
        painter.drawText(rest, Qt::AlignRight | Qt::AlignVCenter, QString::number(summary_.points));
        painter.setFont(font());
    }

    void paintChip(QPainter& painter, const Holding& holding, const QRect& place) const {
        painter.setOpacity(holding.count == 0 ? 0.3 : 1);
        if (holding.icon.isNull()) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(palette().window());
            painter.drawRoundedRect(place.adjusted(0, 1, 0, -1), 4, 4);
        }
        holding.icon.paint(&painter, QRect(place.topLeft(), QSize(chipHeight, chipHeight)));
        painter.setPen(palette().text().color());
        painter.drawText(place, holding.icon.isNull() ? Qt::AlignCenter : Qt::AlignRight | Qt::AlignVCenter,
                         chipText(holding));
    }

    Match& match_;
    int seat_;
    QToolButton* controller_;
    QIcon person_ = themedIcon("person-fill");
    QIcon bot_ = themedIcon("robot");
    SeatSummary summary_;
    bool active_ = false;
    int measuredAt_ = 0;
};

SeatsBar::SeatsBar(Match& match) : match_(match), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins(6, 0, 6, 4);
    grid_->setSpacing(4);
}

void SeatsBar::refresh() {
    const int seats = match_.hasGame() ? match_.now().seats() : 0;
    if (std::cmp_not_equal(seats, cards_.size())) {
        qDeleteAll(std::exchange(cards_, {}));
        for (int seat = 0; seat < seats; ++seat) {
            cards_.push_back(new SeatCard(match_, seat));
        }
        arrange();
    }
    for (SeatCard* card : cards_) {
        card->refresh();
    }
}

void SeatsBar::arrange() {
    const int seats = static_cast<int>(cards_.size());
    const int most = std::max(1, width() / SeatCard::narrowest);
    const int rows = std::max(1, (seats + most - 1) / most);
    const int columns = (seats + rows - 1) / rows;
    for (int seat = 0; seat < seats; ++seat) {
        grid_->addWidget(cards_[static_cast<std::size_t>(seat)], seat / columns, seat % columns);
    }
}

void SeatsBar::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width()) {
        arrange();
    }
}

} // namespace tilewright::views
