#pragma once

#include "model/document/tile_model.h"
#include "views/carcassonne/carcassonne_page.h"

namespace tilewright::views {

class ArtBar;
class SetBrowser;
class TileCanvas;
class TileToolBox;

/// The page on which tiles are drawn: the palette, the designer, the set below it, and the Edit menu's actions.
class TilesPage : public CarcassonnePage {
    Q_OBJECT

public:
    explicit TilesPage(Editor& editor);
    ~TilesPage() override;

    QToolBar& bar() const { return *bar_; }
    Canvas* canvas() override;

    bool canShow(const Problem<Scenario>& problem) const override { return !rowsOf(problem).empty(); }
    void showProblem(const Problem<Scenario>* problem) override;
    std::vector<Property> selectionProperties() override;

private:
    /// What must be selected for an action to apply.
    enum class Needs { Nothing, AnyTile, OwnTile };

    QAction* shelveEdit(Needs needs, const QString& text, const QString& icon, const QKeySequence& keys,
                        const QString& tip, const std::function<void()>& run);
    void shelveAdditions();
    void shelveChanges();
    void shelvePainting();

    std::vector<std::size_t> rowsOf(const Problem<Scenario>& problem) const;
    std::vector<std::size_t> ownSelected() const;
    /// The selected tiles, each half of a pair with its other half.
    std::vector<carcassonne::Tile> selectedTiles() const;

    /// `addTo` returns the place of the first tile that it adds, which is then selected.
    void add(const QString& label, const std::function<std::size_t(Scenario&)>& addTo);
    void addCopiesOf(const QString& label, const std::vector<carcassonne::Tile>& tiles);
    /// Once for each selected tile or pair of the scenario's own.
    void changeEach(const QString& label, const std::function<void(Scenario&, std::size_t)>& change);
    void copy() const;
    void paste();
    void printSelected();

    TileModel tiles_;
    TileToolBox* tools_;
    TileCanvas* canvas_;
    SetBrowser* browser_;
    QMenu* menu_;
    QToolBar* bar_;
    ArtBar* artBar_;
};

} // namespace tilewright::views
