#include "model/catan/bots/appraisal.h"

#include "model/catan/play/fog.h"
#include "model/catan/play/pieces.h"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <optional>
#include <vector>

namespace tilewright::catan::play {
namespace {

constexpr double choiceWorth = 1.4;
constexpr double coinWorth = 0.5;
/// What a blow to a building takes, in the pips that it would take to make up for one in 36 rolls.
constexpr double hazardCost = 7;

double weightOf(const ResourceWeights& weights, Good good) {
    const std::array all{weights.lumber, weights.brick, weights.wool, weights.grain, weights.ore};
    // On average 1, so that the modules' pips keep their meaning.
    return indexOf(good) < all.size() ? all[indexOf(good)] * all.size() / std::accumulate(all.begin(), all.end(), 0.0)
                                      : 1;
}

} // namespace

Appraisal::Appraisal(const SeatView& seen, const Weights& chosen)
    : view(seen), weights(chosen), position(seen.position()), rules(seen.rules()), seat(seen.seat()),
      self(position.players[seat]), hand(seen.hand()) {
    const Income all = incomeOf(position, seat);
    income = all.pips;
    progress = std::min(1.0, static_cast<double>(self.points + view.held(Card::VictoryPoint)) /
                                 std::max(rules.scenario.victoryPoints, 1));
    pointWorth = weights.point + weights.latePoint * progress * progress;
    double viaBank = weights.goals.windfall + all.free * coinWorth;
    for (const Good good : rules.cardGoods) {
        viaBank += weights.goals.viaBank * income[good] / self.rates[good];
    }
    for (const Good good : rules.cardGoods) {
        const double need = (1 - progress) * weightOf(weights.early, good) + progress * weightOf(weights.late, good);
        worth_[good] = rules.goods[good].usefulness * need *
                       (0.75 + weights.sites.variety / (weights.sites.varietyPips + income[good]));
        rollsFor_[good] = 36 / (income[good] + viaBank);
    }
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
    const SiteWeights& sites = weights.sites;
    double worth = upgradeWorth(corner);
    rules.bots.extraSiteWorth(*this, corner, worth);
    for (unsigned harbours = position.sites[corner].harbours; harbours != 0; harbours &= harbours - 1) {
        const auto trade = static_cast<Trade>(std::countr_zero(harbours));
        const auto resource = resourceOf(trade);
        const int saved = std::max(resource ? self.rates[goodOf(*resource)] - 2 : self.usualRate - 3, 0);
        worth += saved * (resource ? sites.ownHarbour * income[goodOf(*resource)]
                                   : sites.anyHarbour + sites.anyHarbourPips * rules.cardsIn(income));
    }
    const std::vector<int>& bonus = rules.scenario.islandBonus;
    if (position.turn > 0 && !bonus.empty() && !self.islands.contains(facts.island)) {
        worth += pointWorth * bonus[std::min(static_cast<std::size_t>(self.discoveries), bonus.size() - 1)];
    }
    for (std::uint32_t index = 0; const BonusRegion& region : rules.bonusRegions) {
        const bool isNew = !self.regions.contains(index++);
        worth += position.turn > 0 && isNew && region.contains(corner) ? pointWorth * region.points : 0;
    }
    return position.turn > 0 ? worth : worth + openingWorth(corner);
}

/// An opening also wants different resources and numbers, room to grow, and to be out of harm's way.
double Appraisal::openingWorth(CornerId corner) const {
    double worth = 0;
    ByGood<bool> kinds;
    for (const HexId hex : rules.corners[corner].hexes) {
        const HexFacts& ground = rules.hexes[hex];
        kinds[ground.resource] |= ground.yield == Yield::Cards && income[ground.resource] == 0;
        worth -= rules.bots.isThreatened.first(position, hex) ? 0.15 * yieldOf(hex) : 0;
        position.forHexesNumbered(position.grounds[hex].number, [&](HexId same) {
            worth -= position.grounds[same].settlers.contains(seat) ? weights.sites.sameNumber * pipsOf(hex) : 0;
        });
    }
    double next = 0;
    for (const Link link : rules.corners[corner].links) {
        for (const Link onward : rules.corners[link.to].links) {
            if (onward.to != corner && !touchesFog(position, onward.to) && hasRoomForBuilding(position, onward.to)) {
                next = std::max(next, yieldAt(onward.to));
            }
        }
    }
    return worth + weights.sites.outlook * next +
           weights.sites.newResource * static_cast<double>(std::ranges::count(kinds.values, true));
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

/// In points, from what all can see.
double Appraisal::strengthOf(Seat player) const {
    if (!strengths_[player]) {
        const Income all = incomeOf(position, player);
        strengths_[player] = position.players[player].points + weights.rivals.perCard * view.unplayedCardsOf(player) +
                             weights.rivals.perPip * (rules.cardsIn(all.pips) + all.free);
    }
    return *strengths_[player];
}

double Appraisal::threatOf(Seat rival) const {
    double average = 0;
    for (const Seat player : position.seats()) {
        average += strengthOf(player) / static_cast<double>(position.players.size());
    }
    return std::clamp(1 + weights.rivals.perPoint * (strengthOf(rival) - average), 0.1, 4.0);
}

double Appraisal::harmOf(HexId hex) const {
    double harm = 0;
    for (const Seat owner : position.grounds[hex].settlers) {
        harm += (stakeOf(owner, hex) + 1) * (owner == seat ? -weights.rivals.ownHarm : threatOf(owner));
    }
    return harm;
}

double Appraisal::harmToRoutes(HexId hex, std::optional<Way> way) const {
    double harm = 0;
    for (const EdgeId edge : rules.hexes[hex].edges) {
        if (const Lane& lane = position.lanes[edge]; lane.owner != nobody && lane.way == way.value_or(lane.way)) {
            harm += lane.owner == seat ? -weights.rivals.ownHarm : threatOf(lane.owner);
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
        harm += stake * (owner == seat ? -weights.rivals.ownHarm : threatOf(owner));
    }
    return harm;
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
