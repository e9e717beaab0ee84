#include "views/catan/catan_editor.h"

#include "views/catan/canvas/map_page.h"
#include "views/catan/design/design_tools.h"

namespace tilewright::views {

CatanEditor::CatanEditor(Document& document) : Editor(document), map_(new MapPage(*this)) {
    addPage(map_, tr("Map"), tr("Draw the map"));
    addDesignTools(*this);
}

} // namespace tilewright::views
