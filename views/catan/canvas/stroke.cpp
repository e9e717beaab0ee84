#include "views/catan/canvas/stroke.h"

#include "model/catan/editing/marking.h"
#include "model/catan/own_terrains.h"
#include "model/document/labels.h"
#include "views/art/catan/geometry.h"

namespace tilewright::views {

using catan::Cell;
using catan::Tool;

Stroke::Stroke(Document& document, MapSelection& selection, const catan::ToolSettings& settings, const Aim& aim,
               QPointF point, Qt::KeyboardModifiers modifiers)
    : document_(document), selection_(selection), settings_(settings), gesture_(document.newGesture()),
      before_(scenario()), selectedBefore_(selection.cells()), start_(aim.cell), cell_(aim.cell), startPoint_(point),
      point_(point) {
    settings_.region = std::min(settings.region, before_.regions.size());
    kind_ = settings.tool == Tool::Select ? pressToSelect(aim, modifiers) : pressToEdit(aim);
}

QString Stroke::label() const {
    if (paintsTerrain(settings_.tool)) {
        return QObject::tr("Paint %1").arg(translated(nameOfKind(kindPainted(settings_, before_))));
    }
    if (const rules::Thing* thing =
            settings_.tool == Tool::Marker ? placeableThing(before_, settings_.thing) : nullptr) {
        return capitalised(translatedOwn(nameOf(*thing)));
    }
    return settings_.tool == Tool::Piece ? titleOf(settings_.piece) : titleOf(settings_.tool);
}

Stroke::Kind Stroke::pressToEdit(const Aim& aim) {
    catan::Outcome outcome = click(before_, settings_, aim.place);
    if (!outcome.refused) {
        document_.commit(label(), std::move(outcome.scenario), gesture_);
    }
    if (drawsShape(settings_.tool)) {
        return Kind::Shape;
    }
    return hasSize(settings_.tool) && std::holds_alternative<Cell>(aim.place) ? Kind::Trail : Kind::Nothing;
}

Stroke::Kind Stroke::pressToSelect(const Aim& aim, Qt::KeyboardModifiers modifiers) {
    adds_ = modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    const bool wasSelected = selectedBefore_.contains(aim.cell);
    if (adds_) {
        catan::Cells toggled = selectedBefore_;
        if (toggled.erase(aim.cell) == 0) {
            toggled.insert(aim.cell);
        }
        selection_.select(std::move(toggled));
        return Kind::Box;
    }
    if (wasSelected && selectedBefore_.size() > 1) {
        return Kind::Move;
    }
    selection_.select({aim.cell});
    if (aim.onToken) {
        return Kind::SwapNumbers;
    }
    // The sea is the background: a drag from it draws a box, unless that hex was picked first.
    return before_.hexes.isLand(aim.cell) || wasSelected ? Kind::SwapHexes : Kind::Box;
}

void Stroke::dragTo(Cell cell, QPointF point) {
    point_ = point;
    const Cell last = std::exchange(cell_, cell);
    dragged_ = dragged_ || cell != last;
    if (kind_ == Kind::Box && dragged_) {
        selectBox();
    } else if (cell == last) {
        return;
    } else if (kind_ == Kind::Trail) {
        document_.commit(label(), drag(scenario(), settings_, last, cell).scenario, gesture_);
    } else if (kind_ == Kind::Shape) {
        catan::Scenario ground = before_;
        ground.modules = scenario().modules;
        document_.commit(label(), drag(ground, settings_, start_, cell).scenario, gesture_);
    } else if (kind_ == Kind::Move) {
        selection_.move(catan::Motion::between(last, cell), QObject::tr("Move"), gesture_);
    } else if (kind_ != Kind::Nothing) {
        swapWith(cell);
    }
}

void Stroke::selectBox() {
    catan::Cells cells = adds_ ? selectedBefore_ : catan::Cells();
    // A box takes each hex whose middle it comes near, so that one as thin as a line takes a row.
    const QRectF area = box() + QMarginsF(1, 1, 1, 1) * art::hexRadius / 2;
    for (const catan::Hex& hex : scenario().hexes) {
        if (area.contains(art::positionOf(hex.at))) {
            cells.insert(hex.at);
        }
    }
    selection_.select(std::move(cells));
}

void Stroke::swapWith(Cell cell) {
    catan::Scenario next = before_;
    const bool numbers = kind_ == Kind::SwapNumbers;
    const bool isFree = withoutLocked(next.hexes, {start_, cell}).size() == 2;
    if (isFree) {
        (numbers ? catan::swapNumbers : catan::swapHexes)(next, start_, cell);
    }
    document_.commit(numbers ? QObject::tr("Swap numbers") : QObject::tr("Swap hexes"), std::move(next), gesture_);
    selection_.select({isFree ? cell : start_});
}

void Stroke::finish() {
    if (kind_ == Kind::Move && !dragged_) {
        selection_.select({start_});
    } else if (dragged_ && paintsTerrain(settings_.tool)) {
        // The stroke may have begun where it could not paint.
        document_.edit<catan::Scenario>(label(), [&](catan::Scenario& next) { settle(before_, next); }, gesture_);
    }
}

void Stroke::cancel() {
    document_.commit(label(), before_, gesture_);
    selection_.select(selectedBefore_);
}

} // namespace tilewright::views
