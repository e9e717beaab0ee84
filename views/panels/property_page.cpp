#include "views/panels/property_page.h"

#include "views/panels/parts.h"

#include <QGridLayout>
#include <QLabel>

namespace tilewright::views {

PropertyPage::PropertyPage(Editor& editor, const std::vector<Column>& columns) : Page(editor) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 12, 12, 8);
    grid->setHorizontalSpacing(14);
    grid->setRowStretch(2, 1);
    for (int place = 0; const Column& column : columns) {
        PropertyPanel* panel = panels_.emplace_back(new PropertyPanel(document(), column.title, column.rows));
        panel->setAccessibleDescription(column.purpose);
        panel->setFrameShape(QFrame::StyledPanel);
        panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        grid->addWidget(makeHeading(column.title, 1.25), 0, place);
        grid->addWidget(makeParagraph(column.purpose), 1, place, Qt::AlignTop);
        grid->addWidget(panel, 2, place);
        grid->setColumnStretch(place++, 1);
    }
    setFocusProxy(panels_.front());
}

std::vector<Findable> PropertyPage::findables() {
    std::vector<Findable> all;
    for (PropertyPanel* panel : panels_) {
        all.push_back({panel->accessibleName(), editor().nameOfPage(*this), panel->accessibleDescription(),
                       [panel] { panel->setFocus(); }});
        std::ranges::move(panel->findables(), std::back_inserter(all));
    }
    return all;
}

} // namespace tilewright::views
