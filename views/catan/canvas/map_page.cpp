#include "views/catan/canvas/map_page.h"

#include "views/catan/canvas/hex_properties.h"
#include "views/catan/canvas/markings.h"
#include "views/catan/canvas/tool_groups.h"
#include "views/catan/canvas/tool_options.h"
#include "views/catan/design/map_properties.h"
#include "views/panels/property_panel.h"

#include <QHBoxLayout>
#include <QMenu>
#include <QToolBar>

namespace tilewright::views {
namespace {

constexpr Range anySelection{0, std::numeric_limits<int>::max()};
constexpr Range someSelection{1, anySelection.highest};

} // namespace

MapPage::MapPage(Editor& editor)
    : GamePage(editor), tools_(*this), selection_(document()), canvas_(new MapCanvas(document(), tools_, selection_)),
      menu_(new QMenu(this)), bar_(makeToolBar()) {
    shelveClipboard();
    shelveEditSeparator();
    const QList<QAction*> ofSelection = shelveMotions();
    shelveEditSeparator();
    shelveOtherEdits();
    QAction* ring = shelveEdit(anySelection, tr("Rin&g with Sea"), "water", Qt::CTRL | Qt::SHIFT | Qt::Key_W,
                               tr("Fill each empty cell beside land with sea"),
                               [this] { document().edit<Scenario>(tr("Ring with sea"), catan::ringWithSea); });

    auto* options = new ToolOptions(tools_, ofSelection);
    auto* palette = new Palette([this, ring] {
        std::vector<Palette::Group> groups = groupsOf(tools_);
        groups.front().actions << ring;
        return groups;
    });
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    auto* top = new QHBoxLayout;
    top->addWidget(options, 1);
    top->addWidget(bar_);
    grid->addLayout(top, 0, 0, 1, 2);
    grid->addWidget(palette, 1, 0);
    grid->addWidget(canvas_, 1, 1);
    grid->setRowStretch(1, 1);
    setFocusProxy(canvas_);
    shelve(Shelf::ToolsMenu, tr("Search the Tools"), "search", QKeySequence::Find,
           tr("Go to the palette's search field"), [palette] { palette->search(); });

    connect(options, &ToolOptions::used, canvas_, qOverload<>(&QWidget::setFocus));
    connect(palette, &Palette::left, canvas_, qOverload<>(&QWidget::setFocus));
    connect(&tools_, &ToolBox::thingsChanged, palette, &Palette::refresh);
    connect(&tools_, &ToolBox::ownTerrainsChanged, palette, &Palette::refresh);
    connect(&tools_, &ToolBox::changed, this, &Page::selectionChanged);
    connect(&selection_, &MapSelection::changed, this, &Page::selectionChanged);
    connect(canvas_, &MapCanvas::hintChanged, this, &Page::hintChanged);
    connect(canvas_, &MapCanvas::menuWanted, this, [this](QPoint onScreen) { menu_->popup(onScreen); });
}

MapPage::~MapPage() {
    // It refers to the tools and the selection, which go before the widgets do.
    delete canvas_;
}

std::vector<Property> MapPage::selectionProperties() {
    std::vector<Property> rows;
    if (const catan::ToolSettings& inHand = tools_.settings();
        inHand.tool == catan::Tool::Region && inHand.region < scenario().regions.size()) {
        rows.push_back(inHandGroup(regionRow(*this, inHand.region)));
    }
    for (std::size_t index = 0; index < scenario().terrains.size(); ++index) {
        if (isPainting(*scenario().terrains[index])) {
            rows.push_back(inHandGroup(terrainRow(*this, index)));
        }
    }
    std::ranges::move(hexProperties(document(), selection_), std::back_inserter(rows));
    return rows;
}

void MapPage::paintRegion(std::size_t index) {
    emit wanted();
    tools_.change([&](catan::ToolSettings& next) {
        next.tool = catan::Tool::Region;
        next.region = index;
    });
}

QAction* MapPage::shelveEdit(Range selected, const QString& text, const QString& icon, const QKeySequence& keys,
                             const QString& tip, const std::function<void()>& run) {
    QAction* action = shelve(Shelf::EditMenu, text, icon, keys, tip, run);
    menu_->addAction(action);
    const auto follow = [=, this] { action->setEnabled(selected.contains(std::ssize(selection_.cells()))); };
    connect(&selection_, &MapSelection::changed, action, follow);
    follow();
    return action;
}

void MapPage::shelveEditSeparator() {
    shelveSeparator(Shelf::EditMenu);
    menu_->addSeparator();
}

void MapPage::shelveClipboard() {
    shelveEdit(someSelection, tr("Cu&t"), "scissors", QKeySequence::Cut, tr("Move the selected hexes to the clipboard"),
               [this] {
                   selection_.copy();
                   selection_.erase(tr("Cut"));
               });
    shelveEdit(someSelection, tr("&Copy"), "files", QKeySequence::Copy, tr("Copy the selected hexes"),
               [this] { selection_.copy(); });
    shelveEdit(anySelection, tr("&Paste"), "clipboard", QKeySequence::Paste, tr("Paste hexes at the cursor"),
               [this] { paste(); });
    shelveEdit(someSelection, tr("&Delete"), "trash", QKeySequence::Delete, tr("Remove the selected hexes"),
               [this] { selection_.erase(tr("Delete")); });
    shelveEdit(anySelection, tr("Select &All"), {}, QKeySequence::SelectAll, tr("Select every hex"), [this] {
        tools_.take(catan::Tool::Select);
        selection_.select(cellsIn(scenario().hexes));
    });
}

void MapPage::paste() {
    if (!selection_.paste(canvas_->cursorCell())) {
        emit hintChanged(tr("The clipboard holds no hexes"));
        return;
    }
    tools_.take(catan::Tool::Select);
    canvas_->reveal(areaOf(selection_.pivot()));
}

QList<QAction*> MapPage::shelveMotions() {
    using catan::Motion;
    QList<QAction*> motions;
    const auto add = [&](const QString& text, const QString& icon, const QKeySequence& keys, const QString& tip,
                         Motion (*about)(catan::Cell)) {
        const QString label = QString(text).remove('&');
        motions << shelveEdit(someSelection, text, icon, keys, tip,
                              [=, this] { selection_.move(about(selection_.pivot()), label); });
    };
    add(tr("Turn &Left"), "arrow-counterclockwise", Qt::CTRL | Qt::SHIFT | Qt::Key_R,
        tr("Turn the selection 60° anticlockwise"), [](catan::Cell pivot) { return Motion::turning(5, pivot); });
    add(tr("Turn R&ight"), "arrow-clockwise", Qt::CTRL | Qt::Key_R, tr("Turn the selection 60° clockwise"),
        [](catan::Cell pivot) { return Motion::turning(1, pivot); });
    add(tr("&Mirror Left and Right"), "symmetry-vertical", Qt::CTRL | Qt::Key_M,
        tr("Mirror the selection left to right"), Motion::mirroringLeftRight);
    add(tr("Mirror Top and &Bottom"), "symmetry-horizontal", Qt::CTRL | Qt::SHIFT | Qt::Key_M,
        tr("Mirror the selection top to bottom"), Motion::mirroringTopBottom);
    motions[2]->setIconText(tr("Mirror"));
    motions[3]->setIconText(tr("Flip", "vertical"));
    return motions;
}

void MapPage::shelveOtherEdits() {
    const auto swapping = [this](const QString& label, auto swap) {
        return [=, this] {
            if (const catan::Cells two = withoutLocked(scenario().hexes, selection_.cells()); two.size() == 2) {
                document().edit<Scenario>(label, [&](Scenario& next) { swap(next, *two.begin(), *two.rbegin()); });
            }
        };
    };
    shelveEdit({2, 2}, tr("&Swap Hexes"), "arrow-left-right", Qt::Key_S, tr("Swap the two selected hexes"),
               swapping(tr("Swap hexes"), catan::swapHexes));
    shelveEdit({2, 2}, tr("Swap &Numbers"), {}, Qt::Key_W, tr("Swap the numbers of the two selected hexes"),
               swapping(tr("Swap numbers"), catan::swapNumbers));
    shelveEdit(someSelection, tr("Loc&k or Unlock"), "lock", Qt::CTRL | Qt::Key_L,
               tr("Lock the selected hexes, or unlock them if all are locked"), [this] {
                   const bool locks = !withoutLocked(scenario().hexes, selection_.cells()).empty();
                   selection_.editEach(locks ? tr("Lock") : tr("Unlock"), [&](Scenario& next, catan::Cell cell) {
                       next.hexes.edit(cell, [&](catan::Hex& hex) { hex.locked = locks; });
                   });
               });
    shelveEdit(someSelection, tr("Centre S&ymmetry Here"), {}, {}, tr("Paint symmetrically about the selection"),
               [this] { tools_.change([&](auto& next) { next.symmetryCentre = selection_.pivot(); }); });
}

} // namespace tilewright::views
