#pragma once

#include "model/carcassonne/analysis/side_patterns.h"
#include "model/document/document.h"

#include <QListWidget>

namespace tilewright::views {

/// Every hole that four tiles can leave, with a bar for the tiles of this set that fill it and one for the base game's.
class PatternChart : public QListWidget {
    Q_OBJECT

public:
    explicit PatternChart(const Document& document);

signals:
    /// One click on a hole that nothing fills, or a double click on any other.
    void tileWanted(const carcassonne::Tile& tile);

protected:
    void showEvent(QShowEvent* event) override;

private:
    class Delegate;

    struct Entry {
        carcassonne::SidePattern hole;
        int tiles = 0;
        int baseTiles = 0;
    };

    void recount();
    const Entry& entryAt(const QModelIndex& index) const { return entries_.at(static_cast<std::size_t>(index.row())); }

    const Document& document_;
    std::vector<Entry> entries_;
    int most_ = 1;
};

} // namespace tilewright::views
