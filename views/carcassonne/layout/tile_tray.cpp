#include "views/carcassonne/layout/tile_tray.h"

#include "model/document/labels.h"
#include "views/carcassonne/table/squares.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListView>
#include <QMouseEvent>
#include <QSortFilterProxyModel>

namespace tilewright::views {

void TrayModel::follow(const carcassonne::LayoutSurvey& survey, const carcassonne::Library& library,
                       const Styling& art) {
    const carcassonne::Rulebook& rules = survey.rules();
    std::vector<Row> rows;
    for (carcassonne::TileKind kind = 0; kind < std::ssize(rules.tiles); ++kind) {
        if (rules[kind].count > 0) {
            rows.push_back({rules[kind].tile, rules[kind].count - survey.copiesLaid(kind)});
        }
    }
    library_ = &library;
    art_ = art;
    const auto idOf = [](const Row& row) -> const carcassonne::TileId& { return row.tile->id; };
    if (!rows.empty() && std::ranges::equal(rows, rows_, {}, idOf, idOf)) {
        rows_ = std::move(rows);
        emit dataChanged(index(0), index(rowCount() - 1));
    } else {
        beginResetModel();
        rows_ = std::move(rows);
        endResetModel();
    }
}

int TrayModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant TrayModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Row& row = rows_[static_cast<std::size_t>(index.row())];
    const QString name = translatedOwn(nameOf(*row.tile));
    switch (role) {
    case Qt::DisplayRole:
        return row.left > 0 ? QString("×%1").arg(row.left) : tr("none left");
    case Qt::DecorationRole:
        return squares::iconOf(row.tile, {.library = library_, .art = art_});
    case Qt::ToolTipRole:
        return plainToolTip(name);
    case Qt::AccessibleTextRole:
    case NameRole:
        return name;
    default:
        return {};
    }
}

TileTray::TileTray() : model_(new TrayModel(this)), matching_(new QSortFilterProxyModel(this)), list_(new QListView) {
    matching_->setSourceModel(model_);
    matching_->setFilterRole(TrayModel::NameRole);
    matching_->setFilterCaseSensitivity(Qt::CaseInsensitive);
    auto* search = new QLineEdit;
    search->setObjectName("tray-search");
    search->setPlaceholderText(tr("Find a tile"));
    search->setAccessibleName(search->placeholderText());
    search->setClearButtonEnabled(true);
    connect(search, &QLineEdit::textChanged, matching_, &QSortFilterProxyModel::setFilterFixedString);

    const QSize slot(72, 66 + fontMetrics().height());
    list_->setObjectName("tray");
    list_->setAccessibleName(tr("Tiles to lay"));
    list_->setModel(matching_);
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setSelectionRectVisible(false);
    list_->setUniformItemSizes(true);
    list_->setIconSize({58, 58});
    list_->setGridSize(slot);
    list_->viewport()->installEventFilter(this);
    list_->installEventFilter(this);
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& now) {
        if (!now.isEmpty()) {
            emit taken(model_->idAt(matching_->mapToSource(now.indexes().front()).row()));
        }
    });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(search);
    layout->addWidget(list_, 1);
    setFixedWidth(3 * slot.width() + style()->pixelMetric(QStyle::PM_ScrollBarExtent) + 22);
}

void TileTray::putBack() {
    list_->clearSelection();
}

// The drag is followed here and not by the window system, so that keys can turn the tile on its way.
bool TileTray::eventFilter(QObject* watched, QEvent* event) {
    if (watched == list_) {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        if (key == Qt::Key_Return || key == Qt::Key_Enter) {
            list_->selectionModel()->select(list_->currentIndex(), QItemSelectionModel::ClearAndSelect);
            emit confirmed();
        }
        return false;
    }
    const auto mouse = [event] { return static_cast<QMouseEvent*>(event); };
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        dragging_ = dragging_ || (mouse()->button() == Qt::LeftButton && list_->indexAt(mouse()->pos()).isValid());
        return mouse()->button() != Qt::LeftButton;
    case QEvent::MouseMove:
        if (dragging_) {
            emit carried(mouse()->globalPosition().toPoint());
        }
        return dragging_;
    case QEvent::MouseButtonRelease:
        if (mouse()->button() == Qt::LeftButton && std::exchange(dragging_, false)) {
            emit dropped(mouse()->globalPosition().toPoint());
        }
        return false;
    default:
        return false;
    }
}

} // namespace tilewright::views
