#pragma once

#include "model/catan/library.h"

#include <QAbstractTableModel>

namespace tilewright {

/// Each kind of piece that a Catan scenario needs, against those in the designer's boxes. Shortages come first.
class StockModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Piece, Needed, Owned, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void compare(const catan::Scenario& scenario, const catan::Library& library);
    /// How many pieces the boxes lack in all. Nothing if the designer owns none.
    std::optional<int> lacking() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        catan::Component component;
        int needed = 0;
        std::optional<int> owned;

        int lacking() const { return std::max(0, needed - owned.value_or(needed)); }
        bool operator==(const Row&) const = default;
    };

    std::vector<Row> rows_;
};

} // namespace tilewright
