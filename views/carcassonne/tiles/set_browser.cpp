#include "views/carcassonne/tiles/set_browser.h"

#include "model/carcassonne/editing/set_edits.h"
#include "model/document/labels.h"
#include "views/carcassonne/tiles/pattern_chart.h"
#include "views/carcassonne/tiles/tile_gallery.h"
#include "views/panels/cell_delegate.h"
#include "views/panels/editor.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>
#include <QToolBar>
#include <QTreeView>

#include <set>

namespace tilewright::views {
namespace {

void mixInFile(QWidget* parent, Document& document) {
    const QDir folder = QFileInfo(document.path()).absoluteDir();
    const QString path = QFileDialog::getOpenFileName(parent, SetBrowser::tr("Another Designer's Set"), folder.path(),
                                                      SetBrowser::tr("Tile sets (*.yaml *.yml *.tilewright *.xml)"));
    if (!path.isEmpty()) {
        document.album().reach().allow(path);
        const carcassonne::SetName name{
            (document.path().isEmpty() ? path : folder.relativeFilePath(path)).toStdString()};
        document.edit<carcassonne::Scenario>(SetBrowser::tr("Mix in a set"),
                                             [&](carcassonne::Scenario& next) { mixIn(next, name, true); });
    }
}

void fillSetsMenu(QMenu& menu, Document& document) {
    using carcassonne::Scenario;
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>());
    auto* copies = new QMenu(SetBrowser::tr("Copy for Editing"), &menu);
    for (const carcassonne::TileSet& set : document.library().forCarcassonne.sets) {
        if (set.name.isPack) {
            continue;
        }
        const QString title = translatedOwn(set.title);
        QAction* mixes = menu.addAction(menuText(title), &document, [&document, title, name = set.name](bool mixed) {
            document.edit<Scenario>((mixed ? SetBrowser::tr("Mix in %1") : SetBrowser::tr("Take out %1")).arg(title),
                                    [&](Scenario& next) { mixIn(next, name, mixed); });
        });
        mixes->setCheckable(true);
        mixes->setChecked(std::ranges::count(document.as<Scenario>().sets, set.name) > 0);
        copies->addAction(menuText(title), &document, [&document, title, set] {
            document.edit<Scenario>(SetBrowser::tr("Copy %1").arg(title),
                                    [&](Scenario& next) { adoptSet(next, document.library().forCarcassonne, set); });
        });
    }
    menu.addSeparator();
    QAction* foreign = menu.addAction(SetBrowser::tr("Another Designer's Set…"), &document,
                                      [&menu, &document] { mixInFile(menu.parentWidget(), document); });
    // A shared file reaches nothing outside itself until it is saved as a scenario of one's own.
    foreign->setEnabled(!document.file().enclosed);
    menu.addMenu(copies);
}

} // namespace

SetBrowser::SetBrowser(TileModel& tiles)
    : tiles_(tiles), filter_(tiles), selection_(&filter_), search_(new QLineEdit), scope_(new QComboBox),
      tally_(new QLabel), views_(new QStackedWidget), viewGroup_(new QActionGroup(this)) {
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(4, 2, 6, 2);
    bar->setSpacing(4);
    QToolBar* ways = makeToolBar();
    bar->addWidget(ways);

    auto* table = new QTreeView;
    table->setObjectName("tile-table");
    table->setItemDelegate(new CellDelegate(tiles.document(), table));
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setAlternatingRowColors(true);
    table->setFrameShape(QFrame::NoFrame);
    auto* chart = new PatternChart(tiles.document());
    addView(*ways, showingTiles(new TileGallery(tiles.document())), tr("Gallery"), "grid-3x3-gap",
            tr("Show the tiles as pictures"));
    addView(*ways, showingTiles(table), tr("Table", "list"), "table",
            tr("Show the tiles in a table that can be sorted"));
    addView(*ways, chart, tr("Holes"), "bar-chart",
            tr("Show each hole that four neighbours can leave, and how many tiles fit it"));
    table->sortByColumn(-1, Qt::AscendingOrder);
    table->setSortingEnabled(true);
    table->header()->setSortIndicatorClearable(true);
    for (int column = 0; const int letters : {28, 9, 9, 22, 20}) {
        table->setColumnWidth(column++, letters * fontMetrics().averageCharWidth());
    }

    search_->setObjectName("search");
    search_->setPlaceholderText(tr("Search"));
    search_->setAccessibleName(tr("Search the tiles"));
    search_->setToolTip(tr("Search names, marks, sets and side patterns such as CRFR"));
    search_->setClearButtonEnabled(true);
    search_->setMinimumWidth(76);
    scope_->setAccessibleName(tr("Which tiles"));
    scope_->addItems(titlesOf<TileScope>());
    tally_->setObjectName("tally");
    tally_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    tally_->setContentsMargins(6, 4, 6, 0);
    bar->addWidget(search_, 1);
    bar->addWidget(scope_);
    bar->addWidget(makeSetsButton());
    viewActions_ << makeAction(this, tr("Search the Tiles"), {}, QKeySequence::Find, tr("Go to the search field"),
                               [this] { search_->setFocus(Qt::ShortcutFocusReason); });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(views_, 1);
    layout->addWidget(tally_);

    const auto narrow = [this] { filter_.narrow(static_cast<TileScope>(scope_->currentIndex()), search_->text()); };
    connect(search_, &QLineEdit::textChanged, this, narrow);
    connect(scope_, &QComboBox::currentIndexChanged, this, narrow);
    connect(&selection_, &QItemSelectionModel::currentRowChanged, this, &SetBrowser::currentChanged);
    connect(&selection_, &QItemSelectionModel::selectionChanged, this, &SetBrowser::selectionChanged);
    connect(chart, &PatternChart::tileWanted, this, &SetBrowser::tileWanted);
    connect(&tiles.document(), &Document::changed, this, &SetBrowser::showTally);
    showTally();
}

void SetBrowser::addView(QToolBar& bar, QAbstractItemView* view, const QString& title, const QString& icon,
                         const QString& tip) {
    const QKeySequence keys = Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + views_->addWidget(view));
    QAction* action = makeAction(this, title, icon, keys, tip, [this, view] {
        views_->setCurrentWidget(view);
        view->setFocus();
    });
    action->setCheckable(true);
    action->setChecked(viewActions_.isEmpty());
    viewActions_ << viewGroup_->addAction(action);
    bar.addAction(action);
}

QAbstractItemView* SetBrowser::showingTiles(QAbstractItemView* view) {
    view->setModel(&filter_);
    view->setSelectionModel(&selection_);
    view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(view, &QWidget::customContextMenuRequested, this,
            [this, view](QPoint point) { emit menuWanted(view->viewport()->mapToGlobal(point)); });
    return view;
}

QWidget* SetBrowser::makeSetsButton() {
    auto* menu = new QMenu(tr("Tile Sets"), this);
    menu->setObjectName("sets");
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillSetsMenu(*menu, tiles_.document()); });
    viewActions_ << menu->menuAction();
    auto* button = new QPushButton(tr("Sets"));
    button->setToolTip(tr("Mix in bundled tile sets, or copy one for editing"));
    button->setMenu(menu);
    return button;
}

void SetBrowser::showTally() {
    long long inPlay = 0;
    long long own = 0;
    long long setAside = 0;
    for (const TileModel::Row& row : tiles_.rows()) {
        inPlay += row.inPlay;
        own += row.isOwn() ? row.inPlay : 0;
        setAside += row.tile->count - row.inPlay;
    }
    QStringList parts{translated(Text::counted(inPlay, "{} tile in play", "{} tiles in play"))};
    if (own > 0 && own < inPlay) {
        parts << tr("%1 my own").arg(own);
    }
    if (setAside > 0) {
        parts << tr("%1 set aside").arg(setAside);
    }
    tally_->setText(parts.join(" · "));
}

std::vector<std::size_t> SetBrowser::selected() const {
    std::set<std::size_t> rows;
    for (const QModelIndex& index : selection_.selectedIndexes()) {
        rows.insert(static_cast<std::size_t>(filter_.mapToSource(index).row()));
    }
    return {rows.begin(), rows.end()};
}

void SetBrowser::select(const std::vector<std::size_t>& rows) {
    const auto shown = [&](std::size_t row) { return filter_.mapFromSource(tiles_.index(static_cast<int>(row), 0)); };
    if (!std::ranges::all_of(rows, &QModelIndex::isValid, shown)) {
        search_->clear();
        scope_->setCurrentIndex(0);
    }
    QItemSelection chosen;
    for (const std::size_t row : rows) {
        chosen.select(shown(row), shown(row));
    }
    selection_.setCurrentIndex(rows.empty() ? QModelIndex() : shown(rows.front()), QItemSelectionModel::NoUpdate);
    selection_.select(chosen, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

} // namespace tilewright::views
