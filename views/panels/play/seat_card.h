#pragma once

#include "views/panels/play/game_on_table.h"

#include <QWidget>

class QMenu;
class QToolButton;

namespace tilewright::views {

class Match;

/// Who plays a seat, its points and what it holds. Its size stays the same through a game: what does not fit is in its
/// tooltip and its menu.
class SeatCard : public QWidget {
    Q_OBJECT

public:
    SeatCard(Match& match, int seat);

    void refresh();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void fillMenu(QMenu& menu);
    /// Of one of the first holdings, which have icons.
    QRect placeOf(std::size_t holding) const;
    void paintHeader(QPainter& painter) const;
    void paintHolding(QPainter& painter, const Holding& holding, const QRect& place) const;
    void paintRemarks(QPainter& painter) const;

    Match& match_;
    int seat_;
    QToolButton* controller_;
    QIcon person_;
    QIcon bot_;
    SeatSummary summary_;
    std::vector<Holding> pictured_;
    /// The holdings that have no icon, in words.
    QStringList remarks_;
    bool active_ = false;
};

} // namespace tilewright::views
