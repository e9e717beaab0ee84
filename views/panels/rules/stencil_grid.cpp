#include "views/panels/rules/stencil_grid.h"

#include <QGridLayout>
#include <QToolButton>

namespace tilewright::views {

StencilGrid::StencilGrid() {
    constexpr int reach = rules::Stencil::reach;
    setStyleSheet("QToolButton { border: 1px solid palette(mid); border-radius: 3px; background: palette(base); }"
                  "QToolButton:checked { background: palette(highlight); color: palette(highlighted-text); }"
                  "QToolButton:focus { border: 2px solid palette(text); }");
    auto* grid = new QGridLayout(this);
    grid->setSpacing(2);
    grid->setContentsMargins(6, 4, 6, 4);
    grid->setSizeConstraint(QLayout::SetFixedSize);
    for (int down = -reach; down <= reach; ++down) {
        for (int right = -reach; right <= reach; ++right) {
            auto* cell = new QToolButton;
            cell->setCheckable(true);
            cell->setFixedSize(QSize(1, 1) * (fontMetrics().height() + 6));
            cell->setText(right == 0 && down == 0 ? "●" : "");
            cell->setAccessibleName(tr("Cell %1, %2").arg(right).arg(down));
            cell->setToolTip(right == 0 && down == 0 ? tr("The place itself") : QString());
            connect(cell, &QToolButton::clicked, this, [this, right, down] {
                stencil_.toggle({right, down});
                emit edited();
            });
            grid->addWidget(cell, down + reach, right + reach);
            cells_.emplace_back(rules::Stencil::Offset{right, down}, cell);
        }
    }
}

void StencilGrid::setStencil(const rules::Stencil& stencil) {
    stencil_ = stencil;
    for (const auto& [offset, cell] : cells_) {
        cell->setChecked(stencil.contains(offset));
    }
}

} // namespace tilewright::views
