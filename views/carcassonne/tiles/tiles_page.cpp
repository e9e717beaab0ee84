#include "views/carcassonne/tiles/tiles_page.h"

#include "model/carcassonne/editing/edge_kind_edits.h"
#include "model/carcassonne/editing/set_edits.h"
#include "model/carcassonne/editing/symbol_edits.h"
#include "views/carcassonne/art/art_bar.h"
#include "views/carcassonne/art/art_tool.h"
#include "views/carcassonne/pictures/paint_program.h"
#include "views/carcassonne/tiles/pair_properties.h"
#include "views/carcassonne/tiles/set_browser.h"
#include "views/carcassonne/tiles/tile_canvas.h"
#include "views/carcassonne/tiles/tile_properties.h"
#include "views/carcassonne/tiles/tile_tool_box.h"
#include "views/panels/export/print_page.h"
#include "views/panels/property_panel.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QSplitter>
#include <QToolBar>

namespace tilewright::views {
namespace {

/// The clipboard holds a scenario's text, so it works between windows and with a text editor.
constexpr auto tileClipName = "clipboard.yaml";

} // namespace

TilesPage::TilesPage(Editor& editor)
    : CarcassonnePage(editor), tiles_(document()), tools_(new TileToolBox(*this)),
      canvas_(new TileCanvas(tiles_, *tools_)), browser_(new SetBrowser(tiles_)), menu_(new QMenu(this)),
      bar_(makeToolBar()), artBar_(new ArtBar(*this, canvas_->artTool())) {
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(canvas_);
    splitter->addWidget(browser_);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({5600, 4400});
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(bar_, 0, 0, 1, 2);
    grid->addWidget(tools_, 1, 0, 2, 1);
    grid->addWidget(artBar_->bar(), 1, 1);
    grid->addWidget(splitter, 2, 1);
    grid->setRowStretch(2, 1);
    artBar_->bar()->hide();
    setFocusProxy(canvas_);

    shelveAdditions();
    shelveChanges();
    shelvePainting();
    for (QAction* action : browser_->viewActions()) {
        shelve(Shelf::DesignMenu, action);
    }

    const auto showMenu = [this](QPoint onScreen) { menu_->popup(onScreen); };
    connect(browser_, &SetBrowser::menuWanted, this, showMenu);
    connect(canvas_, &TileCanvas::menuWanted, this, showMenu);
    connect(browser_, &SetBrowser::currentChanged, this, [this] { canvas_->showTile(browser_->current()); });
    connect(browser_, &SetBrowser::selectionChanged, this, &Page::selectionChanged);
    connect(browser_, &SetBrowser::tileWanted, this,
            [this](const carcassonne::Tile& tile) { addCopiesOf(tr("New tile"), {tile}); });
    connect(tools_, &TileToolBox::changed, canvas_, qOverload<>(&QWidget::setFocus));
    connect(tools_, &TileToolBox::left, canvas_, qOverload<>(&QWidget::setFocus));
    connect(tools_, &TileToolBox::changed, this, &Page::selectionChanged);
    connect(tools_, &TileToolBox::changed, artBar_->bar(),
            [this] { artBar_->bar()->setVisible(tools_->settings().tool == carcassonne::Tool::Art); });
    connect(artBar_, &ArtBar::used, tools_, &TileToolBox::takeArtTool);
    connect(artBar_, &ArtBar::used, canvas_, qOverload<>(&QWidget::setFocus));
    connect(&canvas_->artTool(), &ArtTool::picked, this, &Page::selectionChanged);
    connect(canvas_, &TileCanvas::hintChanged, this, &Page::hintChanged);
    connect(canvas_, &TileCanvas::tileTouched, this, [this](std::size_t tile) { browser_->select({tile}); });
    // Queued, so that the program that dragged is not kept waiting by a dialog.
    connect(
        canvas_, &TileCanvas::pictureDropped, this,
        [this](std::size_t tile, const QString& path) {
            if (tile >= scenario().tiles.size()) {
                emit hintChanged(tr("A bundled tile keeps its picture; copy it first"));
            } else {
                isPaintedSheet(path) ? bringBackFace(*this, tile, path) : choosePictureFor(*this, tile, path);
            }
        },
        Qt::QueuedConnection);
    const auto keepOneSelected = [this] {
        if (browser_->selected().empty() && !tiles_.rows().empty()) {
            browser_->select({static_cast<std::size_t>(std::max(browser_->current().row(), 0))});
        }
    };
    connect(&document(), &Document::changed, this, keepOneSelected);
    keepOneSelected();
}

TilesPage::~TilesPage() {
    // They refer to the model, which goes before the widgets do.
    browser_->disconnect(this);
    delete artBar_;
    delete canvas_;
    delete browser_;
}

Canvas* TilesPage::canvas() {
    return canvas_;
}

std::vector<std::size_t> TilesPage::rowsOf(const Problem<Scenario>& problem) const {
    const std::set<carcassonne::Place> places(problem.places.begin(), problem.places.end());
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < tiles_.rows().size(); ++row) {
        if (places.contains(tiles_.rows()[row].tile->id)) {
            rows.push_back(row);
        }
    }
    return rows;
}

void TilesPage::showProblem(const Problem<Scenario>* problem) {
    if (problem != nullptr) {
        browser_->select(rowsOf(*problem));
    }
}

std::vector<Property> TilesPage::selectionProperties() {
    const bool directsArt = tools_->settings().tool == carcassonne::Tool::Art;
    std::vector<Property> groups = directsArt ? artBar_->properties() : std::vector<Property>();
    if (const std::vector<std::size_t> own = ownSelected(); !own.empty()) {
        groups.push_back(tileProperties(*this, own));
    }
    const carcassonne::ToolSettings& inHand = tools_->settings();
    for (std::size_t index = 0; inHand.tool == carcassonne::Tool::Mark && index < scenario().symbols.size(); ++index) {
        if (inHand.mark == carcassonne::AnyMark(scenario().symbols[index].id)) {
            groups.push_back(inHandGroup(symbolProperties(*this)[index]));
        }
    }
    for (std::size_t index = 0; inHand.tool == carcassonne::Tool::OwnEdge && index < scenario().edgeKinds.size();
         ++index) {
        if (inHand.edge == scenario().edgeKinds[index]->id) {
            groups.push_back(inHandGroup(edgeProperties(*this)[index]));
        }
    }
    return groups;
}

std::vector<std::size_t> TilesPage::ownSelected() const {
    std::vector<std::size_t> rows = browser_->selected();
    std::erase_if(rows, [&](std::size_t row) { return row >= scenario().tiles.size(); });
    return rows;
}

std::vector<carcassonne::Tile> TilesPage::selectedTiles() const {
    const std::vector<std::size_t> rows = browser_->selected();
    std::set<carcassonne::TileId> otherHalves;
    for (const std::size_t row : rows) {
        if (const auto& pair = tiles_.rows()[row].tile->pair) {
            otherHalves.insert(*pair);
        }
    }
    std::vector<carcassonne::Tile> tiles;
    for (std::size_t row = 0; row < tiles_.rows().size(); ++row) {
        const carcassonne::Tile& tile = *tiles_.rows()[row].tile;
        if (otherHalves.erase(tile.id) > 0 || std::ranges::binary_search(rows, row)) {
            tiles.push_back(tile);
        }
    }
    return tiles;
}

void TilesPage::add(const QString& label, const std::function<std::size_t(Scenario&)>& addTo) {
    std::size_t first = 0;
    document().edit<Scenario>(label, [&](Scenario& next) { first = addTo(next); });
    browser_->select({first});
    canvas_->setFocus();
}

void TilesPage::addCopiesOf(const QString& label, const std::vector<carcassonne::Tile>& tiles) {
    add(label, [&](Scenario& next) { return addCopies(next, library(), tiles); });
}

void TilesPage::changeEach(const QString& label, const std::function<void(Scenario&, std::size_t)>& change) {
    std::set<std::size_t> firstHalves;
    for (const std::size_t tile : ownSelected()) {
        firstHalves.insert(halvesOf(scenario(), tile).front());
    }
    document().edit<Scenario>(label, [&](Scenario& next) {
        std::ranges::for_each(firstHalves, [&](std::size_t tile) { change(next, tile); });
    });
}

void TilesPage::copy() const {
    Scenario clip;
    for (const carcassonne::Tile& tile : selectedTiles()) {
        clip.tiles.emplace_back(tile);
        adoptEdgeKinds(clip, tile);
    }
    std::ranges::copy_if(availableSymbols(scenario(), library()), std::back_inserter(clip.symbols),
                         [&](const carcassonne::Symbol& symbol) {
                             return std::ranges::any_of(clip.tiles, [&](const auto& tile) {
                                 return std::ranges::count(allMarksOf(*tile), carcassonne::AnyMark(symbol.id)) > 0;
                             });
                         });
    if (const auto written = files::encodeScenario({clip}, tileClipName)) {
        QGuiApplication::clipboard()->setText(QString::fromUtf8(written->bytes));
    }
}

void TilesPage::paste() {
    const auto read = files::decodeScenario(QGuiApplication::clipboard()->text().toUtf8(), tileClipName);
    const auto* clip = read ? std::get_if<Scenario>(&read->scenario) : nullptr;
    if (clip == nullptr || clip->tiles.empty()) {
        emit hintChanged(tr("The clipboard holds no tiles"));
        return;
    }
    std::vector<carcassonne::Tile> tiles;
    std::ranges::transform(clip->tiles, std::back_inserter(tiles), [](const auto& tile) { return *tile; });
    add(tr("Paste"), [&](Scenario& next) {
        std::ranges::copy_if(clip->symbols, std::back_inserter(next.symbols),
                             [&](const auto& symbol) { return findSymbol(scenario(), symbol.id) == nullptr; });
        return addCopies(next, library(), tiles);
    });
}

QAction* TilesPage::shelveEdit(Needs needs, const QString& text, const QString& icon, const QKeySequence& keys,
                               const QString& tip, const std::function<void()>& run) {
    QAction* action = shelve(Shelf::EditMenu, text, icon, keys, tip, run);
    menu_->addAction(action);
    if (needs != Needs::Nothing) {
        action->setEnabled(false);
        connect(this, &Page::selectionChanged, action, [=, this] {
            action->setEnabled(!(needs == Needs::OwnTile ? ownSelected() : browser_->selected()).empty());
        });
    }
    return action;
}

void TilesPage::shelveAdditions() {
    bar_->addAction(shelveEdit(Needs::Nothing, tr("New &Tile"), "plus-square", Qt::CTRL | Qt::Key_T,
                               tr("Add an empty tile"), [this] { addCopiesOf(tr("New tile"), {{}}); }));
    bar_->addAction(shelveEdit(Needs::Nothing, tr("New P&air"), "layout-split", Qt::CTRL | Qt::SHIFT | Qt::Key_T,
                               tr("Add two halves that join"), [this] {
                                   add(tr("New pair"), [&](Scenario& next) { return addNewPair(next, library()); });
                               }));
    bar_->addAction(shelveEdit(Needs::AnyTile, tr("D&uplicate"), "files", Qt::CTRL | Qt::Key_D,
                               tr("Add a copy that can be edited"),
                               [this] { addCopiesOf(tr("Duplicate"), selectedTiles()); }));
    shelveEdit(Needs::AnyTile, tr("&Copy"), {}, QKeySequence::Copy, tr("Copy the selected tiles"), [this] { copy(); });
    shelveEdit(Needs::Nothing, tr("&Paste"), "clipboard", QKeySequence::Paste, tr("Add the tiles on the clipboard"),
               [this] { paste(); });
    bar_->addAction(shelveEdit(
        Needs::OwnTile, tr("&Delete"), "trash", QKeySequence::Delete, tr("Remove the selected tiles"), [this] {
            document().edit<Scenario>(tr("Delete"), [&](Scenario& next) { removeTiles(next, ownSelected()); });
        }));
}

void TilesPage::shelveChanges() {
    using carcassonne::Rotation;
    shelveSeparator(Shelf::EditMenu);
    menu_->addSeparator();
    const auto offer = [&](const QString& text, const QString& icon, const QKeySequence& keys, const QString& tip,
                           const std::function<void(Scenario&, std::size_t)>& change) {
        return shelveEdit(Needs::OwnTile, text, icon, keys, tip,
                          [=, this] { changeEach(QString(text).remove('&'), change); });
    };
    const auto turning = [](Rotation by) {
        return [by](Scenario& next, std::size_t tile) { turnTile(next, tile, by); };
    };
    const auto counting = [](int more) {
        return [more](Scenario& next, std::size_t tile) { setCount(next, tile, next.tiles[tile]->count + more); };
    };
    bar_->addAction(offer(tr("Turn &Left"), "arrow-counterclockwise", Qt::CTRL | Qt::SHIFT | Qt::Key_R,
                          tr("Turn the tile anticlockwise"), turning(Rotation::ThreeQuarters)));
    bar_->addAction(offer(tr("Turn R&ight"), "arrow-clockwise", Qt::CTRL | Qt::Key_R, tr("Turn the tile clockwise"),
                          turning(Rotation::Quarter)));
    bar_->addAction(offer(tr("&Mirror"), "symmetry-vertical", Qt::CTRL | Qt::Key_M, tr("Swap the tile's west and east"),
                          carcassonne::mirrorTile));
    offer(tr("&One More"), {}, Qt::Key_Plus, tr("Put another of this tile in the set"), counting(1))
        ->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    offer(tr("One &Fewer"), {}, Qt::Key_Minus, tr("Take one of this tile out of the set"), counting(-1));
    bar_->addSeparator();
    QAction* print = shelveEdit(Needs::OwnTile, tr("Print the Selected Tiles Alone"), "printer", {},
                                tr("Lay out a sheet with only the selected tiles"), [this] { printSelected(); });
    print->setIconText(tr("Print Alone"));
    bar_->addAction(print);
}

void TilesPage::shelvePainting() {
    menu_->addSeparator();
    const auto send = [this] {
        const carcassonne::Tile tile = *tiles_.rows()[browser_->selected().front()].tile;
        sendToPaintProgram(*this, tile, canvas_->look());
    };
    artBar_->offerPainting({shelveEdit(Needs::AnyTile, tr("Send to a Paint Program…"), "box-arrow-up-right", {},
                                       tr("Write the tile as an SVG with layers, or a PNG with guides"), send),
                            shelveEdit(Needs::OwnTile, tr("Bring Back a Painted Face…"), "folder2-open", {},
                                       tr("Make the file that you have painted on the tile's face"),
                                       [this] { bringBackFace(*this, ownSelected().front()); })});
}

void TilesPage::printSelected() {
    Scenario rest = scenario();
    removeTiles(rest, ownSelected());
    editor().findChild<PrintPage*>()->showExcerpt(
        {{std::move(rest), document().library()}, tr("Only the tiles that you selected."), print::Part::Tiles});
}

} // namespace tilewright::views
