#include "views/panels/export/kit_preview.h"

#include "model/files/files.h"
#include "views/panels/export/page_model.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QListView>
#include <QScrollBar>
#include <QSlider>

namespace tilewright::views {

KitPreview::KitPreview() : pages_(new PageModel(this)), view_(new QListView) {
    view_->setObjectName("pages");
    view_->setAccessibleName(tr("Pages"));
    view_->setModel(pages_);
    view_->setViewMode(QListView::IconMode);
    view_->setMovement(QListView::Static);
    view_->setResizeMode(QListView::Adjust);
    view_->setUniformItemSizes(true);
    view_->setSelectionMode(QAbstractItemView::NoSelection);
    view_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    view_->setSpacing(8);
    view_->viewport()->setBackgroundRole(QPalette::Window);

    auto* zoom = new QSlider(Qt::Horizontal);
    zoom->setRange(160, 1500);
    zoom->setValue(300);
    zoom->setAccessibleName(tr("Zoom"));
    zoom->setPageStep(200);
    zoom->setSingleStep(40);
    zoom->setToolTip(tr("How large the pages are shown. Double-click a page to read it."));
    auto* vision = new QComboBox;
    for (const print::Vision each : every<print::Vision>) {
        vision->addItem(translated(Text("{}", each)));
    }
    vision->setAccessibleName(tr("Seen with"));
    vision->setToolTip(tr("See the pages as a grey printer or a colour-blind player would. The files do not change."));
    const auto look = [this, zoom, vision] {
        pages_->setLook(zoom->value(), devicePixelRatio(), static_cast<print::Vision>(vision->currentIndex()));
        view_->doItemsLayout();
        view_->verticalScrollBar()->setSingleStep(40);
    };
    connect(zoom, &QSlider::valueChanged, this, look);
    connect(vision, &QComboBox::currentIndexChanged, this, look);
    connect(view_, &QListView::doubleClicked, this, [this, zoom](const QModelIndex& page) {
        zoom->setValue(zoom->value() < 800 ? 1000 : 300);
        view_->scrollTo(page, QAbstractItemView::PositionAtTop);
    });
    look();

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(view_, 0, 0, 1, 4);
    grid->addWidget(vision, 1, 0);
    grid->addWidget(new QLabel(tr("Zoom")), 1, 2);
    grid->addWidget(zoom, 1, 3);
    grid->setColumnStretch(1, 2);
    grid->setColumnStretch(3, 1);
}

void KitPreview::setPages(std::vector<print::Page> pages) {
    const int scrolled = view_->verticalScrollBar()->value();
    pages_->setPages(std::move(pages));
    view_->doItemsLayout();
    view_->verticalScrollBar()->setValue(scrolled);
}

} // namespace tilewright::views
