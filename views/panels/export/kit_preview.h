#pragma once

#include "views/print/page.h"

#include <QWidget>

class QListView;

namespace tilewright::views {

class PageModel;

/// The pages of a kit, at any size and as any eye or printer would see them.
class KitPreview : public QWidget {
    Q_OBJECT

public:
    KitPreview();

    void setPages(std::vector<print::Page> pages);

private:
    PageModel* pages_;
    QListView* view_;
};

} // namespace tilewright::views
