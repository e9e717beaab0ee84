#include "views/carcassonne/carcassonne_editor.h"

#include "views/carcassonne/layout/layout_page.h"
#include "views/carcassonne/rules/tile_expansions.h"
#include "views/carcassonne/rules/tile_rule_host.h"
#include "views/carcassonne/table/carcassonne_table.h"
#include "views/carcassonne/tiles/tile_properties.h"
#include "views/carcassonne/tiles/tiles_page.h"
#include "views/panels/export/print_page.h"
#include "views/panels/jobs.h"
#include "views/panels/play/play_page.h"

#include <QToolBar>

namespace tilewright::views {

CarcassonneEditor::CarcassonneEditor(Document& document) : Editor(document) {
    auto* tiles = new TilesPage(*this);
    PropertyPanel* tile = makeSelectionPanel(
        *tiles,
        tr("None of your own tiles is selected.\n\nA bundled tile cannot be changed, but Duplicate makes a copy "
           "that can.\n\nThe title, the players and the modules are on the Rules page."));
    addJob({tr("Tiles"),
            "grid-3x3-gap",
            Qt::Key_1,
            tr("Draw tiles and choose the set"),
            {{tiles, "carcassonne-editor.md"}},
            {{tile->accessibleName(), tile}}});
    auto* layout = new LayoutPage(*this);
    PropertyPanel* laid = makeSelectionPanel(
        *layout, tr("Nothing is selected.\n\nThe tiles that you lay here are on the table when a game starts. Drag one "
                    "from the left, or click one that lies there."));
    addJob({tr("Layout"),
            "map",
            Qt::Key_2,
            tr("Lay the tiles that are on the table at the start"),
            {{layout, "play-table.md#the-starting-layout"}},
            {{laid->accessibleName(), laid}}});

    PropertyPage::Column extras = componentColumn(*this);
    extras.rows = [tiles, components = extras.rows] {
        std::vector<Property> rows = components();
        rows.push_back(backProperties(*tiles));
        return rows;
    };
    auto* marks = new PropertyPage(
        *this,
        {{tr("Own symbols"), tr("Marks to put on your tiles, which can change what a feature scores."),
          [tiles] { return symbolProperties(*tiles); }},
         {tr("Own edges"), tr("Sides beyond city, road and field, such as a forest, which only meet their like."),
          [tiles] { return edgeProperties(*tiles); }},
         extras});
    // Play comes before Rules among the digits, which users have learnt.
    addJob(rulesJob(*this, Qt::Key_4, [&document] { return tileExpansions(document); }, tileRuleHost(*this),
                    {{marks, "own-ideas.md", tr("Symbols, Edges and Extras")}}));
    addJob(playJob(new PlayPage<carcassonne::Scenario, CarcassonneTable>(*this), Qt::Key_3));
    tiles->bar().addAction(addLastJobs(*this, Qt::Key_5));
    findChild<PrintPage*>()->offerBackPicture([tiles] { choosePictureFor(*tiles, std::nullopt); });
}

} // namespace tilewright::views
