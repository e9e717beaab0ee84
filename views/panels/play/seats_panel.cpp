#include "views/panels/play/seats_panel.h"

#include "views/panels/play/match.h"
#include "views/panels/play/seat_card.h"

#include <QBoxLayout>

namespace tilewright::views {

SeatsPanel::SeatsPanel(Match& match) : match_(match), column_(new QVBoxLayout) {
    setObjectName("seats");
    setAccessibleName(tr("Players"));
    column_->setContentsMargins(2, 0, 2, 0);
    column_->setSpacing(0);
    auto* sheet = new QWidget;
    sheet->setLayout(column_);
    setWidget(sheet);
}

void SeatsPanel::refresh() {
    const int seats = match_.hasGame() ? match_.now().seats() : 0;
    while (cards_.size() > seats) {
        delete cards_.takeLast();
    }
    while (cards_.size() < seats) {
        column_->addWidget(cards_.emplace_back(new SeatCard(match_, static_cast<int>(cards_.size()))));
        cards_.back()->show();
    }
    int height = 0;
    for (SeatCard* card : std::as_const(cards_)) {
        card->refresh();
        height += card->maximumHeight();
    }
    setMaximumHeight(height);
}

} // namespace tilewright::views
