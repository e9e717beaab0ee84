#include "views/panels/property_delegate.h"

#include "views/art/strokes.h"
#include "views/panels/choice_list.h"

#include <QComboBox>
#include <QPainter>
#include <QTreeView>

namespace tilewright::views {
namespace {

constexpr int rowPadding = 12;

QRect frameIn(const QStyleOptionViewItem& option) {
    QRect frame(0, 0, option.rect.width() - 8, option.fontMetrics.height() + rowPadding - 4);
    frame.moveCenter(option.rect.center() - QPoint(2, 0));
    return frame;
}

bool isBold(const QModelIndex& index) {
    return index.column() == PropertyModel::LabelColumn && !index.parent().isValid() &&
           index.model()->hasChildren(index);
}

} // namespace

PropertyDelegate::PropertyDelegate(Document& document, QTreeView& view) : CellDelegate(document, &view), view_(view) {}

QWidget* PropertyDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                                        const QModelIndex& index) const {
    if (const auto* choice = fieldAt<Property::Choice>(index)) {
        auto* box = new QComboBox(parent);
        new ChoiceList(*box);
        box->addItems(choice->choices);
        box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + 24);
        connect(box, &QComboBox::activated, this, [this, box] { commitAndClose(box); });
        return box;
    }
    return CellDelegate::createEditor(parent, option, index);
}

void PropertyDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
    if (auto* box = qobject_cast<QComboBox*>(editor)) {
        box->setCurrentIndex(index.data(Qt::EditRole).toInt());
    } else {
        CellDelegate::setEditorData(editor, index);
    }
}

void PropertyDelegate::setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const {
    if (const auto* box = qobject_cast<QComboBox*>(editor)) {
        model->setData(index, box->currentIndex());
    } else {
        CellDelegate::setModelData(editor, model, index);
    }
}

void PropertyDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                            const QModelIndex&) const {
    editor->setGeometry(frameIn(option));
}

QSize PropertyDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    int height = option.fontMetrics.height();
    const bool isLabel = index.column() == PropertyModel::LabelColumn;
    if (isLabel ? fieldAt<Property::Button>(index) == nullptr : fieldAt<Property::Heading>(index) != nullptr) {
        int room = view_.columnWidth(index.column()) - 8;
        for (QModelIndex level = index; isLabel && level.isValid(); level = level.parent()) {
            room -= view_.indentation();
        }
        QFont font = option.font;
        font.setBold(isBold(index));
        constexpr int mostLines = 5;
        const QRect text = QFontMetrics(font).boundingRect({0, 0, room, 0}, Qt::TextWordWrap, index.data().toString());
        height = std::clamp(text.height(), height, mostLines * option.fontMetrics.lineSpacing());
    }
    return {0, height + rowPadding};
}

void PropertyDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const art::PainterScope scope(*painter);
    if (fieldAt<Property::Button>(index) != nullptr) {
        paintButton(*painter, option, index);
    } else if (index.flags().testFlag(Qt::ItemIsEditable)) {
        paintField(*painter, option, index);
    } else {
        CellDelegate::paint(painter, option, index);
    }
    if (view_.hasFocus() && view_.currentIndex().siblingAtColumn(index.column()) == index) {
        painter->fillRect(option.rect, art::faded(option.palette.color(QPalette::Highlight), 0.14F));
    }
}

void PropertyDelegate::paintButton(QPainter& painter, const QStyleOptionViewItem& option,
                                   const QModelIndex& index) const {
    QStyleOptionButton button;
    button.initFrom(&view_);
    button.state = QStyle::State_Enabled | (option.state & QStyle::State_MouseOver);
    button.rect = frameIn(option);
    button.text = option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, button.rect.width() - 12);
    button.rect.setWidth(std::min(button.rect.width(), option.fontMetrics.horizontalAdvance(button.text) + 24));
    button.text = menuText(button.text);
    view_.style()->drawControl(QStyle::CE_PushButton, &button, &painter, &view_);
}

void PropertyDelegate::paintField(QPainter& painter, const QStyleOptionViewItem& option,
                                  const QModelIndex& index) const {
    const QColor ink = option.palette.color(QPalette::Text);
    QRect frame = frameIn(option);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(art::faded(ink, option.state.testFlag(QStyle::State_MouseOver) ? 0.6F : 0.28F));
    painter.drawRoundedRect(QRectF(frame).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    frame.adjust(5, 0, -4, 0);
    if (fieldAt<Property::Choice>(index) != nullptr) {
        const QPointF tip(frame.right() - 4, frame.center().y() + 3);
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        painter.drawPolygon(QPolygonF{tip, tip + QPointF(-3.5, -4), tip + QPointF(3.5, -4)});
        frame.adjust(0, 0, -10, 0);
    }
    constexpr qsizetype longestMeasured = 200;
    painter.setPen(ink);
    painter.drawText(
        frame, Qt::AlignVCenter | Qt::TextSingleLine,
        option.fontMetrics.elidedText(index.data().toString().left(longestMeasured), Qt::ElideRight, frame.width()));
}

QString PropertyDelegate::objectionTo(const QString& text, const QModelIndex& index) const {
    const auto* line = fieldAt<Property::Line>(index);
    return line != nullptr && line->objectionTo ? line->objectionTo(text) : QString();
}

void PropertyDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const {
    CellDelegate::initStyleOption(option, index);
    option->state &= ~(QStyle::State_HasFocus | QStyle::State_MouseOver);
    option->font.setBold(isBold(index));
    if (!index.parent().isValid() && fieldAt<Property::Heading>(index) != nullptr) {
        option->backgroundBrush = option->palette.alternateBase();
    }
}

} // namespace tilewright::views
