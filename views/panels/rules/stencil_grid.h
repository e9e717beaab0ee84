#pragma once

#include "model/rules/stencil.h"

#include <QWidget>

class QToolButton;

namespace tilewright::views {

/// A small grid of cells round a middle one, each of which a click switches on or off.
class StencilGrid : public QWidget {
    Q_OBJECT

public:
    StencilGrid();

    const rules::Stencil& stencil() const { return stencil_; }
    void setStencil(const rules::Stencil& stencil);

signals:
    void edited();

private:
    rules::Stencil stencil_;
    std::vector<std::pair<rules::Stencil::Offset, QToolButton*>> cells_;
};

} // namespace tilewright::views
