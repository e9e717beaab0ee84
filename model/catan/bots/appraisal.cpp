#include "model/catan/bots/appraisal.h"

#include "model/catan/modules/volcano.h"
#include "model/catan/play/districts/districts.h"

namespace tilewright::catan::play {
namespace {

/// Against an average resource.
constexpr EnumMap<Good, double> usefulness{{1.0, 1.0, 0.85, 1.1, 1.1, 1.0, 1.0, 1.0, 0.5}};
constexpr double choiceWorth = 1.4;
constexpr double fishWorth = 0.45;
/// What a blow from lava takes, in the pips that it would take to make up for one in 36 rolls.
constexpr double lavaCost = 7;

} // namespace

Survey::Survey(const Tables& tables) : scratch(tables) {
    fish.values.resize(tables.corners.size());
    lava.values.resize(tables.corners.size());
    for (const Number number : validNumbers) {
        for (const Fishery& fishery : tables.fisheries[static_cast<std::size_t>(number.value)]) {
            for (const CornerId corner : fishery.corners) {
                fish[corner] += number.pips();
            }
        }
    }
    for (const HexFacts& facts : tables.hexes.values) {
        if (facts.hex.terrain != Terrain::Volcano || !tables.scenario.uses(Module::Volcano)) {
            continue;
        }
        for (const CornerName name : every<CornerName>) {
            lava[facts.corners[indexOf(name)]] += 36 * volcano::lavaChance(facts.hex, name, tables[volcano::lavaDie]);
        }
    }
}

Appraisal::Appraisal(const SeatView& seen, Survey& surveyed)
    : view(seen), survey(surveyed), position(seen.position()), tables(seen.tables()), seat(seen.seat()),
      self(position.players[seat]), hand(seen.hand()) {
    countIncome();
    const double progress = static_cast<double>(self.points) / std::max(tables.scenario.victoryPoints, 1);
    pointWorth = 5 + 20 * progress * progress;
    double viaBank = 0.25 + income[Good::Gold] * usefulness[Good::Gold];
    for (const Good good : tables.cardGoods()) {
        viaBank += 0.6 * income[good] / self.rates[good];
    }
    for (const Good good : every<Good>) {
        // The first pips of a resource count for most, which makes for a varied income.
        worth_[good] = usefulness[good] * (0.75 + 3.0 / (4 + income[good]));
        rollsFor_[good] = 36 / (income[good] + viaBank);
    }
}

void Appraisal::countIncome() {
    for (const CornerId corner : self.buildings) {
        const int cards = tables.cardsFor[position.sites[corner].kind];
        for (const HexId hex : tables.corners[corner].hexes) {
            const HexFacts& facts = tables.hexes[hex];
            if (facts.yield == Yield::Nothing || isOverrun(position, seat, hex)) {
                continue;
            }
            if (facts.yield == Yield::Cards) {
                income[facts.resource] += pipsOf(hex) * std::max(cards - 1, 1);
                income[facts.second] += cards > 1 ? pipsOf(hex) : 0;
            } else {
                income[Good::Gold] += pipsOf(hex) * cards * (facts.yield == Yield::Choice ? 2 : 1);
            }
        }
    }
    for (const District& district : self.districts) {
        income[tables.hexes[district.at].resource] += district.active ? pipsOf(district.at) : 0;
    }
}

double Appraisal::yieldOf(HexId hex) const {
    const HexFacts& facts = tables.hexes[hex];
    if (facts.yield == Yield::Nothing) {
        return 0;
    }
    const double each = facts.yield == Yield::Cards    ? worth_[facts.resource]
                        : facts.yield == Yield::Choice ? choiceWorth
                                                       : usefulness[Good::Gold];
    return each * pipsOf(hex) * (isOverrun(position, seat, hex) ? 0.3 : 1);
}

double Appraisal::yieldAt(CornerId corner) const {
    double yield = fishWorth * survey.fish[corner];
    for (const HexId hex : tables.corners[corner].hexes) {
        yield += yieldOf(hex);
    }
    return yield;
}

double Appraisal::siteWorth(CornerId corner) const {
    const CornerFacts& facts = tables.corners[corner];
    double worth = yieldAt(corner) - lavaCost * lavaAt(corner);
    for (const Trade trade : facts.harbours) {
        const auto resource = resourceOf(trade);
        const Good good = resource ? goodOf(*resource) : Good::Gold;
        const int saved = std::max(self.rates[good] - (resource ? 2 : 3), 0);
        worth += saved * (resource ? 0.1 * income[good] : 0.5 + 0.06 * cardsIn(income));
    }
    const std::vector<int>& bonus = tables.scenario.islandBonus;
    if (position.turn > 0 && !bonus.empty() && !self.islands.contains(facts.island)) {
        worth += pointWorth * bonus[std::min(static_cast<std::size_t>(self.discoveries), bonus.size() - 1)];
    }
    for (std::size_t index = 0; const BonusRegion& region : tables.bonusRegions) {
        const bool isNew = !self.regions.contains(index++);
        worth += position.turn > 0 && isNew && region.contains(corner) ? pointWorth * region.points : 0;
    }
    if (position.turn > 0) {
        return worth;
    }
    // An opening also wants different resources, and to be away from the camps.
    EnumSet<Good> kinds;
    for (const HexId hex : facts.hexes) {
        const HexFacts& ground = tables.hexes[hex];
        if (ground.yield == Yield::Cards && income[ground.resource] == 0) {
            kinds.insert(ground.resource);
        }
        const auto hasCamp = [&](HexId next) { return position.grounds[next].camp; };
        worth -= std::ranges::any_of(ground.neighbours, hasCamp) ? 0.15 * yieldOf(hex) : 0;
    }
    return worth + kinds.size();
}

double Appraisal::upgradeWorth(CornerId corner) const {
    return yieldAt(corner) - lavaCost * lavaAt(corner);
}

double Appraisal::districtWorth(HexId hex) const {
    const HexFacts& facts = tables.hexes[hex];
    if (isHarbourDistrict(tables, hex)) {
        return 0.08 * cardsIn(income) + 0.25 * facts.hex.fish.value_or(Number{}).pips() + 1;
    }
    return 1.3 * yieldOf(hex) + (self.rates[facts.resource] > 2 ? 0.12 * income[facts.resource] : 0) + 1.5;
}

int Appraisal::stakeOf(Seat owner, HexId hex) const {
    int cards = districtAt(position, owner, hex) != nullptr ? 1 : 0;
    if (position.grounds[hex].settlers.contains(owner)) {
        for (const CornerId corner : tables.hexes[hex].corners) {
            cards += position.sites[corner].owner == owner ? tables.cardsFor[position.sites[corner].kind] : 0;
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

} // namespace tilewright::catan::play
