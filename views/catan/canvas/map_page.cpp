#include "views/catan/canvas/map_page.h"

#include "views/catan/canvas/hex_properties.h"
#include "views/catan/canvas/markings.h"
#include "views/catan/canvas/tool_palette.h"

#include <QHBoxLayout>
#include <QMenu>

namespace tilewright::views {
namespace {

constexpr Range anySelection{0, std::numeric_limits<int>::max()};
constexpr Range someSelection{1, anySelection.highest};

} // namespace

MapPage::MapPage(Editor& editor)
    : GamePage(editor), tools_(*this), selection_(document()), canvas_(new MapCanvas(document(), tools_, selection_)),
      menu_(new QMenu(this)) {
    auto* palette = new ToolPalette(tools_);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    auto* strip = new QVBoxLayout;
    layout->addLayout(strip);
    strip->addWidget(palette, 1);
    strip->addWidget(palette->makeSettings());
    layout->addWidget(canvas_, 1);
    setFocusProxy(canvas_);

    shelveClipboard();
    shelveEditSeparator();
    shelveMotions();
    shelveEditSeparator();
    shelveOtherEdits();

    connect(palette, &ToolPalette::used, canvas_, qOverload<>(&QWidget::setFocus));
    connect(&selection_, &MapSelection::changed, this, &Page::selectionChanged);
    connect(canvas_, &MapCanvas::hintChanged, this, &Page::hintChanged);
    connect(canvas_, &MapCanvas::menuWanted, this, [this](QPoint onScreen) { menu_->popup(onScreen); });
}

MapPage::~MapPage() {
    // It refers to the tools and the selection, which go before the widgets do.
    delete canvas_;
}

std::vector<Property> MapPage::selectionProperties() {
    return hexProperties(document(), selection_);
}

void MapPage::paintRegion(std::size_t index) {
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

void MapPage::shelveMotions() {
    using catan::Motion;
    shelveSeparator(Shelf::ToolBar);
    const auto add = [&](const QString& text, const QString& icon, const QKeySequence& keys, const QString& tip,
                         Motion (*about)(catan::Cell)) {
        const QString label = QString(text).remove('&');
        shelve(Shelf::ToolBar, shelveEdit(someSelection, text, icon, keys, tip,
                                          [=, this] { selection_.move(about(selection_.pivot()), label); }));
    };
    add(tr("Turn &Left"), "arrow-counterclockwise", Qt::CTRL | Qt::SHIFT | Qt::Key_R,
        tr("Turn the selection 60° anticlockwise"), [](catan::Cell pivot) { return Motion::turning(5, pivot); });
    add(tr("Turn R&ight"), "arrow-clockwise", Qt::CTRL | Qt::Key_R, tr("Turn the selection 60° clockwise"),
        [](catan::Cell pivot) { return Motion::turning(1, pivot); });
    add(tr("&Mirror Left and Right"), "symmetry-vertical", Qt::CTRL | Qt::Key_M,
        tr("Mirror the selection left to right"), Motion::mirroringLeftRight);
    add(tr("Mirror Top and &Bottom"), "symmetry-horizontal", Qt::CTRL | Qt::SHIFT | Qt::Key_M,
        tr("Mirror the selection top to bottom"), Motion::mirroringTopBottom);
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
    shelve(Shelf::ToolBar, shelveEdit(anySelection, tr("Rin&g with Sea"), "water", Qt::CTRL | Qt::SHIFT | Qt::Key_W,
                                      tr("Fill each empty cell beside land with sea"),
                                      [this] { document().edit<Scenario>(tr("Ring with sea"), catan::ringWithSea); }));
}

} // namespace tilewright::views
