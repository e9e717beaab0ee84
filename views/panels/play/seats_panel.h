#pragma once
#include "views/panels/parts.h"

class QBoxLayout;

namespace tilewright::views {

class Match;
class SeatCard;

/// A column with a card for each seat.
class SeatsPanel : public ScrollingColumn {
    Q_OBJECT

public:
    explicit SeatsPanel(Match& match);

    void refresh();

private:
    Match& match_;
    QBoxLayout* column_;
    QList<SeatCard*> cards_;
};

} // namespace tilewright::views
