#pragma once

#include "views/carcassonne/carcassonne_page.h"
#include "views/carcassonne/layout/layout_canvas.h"

namespace tilewright::views {

class TileTray;

/// The page on which the tiles that lie on the table at the start are laid out.
class LayoutPage : public CarcassonnePage {
    Q_OBJECT

public:
    explicit LayoutPage(Editor& editor);

    LayoutCanvas* canvas() override { return canvas_; }
    std::vector<Property> selectionProperties() override;
    bool canShow(const Problem<Scenario>& problem) const override;
    void showProblem(const Problem<Scenario>* problem) override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void shelveActions();
    void follow();

    TileTray* tray_;
    LayoutCanvas* canvas_;
    QToolBar* bar_;
};

} // namespace tilewright::views
