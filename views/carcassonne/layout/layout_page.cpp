#include "views/carcassonne/layout/layout_page.h"

#include "views/carcassonne/layout/tile_tray.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolBar>

namespace tilewright::views {
namespace {

std::vector<carcassonne::Cell> cellsAmong(const std::vector<carcassonne::Place>& places) {
    std::vector<carcassonne::Cell> cells;
    for (const carcassonne::Place& place : places) {
        if (const auto* cell = std::get_if<carcassonne::Cell>(&place)) {
            cells.push_back(*cell);
        }
    }
    return cells;
}

} // namespace

LayoutPage::LayoutPage(Editor& editor)
    : GamePage(editor), tray_(new TileTray), canvas_(new LayoutCanvas(document())), bar_(makeToolBar()) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(bar_, 0, 0, 1, 2);
    grid->addWidget(tray_, 1, 0);
    grid->addWidget(canvas_, 1, 1);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(1, 1);
    setFocusProxy(canvas_);
    shelveActions();

    connect(tray_, &TileTray::taken, canvas_, &LayoutCanvas::take);
    connect(tray_, &TileTray::carried, canvas_, &LayoutCanvas::carryTo);
    connect(tray_, &TileTray::dropped, canvas_, &LayoutCanvas::dropAt);
    connect(tray_, &TileTray::confirmed, canvas_, qOverload<>(&QWidget::setFocus));
    connect(canvas_, &LayoutCanvas::handEmptied, tray_, &TileTray::putBack);
    connect(canvas_, &LayoutCanvas::selectionChanged, this, &Page::selectionChanged);
    connect(canvas_, &LayoutCanvas::hintChanged, this, &Page::hintChanged);
    connect(&document(), &Document::changed, this, [this] {
        if (isVisible()) {
            follow();
        }
    });
}

void LayoutPage::shelveActions() {
    bar_->addAction(shelve(Shelf::EditMenu, tr("Turn &Left"), "arrow-counterclockwise", Qt::SHIFT | Qt::Key_R,
                           tr("Turn the tile anticlockwise"), [this] { canvas_->turn(-1); }));
    bar_->addAction(shelve(Shelf::EditMenu, tr("Turn R&ight"), "arrow-clockwise", Qt::Key_R,
                           tr("Turn the tile clockwise"), [this] { canvas_->turn(1); }));
    QAction* remove = shelve(Shelf::EditMenu, tr("&Take off the Table"), "trash", QKeySequence::Delete,
                             tr("Take the selected tile off the table"), [this] { canvas_->removeSelected(); });
    bar_->addAction(remove);
    const auto reordering = [this](int steps) {
        return
            [=, this] { canvas_->reorderSelected(canvas_->selected().value_or(0) + static_cast<std::size_t>(steps)); };
    };
    for (QAction* action : {remove,
                            shelve(Shelf::EditMenu, tr("Lay &Earlier"), {}, Qt::Key_BracketLeft,
                                   tr("Lay the selected tile one step earlier"), reordering(-1)),
                            shelve(Shelf::EditMenu, tr("Lay L&ater"), {}, Qt::Key_BracketRight,
                                   tr("Lay the selected tile one step later"), reordering(1))}) {
        action->setEnabled(false);
        connect(canvas_, &LayoutCanvas::selectionChanged, action,
                [this, action] { action->setEnabled(canvas_->selected().has_value()); });
    }
    shelve(Shelf::EditMenu, tr("&Put Back"), {}, Qt::Key_Escape, tr("Put the tile in hand back"),
           [this] { canvas_->cancel(); });
    bar_->addAction(shelve(
        Shelf::EditMenu, tr("&Start as Usual"), "house", {}, tr("Clear the layout, and start from the usual tile"),
        [this] { document().edit<Scenario>(tr("Clear the layout"), [](Scenario& next) { next.layout.clear(); }); }));
}

void LayoutPage::follow() {
    canvas_->follow();
    tray_->model().follow(canvas_->survey(), library(), scenario().about.art);
}

void LayoutPage::showEvent(QShowEvent*) {
    follow();
    canvas_->refit();
    canvas_->setFocus();
}

std::vector<Property> LayoutPage::selectionProperties() {
    const std::optional<std::size_t> index = canvas_->selected();
    if (!index) {
        return {};
    }
    const carcassonne::LaidTile laid = canvas_->laid()[*index];
    const auto coordinate = [&](int carcassonne::Cell::* axis) {
        return Property::Number{laid.at.*axis, limits::coordinate, [=, this](int value) {
                                    carcassonne::LaidTile moved = laid;
                                    moved.at.*axis = value;
                                    canvas_->changeSelected(tr("Move a tile"), moved);
                                }};
    };
    const auto turn = [=, this](carcassonne::Rotation rotation) {
        canvas_->changeSelected(tr("Turn a tile"), {laid.tile, laid.at, rotation});
    };
    const auto reorder = [this](int number) { canvas_->reorderSelected(static_cast<std::size_t>(number - 1)); };
    const Range numbers{1, static_cast<int>(canvas_->laid().size())};
    return {{tr("Laid tile"),
             Property::Heading{QString::fromStdString(laid.tile.text)},
             {},
             {{tr("Column"), coordinate(&carcassonne::Cell::x)},
              {tr("Row"), coordinate(&carcassonne::Cell::y)},
              {tr("Turn"), choiceOf(std::optional(laid.rotation), turn)},
              {tr("Order"), Property::Number{static_cast<int>(*index) + 1, numbers, reorder},
               tr("Each quest tile follows the arrow of the one laid before it")}}}};
}

bool LayoutPage::canShow(const Problem<Scenario>& problem) const {
    return problem.rule.id == "start-missing" ||
           (problem.rule.id != "example-illegal" && !cellsAmong(problem.places).empty());
}

void LayoutPage::showProblem(const Problem<Scenario>* problem) {
    canvas_->mark(problem != nullptr ? cellsAmong(problem->places) : std::vector<carcassonne::Cell>(),
                  problem != nullptr ? problem->rule.severity : Severity::Error);
}

} // namespace tilewright::views
