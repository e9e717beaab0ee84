#include "model/files/jcz/auction.h"

#include <algorithm>
#include <numeric>

namespace tilewright::files::jcz {

std::vector<carcassonne::Seat> winnersOfLots(carcassonne::Game game, std::span<const Message> messages) {
    using namespace carcassonne;
    // Nothing in an auction depends on what the tiles show.
    while (askedIn(game) == "deal") {
        game.playListed(0);
    }
    std::vector<Seat> winners(static_cast<std::size_t>(game.state().players));
    std::iota(winners.begin(), winners.end(), Seat{0});
    std::vector<int> unsold(winners.begin(), winners.end());
    const EventKind wonLot = game.rules().events.at("won-lot");
    std::ptrdiff_t chosen = 0;
    for (std::size_t index = 0; index < messages.size() && unsold.size() > 1; ++index) {
        const Message& message = messages[index];
        if (message.isCommit) {
            continue;
        }
        const std::optional<MoveKind> kind = game.rules().moves.find(message.choice.action.text);
        Move move{.kind = kind.value_or(MoveKind::Pass)};
        if (message.choice.action.text == "bid" && askedIn(game) == "choose-lot") {
            chosen = std::ranges::find(unsold, message.lot) - unsold.begin();
            const auto listed = std::ranges::find(game.moves(), chosen, &Move::item);
            move = listed == game.moves().end() ? move : *listed;
        }
        move.amount = message.choice.amount.value_or(0);
        engine::EventLog<Event> heard;
        if (!kind || !game.play(move, &heard)) {
            break;
        }
        if (const auto won = std::ranges::find(heard.events, wonLot, &Event::kind); won != heard.events.end()) {
            const auto lot = unsold.begin() + chosen;
            std::iter_swap(winners.begin() + *lot, std::ranges::find(winners, won->seat));
            unsold.erase(lot);
        }
    }
    return winners;
}

} // namespace tilewright::files::jcz
