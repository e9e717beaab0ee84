#include "views/panels/rules/gallery_dialog.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace tilewright::views {
namespace {

constexpr int originRole = Qt::UserRole;
constexpr int textRole = Qt::UserRole + 1;

/// A bold title, and two lines under it.
class EntryDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {0, 3 * option.fontMetrics.lineSpacing() + 2 * margin};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        const QRect area = option.rect.adjusted(margin, margin, -margin, -margin);
        QColor ink = option.palette.color(option.state.testFlag(QStyle::State_Selected) ? QPalette::HighlightedText
                                                                                        : QPalette::Text);
        QFont bold = option.font;
        bold.setBold(true);
        painter->save();
        painter->setPen(ink);
        painter->setFont(bold);
        painter->drawText(area, Qt::AlignTop, index.data().toString());
        ink.setAlpha(190);
        painter->setPen(ink);
        painter->setFont(option.font);
        painter->drawText(area, Qt::AlignTop | Qt::AlignRight, index.data(originRole).toString());
        const QString text =
            option.fontMetrics.elidedText(index.data(textRole).toString(), Qt::ElideRight, area.width() * 7 / 4);
        painter->drawText(area.adjusted(0, option.fontMetrics.lineSpacing(), 0, 0), Qt::TextWordWrap, text);
        painter->restore();
    }

private:
    static constexpr int margin = 8;
};

} // namespace

GalleryDialog::GalleryDialog(QWidget* parent, const QString& title, const QString& accept,
                             const std::vector<Entry>& entries)
    : QDialog(parent), list_(new QListWidget) {
    setWindowTitle(title);
    resize(720, 600);
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search"));
    search->setAccessibleName(tr("Search"));
    search->setClearButtonEnabled(true);
    list_->setAccessibleName(title);
    list_->setItemDelegate(new EntryDelegate(list_));
    list_->setAlternatingRowColors(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Entry& entry : entries) {
        auto* item = new QListWidgetItem(entry.title, list_);
        item->setData(originRole, entry.origin);
        item->setData(textRole, entry.text);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* take = buttons->addButton(accept, QDialogButtonBox::AcceptRole);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(search);
    layout->addWidget(list_);
    layout->addWidget(buttons);

    connect(search, &QLineEdit::textChanged, this, &GalleryDialog::narrow);
    connect(list_, &QListWidget::currentRowChanged, take, [take](int row) { take->setEnabled(row >= 0); });
    connect(list_, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    narrow({});
}

void GalleryDialog::narrow(const QString& typed) {
    int first = -1;
    for (int row = list_->count(); row-- > 0;) {
        QListWidgetItem* item = list_->item(row);
        const QString all =
            item->text() + ' ' + item->data(originRole).toString() + ' ' + item->data(textRole).toString();
        item->setHidden(!std::ranges::all_of(typed.split(' ', Qt::SkipEmptyParts), [&](const QString& word) {
            return all.contains(word, Qt::CaseInsensitive);
        }));
        first = item->isHidden() ? first : row;
    }
    list_->setCurrentRow(first);
}

std::optional<std::size_t> GalleryDialog::pick() {
    return exec() == Accepted && list_->currentRow() >= 0 ? std::optional(static_cast<std::size_t>(list_->currentRow()))
                                                          : std::nullopt;
}

} // namespace tilewright::views
