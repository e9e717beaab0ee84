#include "model/carcassonne/bots/odds.h"

namespace tilewright::carcassonne {

Odds::Odds(const Weights& chosen, int players) : weights(&chosen) {
    for (int seats = 0; Wish & wish : wishes_) {
        wish.share = std::min(1.0, (chosen.care * seats + chosen.accident * std::max(players - seats, 0)) / players);
        for (double missed = 1; double& granted : wish.granted) {
            granted = 1 - missed;
            missed *= 1 - wish.share;
        }
        ++seats;
    }
}

const FeatureWeights& Odds::weightsOf(const Region& region) const {
    return region.kind == FeatureKind::Cloister || region.isSite ? weights->cloister
           : region.kind == FeatureKind::City                    ? weights->city
                                                                 : weights->road;
}

Fate Odds::fateOf(const Region& region, const Frontier& frontier, int holders, double turnsLeft) const {
    if (region.open == 0) {
        return {};
    }
    const FeatureWeights& kind = weightsOf(region);
    const double share = wishes_[static_cast<std::size_t>(holders)].share;
    const double closedLater = std::min(1.0, kind.closedLater * turnsLeft / (turnsLeft + weights->turnsToGrow));
    const auto furtherEnds = static_cast<double>(frontier.gaps.size()) - 1;
    // An end that faces no empty cell is closed by some rule, if at all.
    double finished = frontier.gaps.empty() ? 0 : turnsLeft;
    double hindrance = turnsLeft + kind.sprawl * furtherEnds * furtherEnds + 1e-9;
    double inTime = 1;
    double growingEnds = 0;
    for (const auto [fitting, closing] : frontier.gaps) {
        const double fits = ofAny(fitting, holders);
        const double closes = ofAny(closing, holders);
        // As a share of the rest of the game.
        const double wait = 1 / (1 + share * (closing + kind.leadingOn * (fitting - closing)));
        finished *= closes + (fits - closes) * closedLater;
        hindrance *= 1 + kind.spoiling * wait * turnsLeft;
        inTime *= 1 - wait;
        growingEnds += fits;
    }
    return {finished / hindrance, inTime * finished / hindrance, growingEnds};
}

} // namespace tilewright::carcassonne
