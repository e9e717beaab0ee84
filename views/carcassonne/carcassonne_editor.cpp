#include "views/carcassonne/carcassonne_editor.h"

#include "views/carcassonne/layout/layout_page.h"
#include "views/carcassonne/rules/tile_rule_host.h"
#include "views/carcassonne/table/carcassonne_table.h"
#include "views/carcassonne/tiles/tiles_page.h"
#include "views/panels/own/component_properties.h"
#include "views/panels/own/rules_page.h"
#include "views/panels/play/play_page.h"
#include "views/panels/rules/own_rules_page.h"

namespace tilewright::views {

CarcassonneEditor::CarcassonneEditor(Document& document) : Editor(document) {
    addPage(new TilesPage(*this), tr("Tiles"), tr("Draw tiles and choose the set"));
    addPage(new LayoutPage(*this), tr("Layout"), tr("Lay the tiles that are on the table at the start"));
    addPage(new PlayPage<carcassonne::Scenario, CarcassonneTable>(*this), tr("Play"), tr("Try the set on the table"));
    addPage(new RulesPage(*this), tr("Rules"), tr("Write house rules and reword the rule sheet"));
    addPage(new OwnRulesPage(*this, tileRuleHost(*this)), tr("Own Rules"),
            tr("Invent things and rules that are played, and mix in packs"));
    addProperties([this] { return std::vector{componentProperties(*this)}; });
}

} // namespace tilewright::views
