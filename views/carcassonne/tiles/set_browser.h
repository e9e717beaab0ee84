#pragma once

#include "model/document/tile_model.h"

#include <QItemSelectionModel>
#include <QWidget>

class QAbstractItemView;
class QActionGroup;
class QComboBox;
class QLabel;
class QLineEdit;
class QStackedWidget;
class QToolBar;

namespace tilewright::views {

/// The scenario's tiles as a gallery, a table or a chart of side patterns, under a search field and a filter.
class SetBrowser : public QWidget {
    Q_OBJECT

public:
    explicit SetBrowser(TileModel& tiles);

    /// For the View menu: one for each way of showing the set, and one that goes to the search field.
    const QList<QAction*>& viewActions() const { return viewActions_; }

    /// Rows of the tile model, in order.
    std::vector<std::size_t> selected() const;
    QModelIndex current() const { return filter_.mapToSource(selection_.currentIndex()); }

    /// Drops a filter that would hide them. The first becomes current.
    void select(const std::vector<std::size_t>& rows);

signals:
    void currentChanged();
    void selectionChanged();
    void tileWanted(const carcassonne::Tile& tile);
    void menuWanted(QPoint onScreen);

private:
    void addView(QToolBar& bar, QAbstractItemView* view, const QString& title, const QString& icon, const QString& tip);
    QAbstractItemView* showingTiles(QAbstractItemView* view);
    QWidget* makeSetsButton();
    void showTally();

    TileModel& tiles_;
    TileFilter filter_;
    QItemSelectionModel selection_;
    QLineEdit* search_;
    QComboBox* scope_;
    QLabel* tally_;
    QStackedWidget* views_;
    QActionGroup* viewGroup_;
    QList<QAction*> viewActions_;
};

} // namespace tilewright::views
