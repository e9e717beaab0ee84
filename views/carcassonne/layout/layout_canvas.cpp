#include "views/carcassonne/layout/layout_canvas.h"

#include "model/carcassonne/modules/compile.h"
#include "model/document/labels.h"
#include "views/art/strokes.h"
#include "views/carcassonne/layout/layout_painting.h"
#include "views/carcassonne/table/squares.h"
#include "views/panels/icons.h"

#include <QKeyEvent>

namespace tilewright::views {
namespace {

using carcassonne::Cell;
using carcassonne::LaidTile;
using TileProblem = Problem<carcassonne::Scenario>;

std::optional<carcassonne::Side> sideForKey(int key) {
    constexpr std::array keys{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    const auto* found = std::ranges::find(keys, key);
    return found == keys.end() ? std::nullopt : std::optional(static_cast<carcassonne::Side>(found - keys.begin()));
}

std::optional<Severity> severityOf(const carcassonne::Laying& laying) {
    if (!laying.objections.empty()) {
        return Severity::Error;
    }
    return laying.standsApart ? std::optional(Severity::Warning) : std::nullopt;
}

} // namespace

LayoutCanvas::LayoutCanvas(Document& document) : document_(document) {
    setObjectName("layout");
    setAccessibleName(tr("Starting layout"));
    connect(&document, &Document::findingsChanged, this, qOverload<>(&QWidget::update));
}

void LayoutCanvas::follow() {
    const bool keepsTile = hand_ && hand_->others().size() == laid_.size();
    survey_.reset();
    rules_ = compile(scenario(), document_.library().forCarcassonne);
    laid_ = scenario().layout;
    for (std::size_t index = 0; scenario().layout.empty() && index < rules_->layout.size(); ++index) {
        const carcassonne::Placement& usual = rules_->layout[index];
        laid_.push_back({(*rules_)[usual.tile].tile->id, usual.at, usual.rotation});
    }
    survey_.emplace(rules_, laid_);
    marked_.clear();
    const std::optional<carcassonne::TileKind> kind = keepsTile ? rules_->find(hand_->tile()) : std::nullopt;
    hold(kind ? std::optional(carcassonne::TileInHand(rules_, laid_, hand_->tile())) : std::nullopt);
    select(selected_);
}

void LayoutCanvas::hold(std::optional<carcassonne::TileInHand> tile) {
    hand_ = std::move(tile);
    lit_ = hand_ ? hand_->legalCells() : std::vector<Cell>();
    aimAt(aimed_);
    if (!hand_) {
        emit handEmptied();
    }
    emit hintChanged(hand_ ? tr("Click a cell to lay the tile. R or the right button turns it, and Esc puts it back.")
                           : tr("Drag a tile from the tray. Drag a laid tile to move it; the right button turns it."));
}

void LayoutCanvas::take(const carcassonne::TileId& tile) {
    wantedTurn_ = carcassonne::Rotation::None;
    select(std::nullopt);
    hold(carcassonne::TileInHand(rules_, laid_, tile));
}

void LayoutCanvas::cancel() {
    gripped_ = false;
    hand_ ? hold(std::nullopt) : select(std::nullopt);
}

void LayoutCanvas::aimAt(std::optional<Cell> cell) {
    aimed_ = cell;
    preview_ = hand_ && cell ? std::optional(hand_->over(*cell, wantedTurn_)) : std::nullopt;
    update();
}

void LayoutCanvas::carryTo(QPoint onScreen) {
    const QPoint pixel = mapFromGlobal(onScreen);
    aimAt(rect().contains(pixel) ? std::optional(squares::cellUnder(toScene(pixel))) : std::nullopt);
}

void LayoutCanvas::dropAt(QPoint onScreen) {
    carryTo(onScreen);
    if (preview_) {
        putDown();
        hold(std::nullopt);
        select(aimed_);
    }
    setFocus();
}

void LayoutCanvas::putDown() {
    const std::vector<LaidTile> next = preview_->layout;
    const bool wasLifted = hand_->others().size() < laid_.size();
    const std::optional<carcassonne::TileKind> kind = rules_->find(hand_->tile());
    commit(wasLifted ? tr("Move a tile") : tr("Lay a tile"), next);
    if (wasLifted || !kind || survey_->copiesLaid(*kind) >= (*rules_)[*kind].count) {
        hold(std::nullopt);
        select(aimed_);
    }
}

void LayoutCanvas::commit(const QString& label, const std::vector<LaidTile>& layout) {
    if (layout != laid_) {
        document_.edit<carcassonne::Scenario>(label, [&](carcassonne::Scenario& next) { next.layout = layout; });
    }
}

std::optional<std::size_t> LayoutCanvas::selected() const {
    return selected_ ? laidAt(laid_, *selected_) : std::nullopt;
}

void LayoutCanvas::select(std::optional<Cell> cell) {
    selected_ = cell && laidAt(laid_, *cell) ? cell : std::nullopt;
    update();
    emit selectionChanged();
}

void LayoutCanvas::liftSelected() {
    if (const std::optional<std::size_t> index = selected()) {
        wantedTurn_ = laid_[*index].rotation;
        hold(carcassonne::TileInHand(rules_, laid_, *index));
    }
}

void LayoutCanvas::turn(int steps) {
    if (hand_) {
        // Over a cell, it goes straight to the next turn that fits there.
        const auto shown = [&] { return preview_ ? preview_->layout[preview_->index].rotation : wantedTurn_; };
        wantedTurn_ = shown();
        do {
            wantedTurn_ = stepped(wantedTurn_, steps);
            aimAt(aimed_);
        } while (shown() != wantedTurn_);
    } else if (const std::optional<std::size_t> index = selected()) {
        const LaidTile& tile = laid_[*index];
        changeSelected(tr("Turn a tile"), {tile.tile, tile.at, stepped(tile.rotation, steps)});
    }
}

void LayoutCanvas::changeSelected(const QString& label, const LaidTile& next) {
    if (const std::optional<std::size_t> index = selected()) {
        std::vector<LaidTile> layout = laid_;
        layout[*index] = next;
        selected_ = next.at;
        commit(label, layout);
    }
}

void LayoutCanvas::removeSelected() {
    if (const std::optional<std::size_t> index = selected()) {
        std::vector<LaidTile> layout = laid_;
        layout.erase(layout.begin() + static_cast<std::ptrdiff_t>(*index));
        commit(tr("Take a tile off the table"), layout);
    }
}

void LayoutCanvas::reorderSelected(std::size_t index) {
    if (const std::optional<std::size_t> from = selected(); from && index < laid_.size()) {
        std::vector<LaidTile> layout = laid_;
        layout.erase(layout.begin() + static_cast<std::ptrdiff_t>(*from));
        layout.insert(layout.begin() + static_cast<std::ptrdiff_t>(index), laid_[*from]);
        commit(tr("Change the order of laying"), layout);
    }
}

void LayoutCanvas::mark(std::vector<Cell> cells, Severity severity) {
    marked_ = std::move(cells);
    markedAs_ = severity;
    if (!marked_.empty()) {
        reveal(squares::areaOf(marked_, 0.5));
    }
    update();
}

void LayoutCanvas::pointerPressed(const Pointer& pointer) {
    aimAt(squares::cellUnder(pointer.at));
    if (hand_) {
        putDown();
    } else {
        select(aimed_);
        gripped_ = selected_.has_value();
    }
}

void LayoutCanvas::pointerMoved(const Pointer& pointer) {
    const Cell cell = squares::cellUnder(pointer.at);
    if (gripped_ && !hand_ && cell != selected_) {
        liftSelected();
    }
    if (cell != aimed_) {
        aimAt(cell);
    }
}

void LayoutCanvas::pointerReleased(const Pointer& pointer) {
    if (!std::exchange(gripped_, false) || !hand_) {
        return;
    }
    if (QRectF(rect()).contains(toPixels(pointer.at)) && preview_) {
        putDown();
    } else {
        hold(std::nullopt);
        removeSelected();
    }
}

void LayoutCanvas::pointerAskedForMenu(const Pointer& pointer) {
    if (!hand_) {
        select(squares::cellUnder(pointer.at));
    }
    turn(1);
}

void LayoutCanvas::keyPressEvent(QKeyEvent* event) {
    if (const std::optional<carcassonne::Side> side = sideForKey(event->key())) {
        const Cell from = aimed_.value_or(selected_.value_or(laid_.empty() ? Cell{} : laid_.back().at));
        aimAt(squares::cellUnder(squares::squareOf(neighbour(from, *side)).center()));
        reveal(squares::squareOf(*aimed_));
        if (!hand_) {
            select(aimed_);
        }
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        preview_ ? putDown() : hand_ ? aimAt(Cell{}) : liftSelected();
    } else {
        Canvas::keyPressEvent(event);
    }
}

QRectF LayoutCanvas::sceneBounds() const {
    std::vector<Cell> cells;
    std::ranges::transform(laid_, std::back_inserter(cells), &LaidTile::at);
    return squares::areaOf(cells, 2);
}

void LayoutCanvas::paintProblems(QPainter& painter) const {
    EnumMap<Severity, std::vector<Cell>> faulty;
    for (const files::Finding& finding : document_.findings()) {
        for (const carcassonne::Place& place : std::get<TileProblem>(finding.problem).places) {
            if (const Cell* cell = std::get_if<Cell>(&place);
                cell != nullptr && !finding.waived() && laidAt(laid_, *cell)) {
                faulty[finding.rule().severity].push_back(*cell);
            }
        }
    }
    squares::outline(painter, faulty[Severity::Warning], colourOf(Severity::Warning), 2.5);
    squares::outline(painter, faulty[Severity::Error], colourOf(Severity::Error), 2.5);
    squares::outline(painter, marked_, colourOf(markedAs_), 5);
}

void LayoutCanvas::paintScene(QPainter& painter, const QRectF& visible) {
    if (!survey_) {
        return;
    }
    drawCellGrid(painter, visible, backdrop());
    const std::vector<LaidTile>& shown = preview_ ? preview_->layout : hand_ ? hand_->others() : laid_;
    // A misplaced tile must not hide the guides that it breaks.
    const bool misplaced = preview_ && !preview_->objections.empty();
    squares::drawGuides(painter, carcassonne::LayoutSurvey(rules_, misplaced ? hand_->others() : shown).table(),
                        visible);
    painter.setPen(art::roundPen(legalColour, 1.6 / zoom()));
    painter.setBrush(art::faded(legalColour.lighter(190), 0.35F));
    for (const Cell cell : lit_) {
        painter.drawPath(squares::socketOf(cell));
    }
    drawLayout(painter, *rules_, shown, document_.library().forCarcassonne, scenario().about.art, visible);
    if (preview_) {
        const std::optional<Severity> severity = severityOf(*preview_);
        squares::outline(painter, std::array{*aimed_}, severity ? colourOf(*severity) : legalColour, 3);
        return;
    }
    if (aimed_) {
        squares::outline(painter, std::array{*aimed_}, art::faded(selectionColour, 0.5F), 1);
    }
    if (selected_ && !hand_) {
        squares::outline(painter, std::array{*selected_}, selectionColour, 6);
    }
    paintProblems(painter);
}

std::pair<QString, std::optional<Severity>> LayoutCanvas::remark() const {
    if (preview_) {
        const Text why = !preview_->objections.empty()      ? preview_->objections.front()
                         : preview_->standsApart            ? Text("it would touch no other tile")
                         : laidAt(hand_->others(), *aimed_) ? Text("replaces the tile here")
                                                            : Text();
        return {capitalised(translated(why)), severityOf(*preview_)};
    }
    for (const files::Finding& finding : document_.findings()) {
        const std::vector<carcassonne::Place>& places = std::get<TileProblem>(finding.problem).places;
        if (!finding.waived() && std::ranges::find(places, carcassonne::Place(*aimed_)) != places.end()) {
            return {capitalised(translated(finding.message())), finding.rule().severity};
        }
    }
    if (const carcassonne::Laid* tile = survey_->table().board.tileAt(*aimed_)) {
        return {translated(Text("{} at {}", *tile->table->tile, *aimed_)), std::nullopt};
    }
    return {squares::guidanceAt(survey_->table(), *aimed_), std::nullopt};
}

void LayoutCanvas::paintCaptions(QPainter& painter) {
    if (scenario().layout.empty() && !hand_) {
        drawCallout(painter, {width() / 2.0, 12},
                    laid_.empty() ? tr("Drag the first tile onto the table")
                                  : tr("The usual start. Drag tiles beside it, or onto it."),
                    std::nullopt);
    }
    if (!aimed_ || !survey_) {
        return;
    }
    if (const auto [text, severity] = remark(); !text.isEmpty()) {
        const QRectF square = squares::squareOf(*aimed_);
        drawCallout(painter, toPixels({square.center().x(), square.bottom()}) + QPointF(0, 8), text, severity);
    }
}

} // namespace tilewright::views
