#include "views/catan/catan_editor.h"

#include "views/catan/canvas/map_page.h"
#include "views/catan/design/boxes_panel.h"
#include "views/catan/design/design_tools.h"
#include "views/catan/design/map_properties.h"
#include "views/catan/rules/hex_expansions.h"
#include "views/catan/rules/hex_rule_host.h"
#include "views/catan/table/catan_table.h"
#include "views/panels/jobs.h"
#include "views/panels/play/play_page.h"

#include <QToolBar>

namespace tilewright::views {

CatanEditor::CatanEditor(Document& document) : Editor(document) {
    auto* map = new MapPage(*this);
    Job drawing = mapJob(*map);
    drawing.panels.push_back({tr("Boxes"), new BoxesPanel(document)});
    addJob(drawing);

    auto* prices =
        new PropertyPage(*this, {{tr("Prices"), tr("What each piece and card costs. Click one to change it."),
                                  [map] { return priceProperties(*map); }},
                                 componentColumn(*this)});
    auto* ground = new PropertyPage(
        *this,
        {{tr("Regions"), tr("Parts of the map with a bonus, a ban, fog, or hexes that are dealt anew each game."),
          [map] { return regionProperties(*map); }},
         {tr("Own terrains"), tr("Hexes with a name and a look of your own, which play as a usual terrain."),
          [map] { return terrainProperties(*map); }},
         {tr("Set-ups by players"), tr("Other hexes or another target for some number of players."),
          [map] { return setUpProperties(*map); }}});
    // Play comes before Rules among the digits, which users have learnt.
    addJob(rulesJob(*this, Qt::Key_3, [&document] { return hexExpansions(document); }, hexRuleHost(*map),
                    {{prices, "catan-regions.md#prices", tr("Prices and Extras")},
                     {ground, "catan-regions.md", tr("Regions and Terrains")}}));
    addJob(playJob(new PlayPage<catan::Scenario, CatanTable>(*this), Qt::Key_2));
    map->bar().addAction(addLastJobs(*this, Qt::Key_4));
}

} // namespace tilewright::views
