#pragma once

#include "model/document/property_model.h"
#include "views/panels/cell_delegate.h"

class QTreeView;

namespace tilewright::views {

template <typename Field>
const Field* fieldAt(const QModelIndex& index) {
    return std::get_if<Field>(&static_cast<const PropertyModel*>(index.model())->propertyAt(index).field);
}

/// Makes the rows of a PropertyModel look and work like a form: labels wrap, and what can be changed has a frame.
class PropertyDelegate : public CellDelegate {
public:
    PropertyDelegate(Document& document, QTreeView& view);

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

protected:
    QString objectionTo(const QString& text, const QModelIndex& index) const override;
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;

private:
    void paintButton(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const;
    void paintField(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const;

    QTreeView& view_;
};

} // namespace tilewright::views
