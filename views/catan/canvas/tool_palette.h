#pragma once

#include "views/panels/palette.h"

class QLineEdit;

namespace tilewright::views {

class ToolBox;

/// The strip beside the map: a button for each tool, terrain and thing.
class ToolPalette : public Palette {
    Q_OBJECT

public:
    explicit ToolPalette(ToolBox& tools);

    /// The settings of the tool in hand. They go below the buttons, and do not scroll away with them.
    QWidget* makeSettings();

signals:
    /// A tool or a setting was chosen, so the keyboard can go back to the map.
    void used();

private:
    QLineEdit* makeLabelField();

    ToolBox& tools_;
};

} // namespace tilewright::views
