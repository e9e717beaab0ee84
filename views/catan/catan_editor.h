#pragma once

#include "views/panels/editor.h"

namespace tilewright::views {

class CatanEditor : public Editor {
    Q_OBJECT

public:
    explicit CatanEditor(Document& document);
};

} // namespace tilewright::views
