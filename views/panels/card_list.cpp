#include "views/panels/card_list.h"

#include "model/document/labels.h"
#include "views/art/strokes.h"
#include "views/panels/findable.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QStyledItemDelegate>

namespace tilewright::views {

class CardList::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(CardList& list) : QStyledItemDelegate(&list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int picture = cardAt(index).draw ? pictureBox.toRect().height() : 0;
        return {0, std::max(3 * option.fontMetrics.lineSpacing(), picture) + 2 * margin};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const art::PainterScope scope(*painter);
        const Card& card = cardAt(index);
        if (option.state.testFlag(QStyle::State_Selected)) {
            const QColor accent = option.palette.color(QPalette::Active, QPalette::Highlight);
            painter->fillRect(option.rect, art::faded(accent, list_.hasFocus() ? 0.28F : 0.16F));
            painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), accent);
        }
        QRect area = option.rect.adjusted(margin, margin, -margin, -margin);
        if (const QVariant tick = index.data(Qt::CheckStateRole); tick.isValid()) {
            QStyleOptionButton box;
            box.initFrom(&list_);
            box.rect = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignLeft | Qt::AlignVCenter, {18, 18}, area);
            box.state = QStyle::State_Enabled | (tick == Qt::Checked ? QStyle::State_On : QStyle::State_Off);
            list_.style()->drawPrimitive(QStyle::PE_IndicatorCheckBox, &box, painter, &list_);
            area.setLeft(option.rect.left() + boxWidth);
        }
        if (card.draw) {
            painter->drawPixmap(area.topLeft(), list_.pictureOf(index.row()));
            area.setLeft(area.left() + pictureBox.toRect().width() + margin);
        }
        paintWords(*painter, option, card, area);
    }

    bool editorEvent(QEvent* event, QAbstractItemModel*, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override {
        const bool isClick = event->type() == QEvent::MouseButtonRelease &&
                             static_cast<QMouseEvent*>(event)->position().x() < option.rect.left() + boxWidth;
        const bool isKey = event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space;
        if (!index.data(Qt::CheckStateRole).isValid() || !(isClick || isKey)) {
            return false;
        }
        emit list_.toggled(index.row());
        return true;
    }

private:
    static constexpr int margin = 8;
    static constexpr int boxWidth = 36;

    const Card& cardAt(const QModelIndex& index) const { return list_.cards_[static_cast<std::size_t>(index.row())]; }

    static void paintWords(QPainter& painter, const QStyleOptionViewItem& option, const Card& card, const QRect& area) {
        const QColor ink = option.palette.color(QPalette::Text);
        const int line = option.fontMetrics.lineSpacing();
        const int lines = area.height() / line - 1;
        painter.setPen(art::faded(ink, 0.75F));
        painter.drawText(area, Qt::AlignTop | Qt::AlignRight, card.origin);
        // Each line but the last loses some room where it breaks.
        const int room = area.width() + (lines - 1) * area.width() * 3 / 4;
        painter.drawText(area.adjusted(0, line + 2, 0, 2), Qt::TextWordWrap,
                         option.fontMetrics.elidedText(card.text, Qt::ElideRight, room));
        QFont bold = option.font;
        bold.setBold(true);
        painter.setFont(bold);
        painter.setPen(ink);
        const int beside = area.width() - option.fontMetrics.horizontalAdvance(card.origin) - margin;
        painter.drawText(area, Qt::AlignTop, painter.fontMetrics().elidedText(card.title, Qt::ElideRight, beside));
    }

    CardList& list_;
};

CardList::CardList(const QString& title) {
    setAccessibleName(title);
    setItemDelegate(new Delegate(*this));
    setAlternatingRowColors(true);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&drawing_, &QTimer::timeout, this, &CardList::drawNext);
}

void CardList::setCards(std::vector<Card> cards) {
    clear();
    pictures_.clear();
    cards_ = std::move(cards);
    for (const Card& card : cards_) {
        (new QListWidgetItem(card.title, this))->setToolTip(plainToolTip(card.title + '\n' + card.text));
    }
}

void CardList::setTicked(int row, bool ticked) {
    item(row)->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
}

void CardList::narrow(const QString& typed) {
    int byTitle = -1;
    int byText = -1;
    for (int row = count(); row-- > 0;) {
        const Card& card = cards_[static_cast<std::size_t>(row)];
        setRowHidden(row,
                     !matchesSearch(QStringList{card.title, card.origin, card.text, card.keywords}.join(' '), typed));
        byText = isRowHidden(row) ? byText : row;
        byTitle = matchesSearch(card.title, typed) ? row : byTitle;
    }
    setCurrentRow(byTitle >= 0 ? byTitle : byText);
}

void CardList::searchWith(QLineEdit& field) {
    connect(&field, &QLineEdit::textChanged, this, &CardList::narrow);
    field.installEventFilter(this);
}

bool CardList::eventFilter(QObject* watched, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (qobject_cast<QLineEdit*>(watched) == nullptr || (key != Qt::Key_Up && key != Qt::Key_Down)) {
        return QListWidget::eventFilter(watched, event);
    }
    QApplication::sendEvent(this, event);
    return true;
}

QPixmap CardList::pictureOf(int row) {
    if (pictures_[row].isNull()) {
        drawing_.start();
    }
    return pictures_[row];
}

void CardList::drawNext() {
    const auto wanted = std::ranges::find_if(pictures_, [](const auto& entry) { return entry.second.isNull(); });
    if (wanted == pictures_.end()) {
        drawing_.stop();
        return;
    }
    QPixmap& picture = wanted->second = QPixmap((pictureBox.size() * devicePixelRatio()).toSize());
    picture.setDevicePixelRatio(devicePixelRatio());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    cards_[static_cast<std::size_t>(wanted->first)].draw(painter);
    update(model()->index(wanted->first, 0));
}

} // namespace tilewright::views
