#include "views/panels/play/game_on_table.h"

#include "model/common/game_words.h"
#include "views/art/palette.h"

namespace tilewright::views {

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
