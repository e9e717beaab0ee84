#pragma once

#include "views/panels/palette.h"

class QLineEdit;

namespace tilewright::views {

class ToolBox;

/// The strip beside the map: a button for each tool and terrain, and the settings of the tool in hand.
class ToolPalette : public Palette {
    Q_OBJECT

public:
    explicit ToolPalette(ToolBox& tools);

signals:
    /// A tool or a setting was chosen, so the keyboard can go back to the map.
    void used();

private:
    QWidget* makeSettings();
    QLineEdit* makeLabelField();

    ToolBox& tools_;
};

} // namespace tilewright::views
