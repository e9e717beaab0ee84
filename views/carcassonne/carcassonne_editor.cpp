#include "views/carcassonne/carcassonne_editor.h"

#include "views/carcassonne/tiles/tiles_page.h"

namespace tilewright::views {

CarcassonneEditor::CarcassonneEditor(Document& document) : Editor(document) {
    addPage(new TilesPage(*this), tr("Tiles"), tr("Draw tiles and choose the set"));
}

} // namespace tilewright::views
