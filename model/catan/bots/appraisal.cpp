#include "model/catan/bots/appraisal.h"

#include "model/catan/play/pieces.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

namespace tilewright::catan::play {
namespace {

constexpr double choiceWorth = 1.4;
constexpr double coinWorth = 0.5;
/// What a blow to a building takes, in the pips that it would take to make up for one in 36 rolls.
constexpr double hazardCost = 7;

} // namespace

Appraisal::Appraisal(const SeatView& seen)
    : view(seen), position(seen.position()), rules(seen.rules()), seat(seen.seat()), self(position.players[seat]),
      hand(seen.hand()) {
    countIncome();
    const double progress = static_cast<double>(self.points) / std::max(rules.scenario.victoryPoints, 1);
    pointWorth = 5 + 20 * progress * progress;
    double viaBank = 0.25 + freeIncome_ * coinWorth;
    for (const Good good : rules.cardGoods) {
        viaBank += 0.6 * income[good] / self.rates[good];
    }
    for (const Good good : rules.cardGoods) {
        // The first pips of a resource count for most, which makes for a varied income.
        worth_[good] = rules.goods[good].usefulness * (0.75 + 3.0 / (4 + income[good]));
        rollsFor_[good] = 36 / (income[good] + viaBank);
    }
}

void Appraisal::countIncome() {
    for (const CornerId corner : self.buildings) {
        const int cards = position.sites[corner].yield;
        for (const HexId hex : rules.corners[corner].hexes) {
            const HexFacts& facts = position.terrainOf(hex);
            if (facts.yield == Yield::Nothing || stoppageOf(position, seat, hex)) {
                continue;
            }
            if (facts.yield == Yield::Cards) {
                income[facts.resource] += pipsOf(hex) * std::max(cards - 1, 1);
                income[facts.second] += cards > 1 ? pipsOf(hex) : 0;
            } else {
                freeIncome_ += pipsOf(hex) * cards * (facts.yield == Yield::Choice ? 2 : 1);
            }
        }
    }
    rules.bots.addIncome(position, seat, income);
}

double Appraisal::yieldOf(HexId hex) const {
    const HexFacts& facts = position.terrainOf(hex);
    if (facts.yield == Yield::Nothing) {
        return 0;
    }
    const double each = facts.yield == Yield::Cards    ? worth_[facts.resource]
                        : facts.yield == Yield::Choice ? choiceWorth
                                                       : coinWorth;
    return each * pipsOf(hex) * (stoppageOf(position, seat, hex) ? 0.3 : 1);
}

double Appraisal::yieldAt(CornerId corner) const {
    double yield = rules.corners[corner].extraYield;
    for (const HexId hex : rules.corners[corner].hexes) {
        yield += yieldOf(hex);
    }
    return yield;
}

double Appraisal::siteWorth(CornerId corner) const {
    const CornerFacts& facts = rules.corners[corner];
    double worth = upgradeWorth(corner);
    rules.bots.extraSiteWorth(*this, corner, worth);
    for (unsigned harbours = position.sites[corner].harbours; harbours != 0; harbours &= harbours - 1) {
        const auto trade = static_cast<Trade>(std::countr_zero(harbours));
        const auto resource = resourceOf(trade);
        const int saved = std::max(resource ? self.rates[goodOf(*resource)] - 2 : self.usualRate - 3, 0);
        worth += saved * (resource ? 0.1 * income[goodOf(*resource)] : 0.5 + 0.06 * rules.cardsIn(income));
    }
    const std::vector<int>& bonus = rules.scenario.islandBonus;
    if (position.turn > 0 && !bonus.empty() && !self.islands.contains(facts.island)) {
        worth += pointWorth * bonus[std::min(static_cast<std::size_t>(self.discoveries), bonus.size() - 1)];
    }
    for (std::uint32_t index = 0; const BonusRegion& region : rules.bonusRegions) {
        const bool isNew = !self.regions.contains(index++);
        worth += position.turn > 0 && isNew && region.contains(corner) ? pointWorth * region.points : 0;
    }
    if (position.turn > 0) {
        return worth;
    }
    // An opening also wants different resources, and to be out of harm's way.
    ByGood<bool> kinds;
    for (const HexId hex : facts.hexes) {
        const HexFacts& ground = rules.hexes[hex];
        kinds[ground.resource] |= ground.yield == Yield::Cards && income[ground.resource] == 0;
        worth -= rules.bots.isThreatened.first(position, hex) ? 0.15 * yieldOf(hex) : 0;
    }
    return worth + static_cast<double>(std::ranges::count(kinds.values, true));
}

double Appraisal::upgradeWorth(CornerId corner) const {
    return yieldAt(corner) - hazardCost * hazardAt(corner);
}

int Appraisal::stakeOf(Seat owner, HexId hex) const {
    int cards = rules.bots.extraStake.sum(position, owner, hex);
    if (position.grounds[hex].settlers.contains(owner)) {
        for (const CornerId corner : rules.hexes[hex].corners) {
            const Site& site = position.sites[corner];
            cards += site.owner == owner ? site.yield : 0;
        }
    }
    return cards * pipsOf(hex);
}

double Appraisal::threatOf(Seat rival) const {
    return std::clamp(1 + 0.25 * (position.players[rival].points - self.points), 0.25, 3.0);
}

double Appraisal::harmOf(HexId hex) const {
    double harm = 0;
    for (const Seat owner : position.grounds[hex].settlers) {
        harm += (stakeOf(owner, hex) + 1) * (owner == seat ? -4 : threatOf(owner));
    }
    return harm;
}

double Appraisal::harmToRoutes(HexId hex, std::optional<Way> way) const {
    double harm = 0;
    for (const EdgeId edge : rules.hexes[hex].edges) {
        if (const Lane& lane = position.lanes[edge]; lane.owner != nobody && lane.way == way.value_or(lane.way)) {
            harm += lane.owner == seat ? -4 : threatOf(lane.owner);
        }
    }
    return harm;
}

double Appraisal::scourgeOf(HexId hex) const {
    double harm = 0;
    for (const Seat owner : position.seats()) {
        double stake = stakeOf(owner, hex) + (position.grounds[hex].settlers.contains(owner) ? 2 : 0);
        for (const EdgeId edge : rules.hexes[hex].edges) {
            stake += position.lanes[edge].owner == owner ? 1 : 0;
        }
        harm += stake * (owner == seat ? -4 : threatOf(owner) - 1.6);
    }
    return harm - 0.2 * pipsOf(hex);
}

bool Appraisal::isRobbed() const {
    const HexId hex = position.robber();
    return hex != noHex && position.grounds[hex].settlers.contains(seat) && pipsOf(hex) > 0;
}

bool Appraisal::holdsTooMany() const {
    const int cards = rules.cardsIn(hand);
    return cards > rules.handLimit && cards > handLimitOf(position, seat);
}

} // namespace tilewright::catan::play
