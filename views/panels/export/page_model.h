#pragma once

#include "views/print/page.h"
#include "views/print/vision.h"

#include <QAbstractListModel>
#include <QCache>
#include <QPixmap>
#include <QTimer>

namespace tilewright::views {

/// The pages of a kit, with their pictures. A page is drawn when a view first asks for it, one at a time between
/// events, and is blank paper until then.
class PageModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit PageModel(QObject* parent = nullptr);

    void setPages(std::vector<print::Page> pages);
    /// Pictures fit a square of `side`, on a screen with so many device pixels to one.
    void setLook(int side, double ratio, print::Vision vision);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    double scaleFor(const print::Page& page) const;
    void drawNext();

    std::vector<print::Page> pages_;
    int side_ = 300;
    double ratio_ = 1;
    print::Vision vision_ = print::Vision::Usual;
    QCache<int, QPixmap> pictures_;
    mutable QList<int> wanted_;
    mutable QTimer drawing_;
};

} // namespace tilewright::views
