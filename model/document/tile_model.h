#pragma once

#include "model/document/document.h"

#include <QAbstractTableModel>
#include <QSortFilterProxyModel>

namespace tilewright {

/// A Carcassonne scenario's tiles, one a row in the order of `availableTiles`: its own come first.
class TileModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { NameColumn, CountColumn, SidesColumn, MarksColumn, SetColumn, RemarkColumn, ColumnCount };

    struct Row {
        Shared<carcassonne::Tile> tile;
        /// The title of the set that brings it. Empty for the scenario's own.
        std::string set;
        /// The copies that preparation leaves in play.
        int inPlay = 0;
        bool setAside = false;
        /// Its worst problem. Notes do not count, except for why it is set aside.
        std::optional<Severity> severity;
        std::string remark;

        bool isOwn() const { return set.empty(); }
        bool operator==(const Row&) const = default;
    };

    explicit TileModel(Document& document);

    Document& document() const { return document_; }
    const std::vector<Row>& rows() const { return rows_; }
    /// True while the rows are catching up with an edit.
    bool isChanging() const { return changing_; }
    /// For an index of this model, or of a filter over it.
    static const Row& rowAt(const QModelIndex& index);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void follow();
    QVariant shownValue(const Row& row, int column) const;

    Document& document_;
    std::vector<Row> rows_;
    bool changing_ = false;
};

enum class TileScope { All, Own, Bundled, Problems, SetAside, Cities, Roads, Rivers, Cloisters, Marked };

constexpr auto wordsFor(TileScope) {
    return std::to_array<Word>({{"all", "all tiles"},
                                {"own", "my own"},
                                {"bundled", "from bundled sets"},
                                {"problems", "with a problem"},
                                {"set-aside", "set aside"},
                                {"cities", "with a city"},
                                {"roads", "with a road"},
                                {"rivers", "with a river"},
                                {"cloisters", "with a cloister"},
                                {"marked", "with a mark or arrow"}});
}

/// Sorts tiles, and keeps those in a scope that have every searched word in their id or in some column.
class TileFilter : public QSortFilterProxyModel {
    Q_OBJECT

public:
    explicit TileFilter(TileModel& tiles);

    void narrow(TileScope scope, const QString& search);

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;

private:
    TileScope scope_ = TileScope::All;
    QStringList words_;
};

} // namespace tilewright
