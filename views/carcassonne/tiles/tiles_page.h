#pragma once

#include "views/carcassonne/carcassonne_page.h"

namespace tilewright::views {

class TilesPage : public CarcassonnePage {
    Q_OBJECT

public:
    using CarcassonnePage::CarcassonnePage;

    Canvas* canvas() override { return nullptr; }
};

} // namespace tilewright::views
