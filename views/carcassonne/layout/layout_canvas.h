#pragma once

#include "model/carcassonne/layout/tile_in_hand.h"
#include "model/document/document.h"
#include "views/panels/canvas.h"

namespace tilewright::views {

/// The table on which the starting layout is laid.
class LayoutCanvas : public Canvas {
    Q_OBJECT

public:
    explicit LayoutCanvas(Document& document);

    /// Takes up the document's scenario.
    void follow();
    const carcassonne::LayoutSurvey& survey() const { return *survey_; }
    /// The scenario's layout, or the usual start if it has none.
    const std::vector<carcassonne::LaidTile>& laid() const { return laid_; }

    void take(const carcassonne::TileId& tile);
    /// Empties the hand; with an empty one, ends the selection.
    void cancel();
    void carryTo(QPoint onScreen);
    void dropAt(QPoint onScreen);
    const std::vector<carcassonne::Cell>& litCells() const { return lit_; }
    /// What a click would lay now.
    const std::optional<carcassonne::Laying>& preview() const { return preview_; }

    /// An index into `laid`.
    std::optional<std::size_t> selected() const;
    /// Turns the tile in hand, or else the selected one.
    void turn(int steps);
    void removeSelected();
    void changeSelected(const QString& label, const carcassonne::LaidTile& next);
    void reorderSelected(std::size_t index);

    void mark(std::vector<carcassonne::Cell> cells, Severity severity);

signals:
    void selectionChanged();
    void handEmptied();
    void hintChanged(const QString& hint);

protected:
    QRectF sceneBounds() const override;
    void paintScene(QPainter& painter, const QRectF& visible) override;
    void paintCaptions(QPainter& painter) override;
    void pointerPressed(const Pointer& pointer) override;
    void pointerMoved(const Pointer& pointer) override;
    void pointerReleased(const Pointer& pointer) override;
    void pointerLeft() override { aimAt(std::nullopt); }
    void pointerAskedForMenu(const Pointer& pointer) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const carcassonne::Scenario& scenario() const { return document_.as<carcassonne::Scenario>(); }
    void hold(std::optional<carcassonne::TileInHand> tile);
    void aimAt(std::optional<carcassonne::Cell> cell);
    void select(std::optional<carcassonne::Cell> cell);
    void liftSelected();
    void putDown();
    void commit(const QString& label, const std::vector<carcassonne::LaidTile>& layout);
    void paintProblems(QPainter& painter) const;
    std::pair<QString, std::optional<Severity>> remark() const;

    Document& document_;
    std::shared_ptr<const carcassonne::Rulebook> rules_;
    std::vector<carcassonne::LaidTile> laid_;
    std::optional<carcassonne::LayoutSurvey> survey_;

    std::optional<carcassonne::TileInHand> hand_;
    carcassonne::Rotation wantedTurn_ = carcassonne::Rotation::None;
    std::vector<carcassonne::Cell> lit_;
    std::optional<carcassonne::Cell> aimed_;
    std::optional<carcassonne::Laying> preview_;
    std::optional<carcassonne::Cell> selected_;
    /// Whether the left button went down on the selected tile and is still held.
    bool gripped_ = false;

    std::vector<carcassonne::Cell> marked_;
    Severity markedAs_ = Severity::Error;
};

} // namespace tilewright::views
