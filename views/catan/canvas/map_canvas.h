#pragma once

#include "views/catan/canvas/map_view.h"
#include "views/catan/canvas/number_entry.h"
#include "views/catan/canvas/stroke.h"

namespace tilewright::views {

class NumberPicker;
class ToolBox;

/// The map under the designer's hand. The pointer and the arrow keys move one cursor, and the tool acts there.
class MapCanvas : public MapView {
    Q_OBJECT

public:
    MapCanvas(Document& document, ToolBox& tools, MapSelection& selection);

    /// Nothing while the pointer is elsewhere and the keyboard has not moved the cursor.
    std::optional<catan::Cell> cursorCell() const { return aiming_ ? std::optional(aim_.cell) : std::nullopt; }

signals:
    void hintChanged(const QString& hint);
    void menuWanted(QPoint onScreen);

protected:
    void paintScene(QPainter& painter, const QRectF& visible) override;
    void paintCaptions(QPainter& painter) override;
    void pointerPressed(const Pointer& pointer) override;
    void pointerReleased(const Pointer& pointer) override;
    void pointerDoubleClicked(const Pointer& pointer) override;
    void pointerMoved(const Pointer& pointer) override;
    void pointerLeft() override;
    void pointerAskedForMenu(const Pointer& pointer) override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    const catan::ToolSettings& settings() const;

    void aim(const Aim& aim, QPointF point);
    void aimWithPointer(QPointF point);
    /// At the tool's target that lies `turns` further round from the present one.
    void aimWithKeys(catan::Cell cell, int turns = 0);
    void followTool();
    void forgetPreview();
    const catan::Outcome* preview();
    void showHint();

    void press(Qt::KeyboardModifiers modifiers);
    void release();
    void selectIsland(Qt::KeyboardModifiers modifiers);
    void askForMenu();
    void stepCursor(QPoint step, Qt::KeyboardModifiers modifiers);
    void escape();
    void type(int key);
    void choosePlayer();
    void chooseNumber();
    void endEntry();
    void setNumber(const catan::Scenario& ground, std::optional<catan::Number> number, Gesture gesture);
    /// The index of the marker that typing would number.
    std::optional<std::size_t> markerAimedAt() const;
    void setMarkerNumber(const catan::Scenario& ground, std::size_t marker, int number, Gesture gesture);
    void commitNumber(const catan::Scenario& ground, catan::Outcome outcome, std::optional<int> number,
                      Gesture gesture);
    void refuseEntry(Text reason);
    bool awaitsSecondDigit() const;

    ToolBox& tools_;
    MapSelection& selection_;
    NumberPicker* picker_;

    Aim aim_;
    QPointF point_;
    bool aiming_ = false;
    std::optional<Stroke> stroke_;
    std::optional<catan::Outcome> preview_;
    /// After an edit the result is shown, not what another click would do, until the cursor moves on.
    bool showingResult_ = false;
    NumberEntry entry_{*this};
    /// True while a key of the entry makes its edit.
    bool typing_ = false;
    /// Each key of a number starts again from here, so that "25" leaves no 2 behind.
    struct BeforeEntry {
        catan::Scenario scenario;
        int player = 1;
        Gesture gesture = Gesture::None;
        std::optional<std::size_t> marker;
    } beforeEntry_;
    std::optional<catan::Objection> objection_;
};

} // namespace tilewright::views
