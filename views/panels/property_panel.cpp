#include "views/panels/property_panel.h"

#include "views/panels/page.h"
#include "views/panels/property_delegate.h"
#include "views/panels/text_dialog.h"

#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

namespace tilewright::views {

PropertyPanel::PropertyPanel(Document& document, const QString& title, Source source, QString whenEmpty)
    : document_(document), source_(std::move(source)), whenEmpty_(std::move(whenEmpty)) {
    setAccessibleName(title);
    setModel(&model_);
    setItemDelegate(new PropertyDelegate(document, *this));
    setHeaderHidden(true);
    setWordWrap(true);
    setIndentation(13);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setExpandsOnDoubleClick(false);

    connect(&model_, &QAbstractItemModel::rowsInserted, this, &PropertyPanel::arrangeRows);
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        // The view has already toggled a box that was clicked.
        if (fieldAt<Property::Switch>(index) == nullptr || index.column() == PropertyModel::LabelColumn) {
            use(index);
        }
    });
    connect(&document, &Document::changed, this, &PropertyPanel::refresh);
}

void PropertyPanel::refresh() {
    if (isVisible()) {
        model_.show(source_());
    }
}

void PropertyPanel::showEvent(QShowEvent*) {
    refresh();
}

void PropertyPanel::showRow(const QString& label) {
    const QModelIndex row =
        model_.match(model_.index(0, 0), Qt::DisplayRole, label, 1, Qt::MatchExactly | Qt::MatchRecursive).value(0);
    setCurrentIndex(row);
    scrollTo(row);
    setFocus();
}

std::vector<Findable> PropertyPanel::findables() {
    std::vector<Findable> all;
    for (const Property& row : source_()) {
        const auto go = [this, row] {
            showRow(row.label);
            if (std::holds_alternative<Property::Button>(row.field)) {
                use(currentIndex());
            }
        };
        all.push_back({row.label, accessibleName(), row.help, go});
    }
    return all;
}

void PropertyPanel::arrangeRows(const QModelIndex& parent, int first, int last) {
    for (int row = first; row <= last; ++row) {
        const QModelIndex index = model_.index(row, PropertyModel::LabelColumn, parent);
        setExpanded(index, model_.propertyAt(index).startsOpen);
        if (fieldAt<Property::Button>(index) != nullptr) {
            setFirstColumnSpanned(row, parent, true);
        }
        arrangeRows(index, 0, model_.rowCount(index) - 1);
    }
}

void PropertyPanel::use(const QModelIndex& row) {
    const QModelIndex value = row.siblingAtColumn(PropertyModel::ValueColumn);
    if (const auto* button = fieldAt<Property::Button>(row)) {
        // A copy, since pressing it replaces the rows.
        Property::Button(*button).press();
    } else if (const auto* box = fieldAt<Property::Switch>(row)) {
        model_.setData(value, box->value == true ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
    } else if (fieldAt<Property::Prose>(row) != nullptr) {
        editProse(value);
    } else if (fieldAt<Property::Heading>(row) != nullptr) {
        const QModelIndex label = row.siblingAtColumn(PropertyModel::LabelColumn);
        setExpanded(label, !isExpanded(label));
    } else if (value.flags().testFlag(Qt::ItemIsEditable)) {
        edit(value);
        if (auto* choices = qobject_cast<QComboBox*>(indexWidget(value))) {
            choices->showPopup();
        }
    }
}

void PropertyPanel::editProse(const QModelIndex& value) {
    const QPersistentModelIndex target = value;
    const QString& help = model_.propertyAt(value).help;
    const TextDialog::Question question{model_.propertyAt(value).label,
                                        help.isEmpty() ? tr("This is printed as you type it.") : help,
                                        TextDialog::Length::Prose, value.data(Qt::EditRole).toString()};
    const auto store = [this, target](const QString& text) { model_.setData(target, text, Qt::EditRole); };
    (new TextDialog(this, document_, question, store))->open();
}

void PropertyPanel::keyPressEvent(QKeyEvent* event) {
    constexpr std::array useKeys{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space, Qt::Key_F2};
    if (currentIndex().isValid() && state() != EditingState && std::ranges::count(useKeys, event->key()) > 0) {
        use(currentIndex());
    } else {
        QTreeView::keyPressEvent(event);
    }
}

void PropertyPanel::resizeEvent(QResizeEvent* event) {
    QTreeView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) {
        setColumnWidth(PropertyModel::LabelColumn, viewport()->width() / 2);
        scheduleDelayedItemsLayout();
    }
}

void PropertyPanel::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (model_.rowCount() == 0) {
        QPainter painter(viewport());
        painter.setOpacity(0.75);
        painter.drawText(viewport()->rect().adjusted(14, 14, -14, -14), Qt::TextWordWrap, whenEmpty_);
    }
}

Property inHandGroup(Property thing) {
    thing.children.pop_back();
    return {PropertyPanel::tr("Tool in hand"),
            Property::Heading{PropertyPanel::tr("everywhere")},
            PropertyPanel::tr("A change holds wherever it is used. It is removed on the Rules page."),
            {std::move(thing)}};
}

PropertyPanel* makeSelectionPanel(Page& page, const QString& whenEmpty) {
    auto* panel = new PropertyPanel(
        page.document(), PropertyPanel::tr("Properties"), [&page] { return page.selectionProperties(); }, whenEmpty);
    panel->setObjectName("properties");
    QObject::connect(&page, &Page::selectionChanged, panel, &PropertyPanel::refresh);
    return panel;
}

} // namespace tilewright::views
