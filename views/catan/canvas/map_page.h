#pragma once

#include "views/catan/canvas/map_canvas.h"
#include "views/catan/canvas/tool_box.h"

namespace tilewright::views {

/// The page on which a Catan map is drawn: the palette, the canvas, and the Edit menu's actions.
class MapPage : public GamePage<catan::Scenario> {
    Q_OBJECT

public:
    explicit MapPage(Editor& editor);
    ~MapPage() override;

    MapCanvas* canvas() override { return canvas_; }
    /// For what works on the whole map.
    QToolBar& bar() const { return *bar_; }
    MapSelection& selection() { return selection_; }

    /// Comes forward with the tool for a region, which may be the next new one.
    void paintRegion(std::size_t index);
    void paintTerrain(const catan::HexKind& kind) { tools_.take(kind); }
    /// Comes forward with the thing in hand.
    void place(const rules::Thing& thing) {
        emit wanted();
        tools_.take(thing);
    }
    bool isPainting(const catan::OwnTerrain& terrain) const {
        return paintsTerrain(tools_.settings().tool) && tools_.settings().ownTerrain == terrain.id;
    }

    bool canShow(const Problem<Scenario>& problem) const override { return !problem.places.empty(); }
    void showProblem(const Problem<Scenario>* problem) override { canvas_->showProblem(problem); }
    std::vector<Property> selectionProperties() override;

private:
    /// Adds an action to the Edit menu and the canvas's own, enabled while so many hexes are selected.
    QAction* shelveEdit(Range selected, const QString& text, const QString& icon, const QKeySequence& keys,
                        const QString& tip, const std::function<void()>& run);
    void shelveEditSeparator();
    void shelveClipboard();
    QList<QAction*> shelveMotions();
    void shelveOtherEdits();
    void paste();

    ToolBox tools_;
    MapSelection selection_;
    MapCanvas* canvas_;
    QMenu* menu_;
    QToolBar* bar_;
};

} // namespace tilewright::views
