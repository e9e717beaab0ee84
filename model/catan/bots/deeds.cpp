#include "model/catan/bots/ratings.h"
#include "model/catan/modules/fishermen.h"
#include "model/catan/play/districts/districts.h"
#include "model/catan/play/knights/knights.h"

namespace tilewright::catan::play {
namespace {

/// The order in which things are done in a turn. Within a band, a move's own merit decides.
namespace band {
constexpr double never = -1000;
constexpr double free = 900;
constexpr double points = 700;
constexpr double goal = 600;
constexpr double haggling = 500;
constexpr double shopping = 400;
constexpr double trading = 300;
constexpr double spare = 200;
constexpr double riding = 100;
} // namespace band

/// Options that make something free would otherwise keep a bot busy for ever.
constexpr int mostDeeds = 150;

double when(bool wanted, double rating) {
    return wanted ? rating : band::never;
}

bool holdsTooMany(const Appraisal& seen) {
    const int cards = cardsIn(seen.hand.goods);
    return cards > seen.tables.handLimit && cards > handLimitOf(seen.position, seen.seat);
}

bool isGoal(Plan& plan, const Move& move) {
    const Move& next = plan.goal().move;
    return next.action == move.action && next.good == move.good && (next.at == Spot() || next.at == move.at);
}

/// A purchase that waits for the goal, unless the goal can do without its cards or a 7 would take them.
double ratePurchase(Plan& plan, const Move& move, const Price& price, bool useful, double merit = 0) {
    if (isGoal(plan, move)) {
        return band::goal + merit;
    }
    return when(useful && (plan.canSpare(price) || holdsTooMany(plan.appraisal)), band::spare + merit);
}

bool isRobbed(const Appraisal& seen) {
    const HexId hex = seen.position.robber;
    return hex != noHex && seen.position.grounds[hex].settlers.contains(seen.seat) && seen.pipsOf(hex) > 0;
}

bool wantsKnightCard(const Appraisal& seen) {
    const OpenState& position = seen.position;
    if (isRobbed(seen) || seen.hand.cards[Card::Knight] > 1) {
        return true;
    }
    return seen.view.task().step == Step::Turn && position.largestArmy != seen.seat && seen.self.army > 0;
}

/// Whether a resource is worth less to the bot than the commodity that a Commercial Harbour would bring for it.
bool hasCheapResource(Plan& plan) {
    return std::ranges::any_of(resources, [&](Good good) { return plan.spare(good) > 0; });
}

double rateCard(Plan& plan, Card card) {
    const Appraisal& seen = plan.appraisal;
    if (card == Card::Knight) {
        return when(wantsKnightCard(seen), band::free);
    }
    if (card == Card::Alchemist) {
        return band::free;
    }
    if (seen.view.task().step == Step::BeforeRoll) {
        return band::never;
    }
    switch (card) {
    case Card::YearOfPlenty:
    case Card::Monopoly:
        return when(plan.cardsLacking() > 0, band::shopping + 50);
    case Card::CommercialHarbour:
        return when(hasCheapResource(plan), band::free);
    case Card::Merchant:
        return when(seen.position.merchantOwner != seen.seat, band::free);
    case Card::MerchantFleet:
        return when(std::ranges::any_of(seen.tables.cardGoods(), [&](Good good) { return plan.spare(good) >= 4; }),
                    band::shopping + 50);
    default:
        return band::free;
    }
}

double rateBankTrade(Plan& plan, const Move& move) {
    const Appraisal& seen = plan.appraisal;
    if (plan.lacking(move.wanted) == 0) {
        return band::never;
    }
    const int rate = seen.self.rates[move.good];
    // Cards that only a later part of the goal needs go too, if that is the only way to the next purchase.
    const bool isSpare = plan.spare(move.good) >= rate ||
                         (holdsTooMany(seen) && seen.hand.goods[move.good] - plan.goal().price[move.good] >= rate);
    const bool isDue =
        plan.cardsInReach() >= plan.cardsLacking() || holdsTooMany(seen) || seen.income[move.wanted] == 0;
    return when(isSpare && isDue, band::trading + plan.gainOf(move.wanted) - rate * plan.lossOf(move.good));
}

double rateGoldPurchase(Plan& plan, Good good) {
    constexpr int plentyOfGold = 10;
    const bool wanted = plan.lacking(good) > 0 || (plan.appraisal.hand.goods[Good::Gold] >= plentyOfGold &&
                                                   !holdsTooMany(plan.appraisal) && plan.cardsLacking() > 0);
    return when(wanted, band::shopping + plan.gainOf(good));
}

double rateOffer(Plan& plan, Seat partner) {
    const Appraisal& seen = plan.appraisal;
    return when(!seen.position.now.declined.contains(partner) && !seen.isNearVictory(partner) &&
                    seen.view.cardsHeldBy(partner) > 0 && wantedSwap(plan),
                band::haggling - seen.threatOf(partner));
}

double rateFish(Plan& plan, const Move& move) {
    const Appraisal& seen = plan.appraisal;
    const bool brimming = countIn(seen.hand.cards, fishTokens) + 2 >= seen.position.option(fishermen::tokenLimit);
    switch (move.action) {
    case Action::FishRobber:
        return when(isRobbed(seen), band::shopping + 20);
    case Action::FishResource:
        return when(plan.lacking(move.good) > 0, band::shopping + plan.gainOf(move.good) - 1);
    case Action::FishRoad:
        return when(plan.goal().move.action == Action::Road || plan.goal().move.action == Action::Ship,
                    band::goal + 10);
    case Action::FishCard:
        return band::spare + 20;
    case Action::FishSteal:
        return when(brimming, band::spare + seen.threatOf(move.seat));
    default:
        return band::never;
    }
}

double rateNewRoute(Plan& plan, const Move& move) {
    const Route route = routeOf(move.action);
    if (isGoal(plan, move)) {
        return band::goal;
    }
    if (!plan.canSpare(priceOf(route)) && !holdsTooMany(plan.appraisal)) {
        return band::never;
    }
    // The last pieces are kept for reaching a site.
    constexpr int reserve = 4;
    const bool leadsToSite = plan.expansion().first == move.at.edge() && plan.expansion().route == route;
    const bool lengthens = !leadsToSite && holdsTooMany(plan.appraisal) &&
                           routesLeft(plan.appraisal.self, route) > reserve &&
                           plan.lengthGainOf(move.at.edge(), route) > 0;
    return when(leadsToSite || lengthens, band::spare + (leadsToSite ? 5 : 0));
}

/// A ship that leads nowhere is worth more at the head of the way to the next site.
double rateVoyage(Plan& plan, const Move& move) {
    const Expansion& way = plan.expansion();
    const auto ends = plan.appraisal.tables.edges[move.at.edge()].ends;
    const bool isIdle =
        std::ranges::count(ends, way.from) == 0 && plan.appraisal.position.longestRoute != plan.appraisal.seat;
    return when(way.route == Route::Ship && way.first == move.to.edge() && isIdle, band::goal + 20);
}

double rateRide(Plan& plan, const Move& move) {
    if (plan.campaign().target == noHex) {
        return band::never;
    }
    const double gain = ratePost(plan, move.to.edge()) - ratePost(plan, move.at.edge());
    const Lane& lane = plan.appraisal.position.lanes[move.to.edge()];
    const bool mayCost = lane.owner != nobody && lane.owner != plan.appraisal.seat;
    return when(gain > 0, band::riding + gain - (mayCost ? 0.02 : 0));
}

double rateKnightDeed(Plan& plan, const Move& move) {
    const Appraisal& seen = plan.appraisal;
    const OpenState& position = seen.position;
    switch (move.action) {
    case Action::Recruit:
        return ratePurchase(plan, move, prices::knight, std::ssize(seen.self.knights) < 3,
                            rateKnightSite(seen, move.at.corner()));
    case Action::Activate:
        return ratePurchase(plan, move, prices::activation, true, position.sites[move.at.corner()].knight.strength);
    case Action::Promote:
        return ratePurchase(plan, move, prices::knight, true, 2);
    case Action::Chase:
        return when(move.to == position.robber && isRobbed(seen) && position.fleet + 3 <= fleetSteps, band::riding);
    default:
        // A knight steps aside from a corner where a settlement could stand.
        return when(position.sites[move.at.corner()].crowding == 0 && position.sites[move.to.corner()].crowding > 0 &&
                        position.fleet + 3 <= fleetSteps,
                    band::riding);
    }
}

double rateDistrictDeed(Plan& plan, const Move& move) {
    const Appraisal& seen = plan.appraisal;
    switch (move.action) {
    case Action::District:
        return ratePurchase(plan, move, districtPrice(seen.tables, move.at.hex()), true,
                            seen.districtWorth(move.at.hex()));
    case Action::DistrictWall:
        return ratePurchase(plan, move, prices::wall, true, seen.pipsOf(move.at.hex()) - 10);
    case Action::Revive:
        return band::goal - 10;
    case Action::Repair:
        return band::goal - 20 - plan.lossOf(move.good);
    case Action::Bribe:
        return when(seen.stakeOf(seen.seat, move.at.hex()) > 0 || seen.position.grounds[move.at.hex()].sacked,
                    band::goal + seen.stakeOf(seen.seat, move.at.hex()));
    case Action::KnightCard:
        return ratePurchase(plan, move, knightCardPrice(seen.tables), plan.campaign().lacking > 0);
    case Action::Muster:
        // Cards that are worth playing have been played by the time this is reached.
        return when(plan.campaign().lacking > 0 || countIn(seen.hand.cards, progressCards) > progressHandLimit,
                    band::spare - 20);
    case Action::Ride:
        return rateRide(plan, move);
    default:
        return when(plan.campaign().target != noHex && plan.campaign().lacking == 0 && plan.spare(Good::Grain) > 1 &&
                        ratePost(plan, move.at.edge()) < 1,
                    band::riding - 10);
    }
}

double rateBuilding(Plan& plan, const Move& move) {
    const Appraisal& seen = plan.appraisal;
    const CornerId corner = move.at.corner();
    if (move.action == Action::Settlement) {
        return band::points + seen.siteWorth(corner);
    }
    // A citadel is safe from the barbarian ship, but the first cities are wanted for towers.
    const bool wantsCitadel = !seen.self.knights.empty() && seen.self.score[Score::Cities] > 4;
    const double preference = move.action == Action::Citadel && !wantsCitadel ? -1 : 0;
    return band::points + seen.upgradeWorth(corner) + preference;
}

} // namespace

double rateDeed(Plan& plan, const Move& move) {
    const Appraisal& seen = plan.appraisal;
    if (move.action == Action::Roll || move.action == Action::EndTurn || move.action == Action::Done) {
        return seen.position.now.deeds > mostDeeds ? 2 * band::free : 0;
    }
    switch (move.action) {
    case Action::Settlement:
    case Action::Town:
    case Action::City:
    case Action::Citadel:
        return rateBuilding(plan, move);
    case Action::Road:
    case Action::Ship:
    case Action::Bridge:
        return rateNewRoute(plan, move);
    case Action::Wall:
        return ratePurchase(plan, move, prices::wall, true, 20 * seen.lavaAt(move.at.corner()) - 5);
    case Action::BuyCard:
        return ratePurchase(plan, move, prices::developmentCard, true, 3);
    case Action::Play:
        return rateCard(plan, move.card);
    case Action::BankTrade:
        return rateBankTrade(plan, move);
    case Action::Buy:
        return rateGoldPurchase(plan, move.good);
    case Action::Offer:
        return rateOffer(plan, move.seat);
    case Action::MoveShip:
        return rateVoyage(plan, move);
    case Action::Improve:
        return band::points - 20 + seen.self.levels[move.good];
    case Action::Tower:
        return band::points - seen.lavaAt(move.at.corner());
    case Action::HarbourTrade:
        return when(hasCheapResource(plan), band::free);
    case Action::PassBoot:
        return band::free + seen.threatOf(move.seat);
    default:
        break;
    }
    // The actions come module by module.
    if (move.action >= Action::District) {
        return rateDistrictDeed(plan, move);
    }
    return move.action >= Action::FishRobber ? rateFish(plan, move) : rateKnightDeed(plan, move);
}

double rateRoute(Plan& plan, const Move& move) {
    const Route route = routeOf(move.action);
    if (isGoal(plan, move)) {
        return 1;
    }
    if (plan.expansion().first == move.at.edge() && plan.expansion().route == route) {
        return 0.9;
    }
    return 0.1 + 0.1 * plan.lengthGainOf(move.at.edge(), route);
}

double rateKnightSite(const Appraisal& appraisal, CornerId corner) {
    return (appraisal.position.sites[corner].crowding > 0 ? 0.6 : 0.1) + 0.02 * appraisal.yieldAt(corner);
}

double ratePost(Plan& plan, EdgeId edge) {
    const HexId target = plan.campaign().target;
    if (target == noHex) {
        return 0;
    }
    const Tables& tables = plan.appraisal.tables;
    int remoteness = 0;
    for (const Cell cell : cellsOf(tables.edges[edge].edge)) {
        remoteness += distance(cell, tables.hexes[target].hex.at);
    }
    return 1.0 / remoteness;
}

std::optional<std::pair<Good, Good>> wantedSwap(Plan& plan) {
    const std::span<const Good> kinds = plan.appraisal.tables.cardGoods();
    const Good given =
        std::ranges::min(kinds, {}, [&](Good good) { return plan.spare(good) > 0 ? plan.lossOf(good) : 99; });
    if (plan.cardsLacking() != 1 || plan.spare(given) == 0) {
        return std::nullopt;
    }
    return std::pair(given, *std::ranges::find_if(kinds, [&](Good good) { return plan.lacking(good) > 0; }));
}

} // namespace tilewright::catan::play
