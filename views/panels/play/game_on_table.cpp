#include "views/panels/play/game_on_table.h"

#include "model/common/game_words.h"
#include "model/common/overloaded.h"
#include "views/art/palette.h"

namespace tilewright::views {

bool isRefereeStep(const AnyMove& move) {
    return std::visit(
        Overloaded{[](const catan::play::Move& made) { return made.action == catan::Action::Referee; },
                   [](const carcassonne::Move& made) { return made.kind == carcassonne::MoveKind::Referee; }},
        move);
}

QString seatName(int seat) {
    return translated(playerName(seat));
}

QColor seatColour(int seat) {
    return art::palette::players[static_cast<std::size_t>(seat) % art::palette::players.size()];
}

QColor inkOnSeat(int seat) {
    return qGray(seatColour(seat).rgb()) > 140 ? Qt::black : Qt::white;
}

} // namespace tilewright::views
