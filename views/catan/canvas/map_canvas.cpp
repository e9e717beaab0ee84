#include "views/catan/canvas/map_canvas.h"

#include "views/art/catan/arrangement.h"
#include "views/art/catan/geometry.h"
#include "views/catan/canvas/markings.h"
#include "views/catan/canvas/number_picker.h"
#include "views/catan/canvas/tool_box.h"
#include "views/panels/icons.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace tilewright::views {

using catan::Cell;
using catan::Tool;

MapCanvas::MapCanvas(Document& document, ToolBox& tools, MapSelection& selection)
    : MapView(document), tools_(tools), selection_(selection), picker_(new NumberPicker(this)) {
    setObjectName("map");
    setAccessibleName(tr("Map"));
    setAccessibleDescription(tr("Arrow keys move the cursor, Space clicks, and Shift with an arrow drags."));
    aim_.place = aim_.cell = middleOf(cellsIn(scenario().hexes));
    point_ = art::positionOf(aim_.cell);
    connect(&document, &Document::changed, this, &MapCanvas::forgetPreview);
    connect(&document, &Document::changed, picker_, &QWidget::hide);
    connect(&tools, &ToolBox::changed, picker_, &QWidget::hide);
    connect(picker_, &NumberPicker::picked, this,
            [this](catan::Number number) { setNumber(scenario(), number, Gesture::None); });
    connect(&entry_, &NumberEntry::ending, this, &MapCanvas::endEntry);
    // A reload must not be undone by the next digit.
    connect(&document, &Document::edited, this, [this] {
        if (!typing_) {
            entry_.end();
        }
    });
    connect(&tools, &ToolBox::changed, this, &MapCanvas::followTool);
    connect(&selection, &MapSelection::changed, this, qOverload<>(&QWidget::update));
}

const catan::ToolSettings& MapCanvas::settings() const {
    return tools_.settings();
}

void MapCanvas::aim(const Aim& aim, QPointF point) {
    const bool moved = !aiming_ || aim.place != aim_.place;
    aim_ = aim;
    point_ = point;
    aiming_ = true;
    if (moved) {
        entry_.end();
        showingResult_ = false;
        forgetPreview();
    }
    if (stroke_) {
        stroke_->dragTo(aim.cell, point);
        if (!stroke_->box().isNull()) {
            update();
        }
    }
    showHint();
}

void MapCanvas::aimWithPointer(QPointF point) {
    aim(aimAt(point, settings(), scenario()), point);
}

void MapCanvas::aimWithKeys(Cell cell, int turns) {
    const Aim nearest =
        aimAt(art::positionOf(cell) + 0.9 * (point_ - art::positionOf(aim_.cell)), settings(), scenario());
    const std::vector<catan::Place> targets = targetsIn(cell, settings(), scenario());
    const auto count = std::ssize(targets);
    const auto index = (std::ranges::find(targets, nearest.place) - targets.begin() + count + turns) % count;
    const catan::Place place = *std::next(targets.begin(), index);
    aim({cell, place}, (9 * art::positionOf(place) + art::positionOf(cell)) / 10);
    reveal(areaOf(cell));
}

void MapCanvas::followTool() {
    release();
    aim_ = aimAt(point_, settings(), scenario());
    showingResult_ = false;
    forgetPreview();
    showHint();
}

void MapCanvas::forgetPreview() {
    preview_.reset();
    objection_.reset();
    update();
}

const catan::Outcome* MapCanvas::preview() {
    if (!aiming_ || stroke_ || showingResult_ || !edits(settings().tool)) {
        return nullptr;
    }
    if (!preview_) {
        preview_ = click(scenario(), settings(), aim_.place);
        objection_ = preview_->objection;
    }
    return &*preview_;
}

void MapCanvas::showHint() {
    const QString remark = aiming_ ? remarkOn(aim_.place, point_) : QString();
    const QString where = aiming_ ? QString::fromStdString(nameOf(aim_.place)) + "  ·  " : QString();
    emit hintChanged(where + (remark.isEmpty() ? tools_.hint() : remark));
}

void MapCanvas::paintScene(QPainter& painter, const QRectF& visible) {
    paintMap(painter, scenario(), visible);
    const catan::Outcome* coming = preview();
    if (coming != nullptr && coming->scenario != scenario()) {
        paintGhost(painter, coming->scenario, areaOf(coming->places) + QMarginsF(1, 1, 1, 1) * art::hexWidth / 4);
    }
    if (edits(settings().tool)) {
        drawSymmetry(painter, settings(), visible);
    }
    const std::vector<catan::Place> selected(selection_.cells().begin(), selection_.cells().end());
    markPlaces(painter, selected, visible, selectionColour, 3, 0.18F);
    paintRemarks(painter, visible);
    if (aiming_) {
        const QColor colour = objection_ ? colourOf(objection_->severity) : QColor(0x30, 0x34, 0x3a);
        markPlaces(painter, coming != nullptr ? coming->places : std::vector{aim_.place}, visible, colour, 1.5,
                   coming != nullptr && coming->refused ? 0.35F : 0);
    }
    if (stroke_) {
        painter.setPen(QPen(selectionColour, 0));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(stroke_->box());
    }
}

void MapCanvas::paintCaptions(QPainter& painter) {
    MapView::paintCaptions(painter);
    const QPointF below = toPixels(art::positionOf(aim_.place) + QPointF(0, art::hexRadius)) + QPointF(0, 6);
    if (awaitsSecondDigit()) {
        drawCallout(painter, below, tr("1… now type 0, 1 or 2"), std::nullopt);
    } else if ((aiming_ || showingResult_) && objection_) {
        drawCallout(painter, below, capitalised(translated(objection_->reason)), objection_->severity);
    } else if (scenario().hexes.empty() && !aiming_) {
        drawCallout(painter, QRectF(rect()).center(), tr("Pick a terrain on the left and drag here to paint."),
                    std::nullopt);
    }
}

void MapCanvas::press(Qt::KeyboardModifiers modifiers) {
    entry_.end();
    release();
    const catan::Hex* hex = scenario().hexes.find(aim_.cell);
    if (settings().tool != Tool::Eyedropper) {
        const catan::Scenario before = scenario();
        stroke_.emplace(document(), selection_, settings(), aim_, point_, modifiers);
        showingResult_ = scenario() != before;
    } else if (hex != nullptr) {
        tools_.take(hex->kind());
    }
}

void MapCanvas::release() {
    if (std::optional<Stroke> ended = std::exchange(stroke_, std::nullopt)) {
        ended->finish();
        update();
    }
}

void MapCanvas::selectIsland(Qt::KeyboardModifiers modifiers) {
    catan::Cells cells = islandAt(scenario().hexes, aim_.cell);
    if (modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)) {
        cells.insert(selection_.cells().begin(), selection_.cells().end());
    }
    selection_.select(std::move(cells));
}

void MapCanvas::askForMenu() {
    if (!selection_.cells().contains(aim_.cell)) {
        selection_.select({aim_.cell});
    }
    emit menuWanted(mapToGlobal(toPixels(point_).toPoint()));
}

void MapCanvas::pointerPressed(const Pointer& pointer) {
    picker_->hide();
    release();
    aimWithPointer(pointer.at);
    press(pointer.modifiers);
}

void MapCanvas::pointerReleased(const Pointer&) {
    const bool asksForNumber = stroke_ && stroke_->isClickOnNumber();
    release();
    if (asksForNumber) {
        const QPointF middle = art::positionOf(aim_.cell);
        const QPointF reach = QPointF(1, 1) * art::tokenSize / 2;
        picker_->showBeside(QRectF(toPixels(middle - reach), toPixels(middle + reach)).toRect());
    }
}

void MapCanvas::pointerDoubleClicked(const Pointer& pointer) {
    picker_->hide();
    if (settings().tool == Tool::Select) {
        aimWithPointer(pointer.at);
        selectIsland(pointer.modifiers);
    } else {
        pointerPressed(pointer);
    }
}

void MapCanvas::pointerMoved(const Pointer& pointer) {
    if (picker_->isNear(toPixels(pointer.at).toPoint())) {
        return;
    }
    picker_->hide();
    if (pointer.button == Qt::NoButton) {
        release();
    }
    aimWithPointer(pointer.at);
}

void MapCanvas::pointerLeft() {
    aiming_ = stroke_.has_value();
    entry_.end();
    forgetPreview();
    showHint();
}

void MapCanvas::pointerAskedForMenu(const Pointer& pointer) {
    entry_.end();
    aimWithPointer(pointer.at);
    askForMenu();
}

bool MapCanvas::event(QEvent* event) {
    constexpr std::array dismissing{QEvent::KeyPress, QEvent::Wheel, QEvent::Resize, QEvent::FocusOut, QEvent::Leave};
    if (std::ranges::count(dismissing, event->type()) > 0) {
        picker_->hide();
    }
    // Within a number, the point and the comma are not the brush's shortcuts.
    if (event->type() == QEvent::ShortcutOverride && !entry_.isEmpty() &&
        entry_.takes(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return MapView::event(event);
}

void MapCanvas::keyPressEvent(QKeyEvent* event) {
    static const std::map<int, QPoint> steps{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const int key = event->key();
    if (entry_.takes(*event)) {
        type(key);
        return;
    }
    const bool wasTyping = !entry_.isEmpty();
    // Some keyboards need Shift for their digits.
    if (key != Qt::Key_Shift) {
        entry_.end();
    }
    if (steps.contains(key)) {
        stepCursor(steps.at(key), event->modifiers());
    } else if (key == Qt::Key_Backspace) {
        const std::optional<std::size_t> marker = markerAimedAt();
        marker ? setMarkerNumber(scenario(), *marker, 0, Gesture::None)
               : setNumber(scenario(), std::nullopt, Gesture::None);
    } else if (wasTyping && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Escape)) {
        update();
    } else if (key == Qt::Key_BracketLeft || key == Qt::Key_BracketRight) {
        aimWithKeys(aim_.cell, key == Qt::Key_BracketLeft ? -1 : 1);
    } else if (key == Qt::Key_Space) {
        aim(aim_, point_);
        press(event->modifiers());
        release();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        selectIsland(event->modifiers());
    } else if (key == Qt::Key_Menu) {
        askForMenu();
    } else if (key == Qt::Key_Escape) {
        escape();
    } else {
        MapView::keyPressEvent(event);
    }
}

void MapCanvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Shift && QGuiApplication::mouseButtons() == Qt::NoButton) {
        release();
    }
}

void MapCanvas::focusOutEvent(QFocusEvent*) {
    entry_.end();
    release();
}

void MapCanvas::stepCursor(QPoint step, Qt::KeyboardModifiers modifiers) {
    const auto stepFrom = [&](Cell cell) { return Cell{cell.column + step.x(), cell.row + step.y()}; };
    if (modifiers.testFlag(Qt::ControlModifier)) {
        const Cell pivot = selection_.pivot();
        selection_.move(catan::Motion::between(pivot, stepFrom(pivot)), tr("Move"));
        return;
    }
    if (!modifiers.testFlag(Qt::ShiftModifier)) {
        release();
    } else if (!stroke_) {
        aimWithKeys(aim_.cell);
        press(Qt::ShiftModifier);
    }
    aimWithKeys(stepFrom(aim_.cell));
}

void MapCanvas::escape() {
    if (std::optional<Stroke> ended = std::exchange(stroke_, std::nullopt)) {
        ended->cancel();
    } else {
        selection_.select({});
    }
    update();
}

void MapCanvas::type(int key) {
    release();
    if (entry_.isEmpty()) {
        beforeEntry_ = {scenario(), settings().player, document().newGesture(), markerAimedAt()};
    }
    const QScopedValueRollback typing(typing_, true);
    entry_.add(key);
    settings().tool == Tool::Piece ? choosePlayer() : chooseNumber();
}

void MapCanvas::choosePlayer() {
    const std::optional<int> number = entry_.number();
    const bool isPlayer = number && limits::players.contains(*number);
    tools_.change([&](auto& next) { next.player = isPlayer ? *number : beforeEntry_.player; });
    if (!isPlayer) {
        refuseEntry(Text("there is no player {}", entry_.text().toStdString()));
    }
}

void MapCanvas::chooseNumber() {
    if (awaitsSecondDigit()) {
        entry_.waitForMore();
        update();
    } else if (beforeEntry_.marker && entry_.number()) {
        setMarkerNumber(beforeEntry_.scenario, *beforeEntry_.marker, *entry_.number(), beforeEntry_.gesture);
    } else if (const std::optional<int> number = entry_.text() == "0" ? 10 : entry_.number()) {
        setNumber(beforeEntry_.scenario, catan::Number{*number}, beforeEntry_.gesture);
    } else {
        document().commit({}, beforeEntry_.scenario, beforeEntry_.gesture);
        refuseEntry(Text("“{}” is not a whole number", entry_.text().toStdString()));
    }
}

bool MapCanvas::awaitsSecondDigit() const {
    return entry_.text() == "1" && settings().tool != Tool::Piece && !beforeEntry_.marker;
}

void MapCanvas::endEntry() {
    if (awaitsSecondDigit()) {
        refuseEntry(Text("a {} pays nobody", catan::Number{1}));
    }
}

void MapCanvas::refuseEntry(Text reason) {
    showingResult_ = true;
    objection_ = {Severity::Error, std::move(reason)};
    update();
}

void MapCanvas::setNumber(const catan::Scenario& ground, std::optional<catan::Number> number, Gesture gesture) {
    std::vector<catan::Place> places{aim_.place};
    if (!aiming_ || (selection_.cells().contains(aim_.cell) && aim_.place == catan::Place(aim_.cell))) {
        places = std::vector<catan::Place>(selection_.cells().begin(), selection_.cells().end());
    } else if (settings().tool != Tool::FishingGround) {
        places = {aim_.cell};
    }
    commitNumber(ground, typeNumber(ground, places, number), number ? std::optional<int>(number->value) : std::nullopt,
                 gesture);
}

std::optional<std::size_t> MapCanvas::markerAimedAt() const {
    const std::vector<catan::Marker>& markers = scenario().markers;
    if (!aiming_ || markers.empty()) {
        return std::nullopt;
    }
    const auto inHand = std::ranges::find_if(markers, [&](const catan::Marker& marker) {
        return settings().tool == Tool::Marker && marker.place == aim_.place &&
               folded(marker.thing) == folded(settings().thing);
    });
    return inHand != markers.end() ? static_cast<std::size_t>(inHand - markers.begin())
                                   : art::markerAt(scenario(), point_);
}

void MapCanvas::setMarkerNumber(const catan::Scenario& ground, std::size_t marker, int number, Gesture gesture) {
    commitNumber(ground, numberMarker(ground, marker, number), number != 0 ? std::optional(number) : std::nullopt,
                 gesture);
}

void MapCanvas::commitNumber(const catan::Scenario& ground, catan::Outcome outcome, std::optional<int> number,
                             Gesture gesture) {
    if (outcome.refused) {
        outcome.scenario = ground;
    }
    document().commit(number ? tr("Number %1").arg(*number) : tr("Clear number"), std::move(outcome.scenario), gesture);
    showingResult_ = true;
    objection_ = outcome.objection;
    update();
}

} // namespace tilewright::views
