#pragma once

#include "views/panels/editor.h"

namespace tilewright::views {

class CatanEditor : public Editor {
    Q_OBJECT

public:
    using Editor::Editor;

    void showProblem(const files::Finding*) override {}
    std::vector<Property> selectionProperties() override { return {}; }
};

} // namespace tilewright::views
