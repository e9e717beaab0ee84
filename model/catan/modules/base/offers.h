#pragma once

#include "model/catan/play/state.h"

/// Offers between players, for those who show them.
namespace tilewright::catan::base {

/// What the player whose turn it is would give, and what they ask for it.
struct Offer {
    Goods given;
    Goods asked;

    bool operator==(const Offer&) const = default;
};

/// The one that is being put together or answered.
const Offer& offerIn(const play::State& state);

/// A sentence with both sides' terms, for a move that is about to make, accept or decline an offer. Otherwise empty.
Text tellOfOffer(const play::State& state, const play::Move& move);

} // namespace tilewright::catan::base
