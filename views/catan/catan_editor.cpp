#include "views/catan/catan_editor.h"

#include "views/catan/canvas/map_page.h"
#include "views/catan/design/design_tools.h"
#include "views/catan/rules/hex_rule_host.h"
#include "views/catan/table/catan_table.h"
#include "views/panels/own/component_properties.h"
#include "views/panels/own/rules_page.h"
#include "views/panels/play/play_page.h"
#include "views/panels/rules/own_rules_page.h"

namespace tilewright::views {

CatanEditor::CatanEditor(Document& document) : Editor(document), map_(new MapPage(*this)) {
    addPage(map_, tr("Map"), tr("Draw the map"));
    addPage(new PlayPage<catan::Scenario, CatanTable>(*this), tr("Play"), tr("Try the map on the table"));
    addPage(new RulesPage(*this), tr("Rules"), tr("Write house rules and reword the rule sheet"));
    addPage(new OwnRulesPage(*this, hexRuleHost(*map_)), tr("Own Rules"),
            tr("Invent things and rules that are played, and mix in packs"));
    addDesignTools(*this);
    addProperties([this] { return std::vector{componentProperties(*this)}; });
}

} // namespace tilewright::views
