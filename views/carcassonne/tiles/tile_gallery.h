#pragma once

#include "model/document/document.h"

#include <QListView>

namespace tilewright::views {

/// The tiles of a TileModel, or of a filter over one, as pictures with their names, counts and problems.
class TileGallery : public QListView {
    Q_OBJECT

public:
    explicit TileGallery(const Document& document);

protected:
    void dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles) override;
};

} // namespace tilewright::views
