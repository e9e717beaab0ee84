#include "model/catan/bots/income.h"

#include "model/catan/play/pieces.h"

namespace tilewright::catan::play {

Income incomeOf(const OpenState& position, Seat seat) {
    Income income;
    for (const CornerId corner : position.players[seat].buildings) {
        const int cards = position.sites[corner].yield;
        for (const HexId hex : position.rules->corners[corner].hexes) {
            const HexFacts& facts = position.terrainOf(hex);
            if (facts.yield == Yield::Nothing || stoppageOf(position, seat, hex)) {
                continue;
            }
            const int pips = pipsOf(position, hex);
            if (facts.yield == Yield::Cards) {
                income.pips[facts.resource] += pips * std::max(cards - 1, 1);
                income.pips[facts.second] += cards > 1 ? pips : 0;
            } else {
                income.free += pips * cards * (facts.yield == Yield::Choice ? 2 : 1);
            }
        }
    }
    position.rules->bots.addIncome(position, seat, income.pips);
    return income;
}

} // namespace tilewright::catan::play
