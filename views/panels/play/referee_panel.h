#pragma once

#include "model/common/engine/ruling.h"
#include "views/panels/play/referee_desk.h"

#include <QWidget>

#include <array>
#include <memory>
#include <optional>

class QComboBox;
class QLabel;
class QSpinBox;
class QToolButton;

namespace tilewright::views {

class RefereeCounts;

/// Stands beside the table in place of a player's choices, and lights the canvas for the referee.
class RefereePanel : public QWidget {
    Q_OBJECT

public:
    explicit RefereePanel(SpotCanvas& canvas);

    /// Turns to this player with no tool in hand, and forgets the last desk.
    void beginWith(int seat);
    /// There is no desk once the game is over.
    void display(std::unique_ptr<RefereeDesk> desk, int seats);

signals:
    void chosen(const AnyMove& move);
    void finished();

private:
    QToolButton* addTool(engine::Ruling ruling, const QString& text, const QString& tip);
    void arm(std::optional<engine::Ruling> ruling);
    void listSeats(int seats);
    void listPieces(const std::vector<RefereeDesk::Piece>& pieces);
    void refresh();
    /// Gives what the prompt says of them.
    QString lightPlaces(const RefereeDesk::Piece& piece);
    engine::Seat seat() const;

    SpotCanvas& canvas_;
    std::unique_ptr<RefereeDesk> desk_;
    int wantedSeat_ = 0;
    std::optional<engine::Ruling> armed_;
    /// Which of the desk's removals is being moved.
    std::optional<std::size_t> lifted_;

    QLabel* prompt_;
    QWidget* controls_;
    QComboBox* whose_;
    QComboBox* piece_;
    QSpinBox* atATime_;
    RefereeCounts* counts_;
    /// Put, move and remove.
    std::array<QToolButton*, 3> tools_{};
    QToolButton* done_;
    QAction* cancel_;
};

} // namespace tilewright::views
