#pragma once

#include <QWidget>

class QGridLayout;

namespace tilewright::views {

class Match;
class SeatCard;

/// A card for each seat: who plays it, its points and what it holds.
class SeatsBar : public QWidget {
    Q_OBJECT

public:
    explicit SeatsBar(Match& match);

    void refresh();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    Match& match_;
    QGridLayout* grid_;
    std::vector<SeatCard*> cards_;
};

} // namespace tilewright::views
