#include "model/catan/modules/base/offers.h"

#include "model/catan/modules/base/turn.h"

#include <algorithm>

namespace tilewright::catan::base {

const Offer& offerIn(const State& state) {
    return state.rules->parts.find<Market>()->offerIn(state);
}

Text tellOfOffer(const State& state, const Move& move) {
    const Task& task = state.task();
    if (task.step != Step::Answer && (task.step != Step::Bargain || move.action != Action::Done)) {
        return {};
    }
    const Offer& offer = offerIn(state);
    const Text who = playerName(task.seat);
    const Text other = playerName(task.other);
    const Text given = state.rules->inWords(offer.given);
    const Text asked = state.rules->inWords(offer.asked);
    if (task.step == Step::Bargain) {
        return Text("{} offers {} to {} for {}.", who, given, other, asked);
    }
    if (move.action == Action::Accept) {
        return Text("{} accepts, and gives {} to {} for {}.", who, asked, other, given);
    }
    return std::ranges::equal(state.hands[task.seat].values, offer.asked.values, std::greater_equal())
               ? Text("{} declines.", who)
               : Text("{} does not have {}, and declines.", who, asked);
}

} // namespace tilewright::catan::base
