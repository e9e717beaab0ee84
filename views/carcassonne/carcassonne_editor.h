#pragma once

#include "views/panels/editor.h"

namespace tilewright::views {

class CarcassonneEditor : public Editor {
    Q_OBJECT

public:
    explicit CarcassonneEditor(Document& document);
};

} // namespace tilewright::views
