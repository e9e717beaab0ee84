#pragma once

#include "views/panels/parts.h"
#include "views/panels/play/referee_desk.h"

#include <vector>

class QLabel;
class QToolButton;

namespace tilewright::views {

/// A row for each thing that a referee can give and take. The rows stay while the game does, and so keep the keyboard.
class RefereeCounts : public ScrollingColumn {
    Q_OBJECT

public:
    RefereeCounts();

    void display(std::vector<RefereeDesk::Count> counts);

signals:
    void chosen(const AnyMove& move);

private:
    struct Row {
        QLabel* icon;
        QLabel* held;
        QToolButton* give;
        QToolButton* take;
    };

    void layOutRows();
    QToolButton* buttonFor(const QString& text, std::size_t row, RefereeDesk::Offer RefereeDesk::Count::* offer);

    std::vector<RefereeDesk::Count> counts_;
    std::vector<Row> rows_;
};

} // namespace tilewright::views
