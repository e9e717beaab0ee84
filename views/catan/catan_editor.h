#pragma once

#include "views/panels/editor.h"

namespace tilewright::views {

class MapPage;

class CatanEditor : public Editor {
    Q_OBJECT

public:
    explicit CatanEditor(Document& document);

    MapPage& map() const { return *map_; }

private:
    MapPage* map_;
};

} // namespace tilewright::views
