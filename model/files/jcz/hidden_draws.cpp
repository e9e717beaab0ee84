#include "model/files/jcz/hidden_draws.h"

#include <algorithm>

namespace tilewright::files::jcz {
namespace {

/// Each costs one more replay, and a real game has a handful at most.
constexpr int mostDiscards = 100;

std::vector<Draw> placementsIn(std::span<const Message> messages) {
    std::vector<Draw> draws;
    for (std::size_t index = 0; index < messages.size(); ++index) {
        if (const carcassonne::RecordedChoice& choice = messages[index].choice; choice.action.text == "place-tile") {
            draws.push_back({index, *choice.tile});
        }
    }
    return draws;
}

/// Whether each tile that is left had nowhere to go at some time, so that the game may well be over.
bool mayHaveEnded(const Attempt& attempt) {
    const carcassonne::State& state = attempt.replay.game.state();
    bool allWereDead = true;
    state.pack.forEachOpenKind([&](carcassonne::TileKind kind) {
        allWereDead =
            allWereDead && std::ranges::count(attempt.possibleDiscards, (*state.rules)[kind].tile->id, &Draw::tile) > 0;
    });
    return state.pack.tilesToDraw() > 0 && allWereDead;
}

bool explainsMore(const Attempt& attempt, const Attempt& other) {
    const auto reach = [](const Attempt& one) {
        return std::pair(one.answered, one.problem.empty() && one.replay.game.state().pack.tilesToDraw() == 0);
    };
    return reach(attempt) > reach(other);
}

} // namespace

carcassonne::Account replayMessages(const carcassonne::Game& start, std::span<const Message> messages,
                                    std::span<const carcassonne::TileId> drawOrder) {
    std::vector<Draw> draws = placementsIn(messages);
    const auto attemptWithTrueLots = [&] {
        Attempt attempt = playMessages(start, messages, drawOrder, draws);
        while (attempt.mistakenLot) {
            draws[*attempt.mistakenLot].isNoLot = true;
            attempt = playMessages(start, messages, drawOrder, draws);
        }
        return attempt;
    };
    Attempt last = attemptWithTrueLots();
    Attempt best = last;
    for (int discards = 0;
         discards < mostDiscards && !last.possibleDiscards.empty() && (!last.problem.empty() || mayHaveEnded(last));
         ++discards) {
        const Draw& discard = last.possibleDiscards.back();
        draws.insert(std::ranges::lower_bound(draws, discard.message, {}, &Draw::message), discard);
        last = attemptWithTrueLots();
        if (explainsMore(last, best)) {
            best = last;
        }
    }
    carcassonne::Account account(best.replay);
    if (!best.problem.empty()) {
        account.refuse(best.problem);
    }
    return account;
}

} // namespace tilewright::files::jcz
