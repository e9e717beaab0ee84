#pragma once

#include "views/panels/page.h"
#include "views/panels/property_panel.h"

namespace tilewright::views {

/// A page of lists side by side, each under a heading and a sentence.
class PropertyPage : public Page {
    Q_OBJECT

public:
    struct Column {
        QString title;
        QString purpose;
        PropertyPanel::Source rows;
    };

    PropertyPage(Editor& editor, const std::vector<Column>& columns);

    std::vector<Findable> findables() override;

private:
    std::vector<PropertyPanel*> panels_;
};

} // namespace tilewright::views
