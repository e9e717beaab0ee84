#pragma once

#include "model/carcassonne/layout/survey.h"

#include <QAbstractListModel>
#include <QWidget>

class QListView;
class QSortFilterProxyModel;

namespace tilewright::views {

/// The tiles in play, each with the number of copies that the layout leaves.
class TrayModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { NameRole = Qt::UserRole };

    using QAbstractListModel::QAbstractListModel;

    void follow(const carcassonne::LayoutSurvey& survey, const carcassonne::Library& library, const Styling& art);
    const carcassonne::TileId& idAt(int row) const { return rows_[static_cast<std::size_t>(row)].tile->id; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Row {
        Shared<carcassonne::Tile> tile;
        int left = 0;
    };

    std::vector<Row> rows_;
    const carcassonne::Library* library_ = nullptr;
    Styling art_;
};

/// The strip from which tiles are taken: click one and then a cell, or drag it there.
class TileTray : public QWidget {
    Q_OBJECT

public:
    TileTray();

    TrayModel& model() { return *model_; }
    void putBack();

signals:
    void taken(const carcassonne::TileId& tile);
    /// The pointer, on the screen, during and at the end of a drag.
    void carried(QPoint to);
    void dropped(QPoint at);
    /// Enter was pressed on a tile.
    void confirmed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    TrayModel* model_;
    QSortFilterProxyModel* matching_;
    QListView* list_;
    bool dragging_ = false;
};

} // namespace tilewright::views
