#include "model/files/jcz/auction.h"

#include <algorithm>
#include <numeric>

namespace tilewright::files::jcz {

std::vector<carcassonne::Seat> winnersOfLots(carcassonne::Game game, std::span<const Message> messages) {
    using namespace carcassonne;
    // Nothing in an auction depends on what the tiles show.
    while (game.state().step == Step::Deal) {
        game.playListed(0);
    }
    std::vector<Seat> winners(static_cast<std::size_t>(game.state().players));
    std::iota(winners.begin(), winners.end(), 0);
    std::vector<int> unsold = winners;
    std::ptrdiff_t chosen = 0;
    for (std::size_t index = 0; index < messages.size() && unsold.size() > 1; ++index) {
        const Message& message = messages[index];
        Move move{.kind = message.choice.action, .value = message.choice.price.value_or(0)};
        if (move.kind == MoveKind::Bid && game.state().step == Step::ChooseLot) {
            chosen = std::ranges::find(unsold, message.lot) - unsold.begin();
            move = {.kind = MoveKind::ChooseLot, .part = static_cast<PartIndex>(chosen), .value = move.value};
        }
        if (message.isCommit) {
            continue;
        }
        if (!game.play(move)) {
            break;
        }
        if (const auto won = std::ranges::find(game.events(), EventKind::WonLot, &Event::kind);
            won != game.events().end()) {
            const auto lot = unsold.begin() + chosen;
            std::iter_swap(winners.begin() + *lot, std::ranges::find(winners, won->seat));
            unsold.erase(lot);
        }
    }
    return winners;
}

} // namespace tilewright::files::jcz
