#include "views/catan/canvas/tool_groups.h"

#include "views/catan/canvas/tool_box.h"

namespace tilewright::views {

std::vector<Palette::Group> groupsOf(const ToolBox& tools) {
    using catan::Module;
    using catan::Terrain;
    using catan::Tool;
    const auto actions = [&](auto... kinds) { return QList<QAction*>{tools.actionFor(kinds)...}; };
    const auto ofModule = [&](Module module, auto... kinds) {
        return Palette::Group{titleOf(module), actions(kinds...), tools.document().as<catan::Scenario>().uses(module)};
    };
    return {{ToolBox::tr("Tools"), actions(Tool::Select, Tool::Brush, Tool::Fill, Tool::Line, Tool::Hexagon,
                                           Tool::Eyedropper, Tool::Erase, Tool::Lock, Tool::Region, Tool::Label)},
            {titleOf(Module::Base),
             actions(Terrain::Forest, Terrain::Hills, Terrain::Pasture, Terrain::Fields, Terrain::Mountains,
                     Terrain::Desert, Terrain::Sea, Tool::Harbour, Tool::Robber, Tool::NoStart, Tool::Piece)},
            {ToolBox::tr("My own"), QList{tools.newThingAction(), tools.newTerrainAction()} + tools.thingActions() +
                                        tools.ownTerrainActions()},
            ofModule(Module::Seafarers, Terrain::Gold, Tool::Pirate),
            ofModule(Module::Volcano, Terrain::Volcano),
            ofModule(Module::Fishermen, Terrain::Lake, Tool::Fish, Tool::FishingGround),
            ofModule(Module::Districts, Tool::Camp, Tool::Barbarians)};
}

} // namespace tilewright::views
