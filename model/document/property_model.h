#pragma once

#include "model/document/property.h"

#include <QAbstractItemModel>

#include <memory>

namespace tilewright {

/// A tree of properties, with a column of labels and one of values.
class PropertyModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { LabelColumn, ValueColumn, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    /// Changes only the rows that differ, so that a view keeps its place, its open groups and its editor.
    void show(std::vector<Property> properties);

    /// Its `children` are empty: they are rows of the model.
    const Property& propertyAt(const QModelIndex& index) const { return rowAt(index).property; }

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    struct Row {
        Property property;
        const Row* parent = nullptr;
        std::vector<std::unique_ptr<Row>> children;
    };

    static std::unique_ptr<Row> makeRow(Property property, const Row* parent);
    const Row& rowAt(const QModelIndex& index) const;
    void update(Row& parent, const QModelIndex& parentIndex, std::vector<Property> properties);

    Row root_;
};

} // namespace tilewright
