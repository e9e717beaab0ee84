#include "model/carcassonne/bots/outlook.h"

#include "model/carcassonne/play/figures.h"

#include <algorithm>

namespace tilewright::carcassonne {
namespace {

constexpr double turnsOfLeisure = 10;
constexpr double worthOfAPerch = 1.5;

/// From 0 towards 1, and a half at `half`.
double saturated(double amount, double half) {
    return amount / (amount + half);
}

} // namespace

Outlook::Outlook(const State& state, Desk& desk)
    : state_(&state), desk_(&desk), turnsLeft_(static_cast<double>(state.pack.tilesToDraw()) / state.players),
      leisure_(std::min(1.0, turnsLeft_ / turnsOfLeisure)) {
    desk.stakes.clear();
    for (const Seat seat : state.seats()) {
        points_[seat] = state.scores[seat];
    }
    for (const PieceKind kind : state.rules->pieces.ids()) {
        const PieceRule& piece = state.rules->pieces[kind];
        for (const Seat seat : piece.isFollower() || piece.worthInHand != 0 ? state.seats() : SeatSet()) {
            points_[seat] += leisure_ * piece.worthInHand * state.supply(seat, kind);
            inHand_[seat] += piece.isFollower() ? state.supply(seat, kind) : 0;
        }
    }
    for (const PlacedFigure& figure : state.figures) {
        addFigure(figure);
        const auto sharesFeature = [&](const PlacedFigure& other) { return standsOn(state, other, figure.node); };
        if (figure.node != noNode && (state.board.region(figure.node).figures == 1 ||
                                      std::none_of(state.figures.begin(), &figure, sharesFeature))) {
            addFeature(figure.node);
        }
    }
    state.rules->hooks.foresee(*this);
}

double Outlook::leadOf(Seat seat) const {
    double lead = 0;
    for (const Seat each : state_->seats()) {
        const double standing = points_[each] + useOfFollowers(each);
        lead += each == seat ? standing : -standing / (state_->players - 1);
    }
    return lead;
}

double Outlook::leadWith(const PlacedFigure& follower) const {
    const std::size_t stakes = desk_->stakes.size();
    Outlook claimed = *this;
    --claimed.inHand_[follower.owner];
    claimed.addFigure(follower);
    claimed.addFeature(follower.node);
    desk_->stakes.resize(stakes);
    return claimed.leadOf(follower.owner);
}

Fate Outlook::fateOf(Node node, int holders) const {
    const Region& region = state_->board.region(node);
    return region.open == 0 ? Fate() : desk_->odds.fateOf(region, desk_->survey.frontierOf(node), holders, turnsLeft_);
}

double Outlook::prospectOf(Node node, Seat seat, const Fate& fate) const {
    const Region& region = state_->board.region(node);
    const Worth whole = worthOf(*state_, node, Occasion::Finished, seat);
    const double finished = whole.points();
    if (region.open == 0) {
        return finished;
    }
    const FeatureWeights& kind = desk_->odds.weightsOf(region);
    const double asItIs = worthOf(*state_, node, Occasion::GameEnd, seat).points();
    const double growth = fate.growingEnds * saturated(turnsLeft_, weights().turnsToGrow);
    const double perTile = whole.growth * finished / std::max(1, whole.size + whole.pennants);
    return asItIs + (asItIs > 0 ? kind.growth * growth : 0) +
           fate.finished * (kind.trust * (finished - asItIs) + kind.toCome * growth * perTile);
}

double Outlook::fieldEndsOf(Node field) const {
    double ends = 0;
    for (const Frontier::Gap& gap : desk_->survey.frontierOf(field).gaps) {
        ends += desk_->odds.ofAny(gap.fitting, 1);
    }
    return ends;
}

double Outlook::harvestOf(Node field, Occasion occasion, Seat seat) const {
    const FarmWeights& farm = weights().farm;
    const Worth worth = worthOf(*state_, field, occasion, seat);
    double cities =
        farm.growth * saturated(turnsLeft_, farm.turnsForHalf) * saturated(fieldEndsOf(field), farm.endsForHalf);
    for (const Node city : state_->board.citiesOf(field)) {
        if (const Region& region = state_->board.region(city); region.open > 0) {
            cities += fateOf(city, 1).finished * (region.figures > 0 ? farm.claimedCity : farm.freeCity);
        }
    }
    return worth.points() + cities * worth.rate;
}

double Outlook::useOfFollowers(Seat seat) const {
    const FollowerWeights& followers = weights().followers;
    const double held = std::max(inHand_[seat], 0);
    const double all = held + comingBack_[seat];
    return followers.use * turnsLeft_ * saturated(all, followers.half + followers.halfPerTurn * turnsLeft_) +
           followers.last * std::min(all, followers.lastPerTurn * turnsLeft_) -
           followers.pinch * saturated(turnsLeft_, followers.pinchTurns) / ((1 + held) * (1 + held));
}

/// The share of a feature that a lead of one follower is likely to lose.
double Outlook::riskTo(const Stake& stake, double ends) const {
    const Region& region = state_->board.region(stake.root);
    const bool isFarm = region.kind == FeatureKind::Field;
    return (isFarm ? weights().farm.invasion : desk_->odds.weightsOf(region).invasion) *
           saturated(std::max(stake.points, 0.0), weights().lure) * saturated(turnsLeft_, weights().turnsToInvade) *
           saturated(ends, isFarm ? weights().farm.endsForHalf : 1);
}

void Outlook::addFeature(Node node) {
    const Region& region = state_->board.region(node);
    const Claims claims = claimsOn(*state_, node);
    const SeatSet leaders = seatsWhere(claims.leaders(), [&](Seat seat) { return claims.strength[seat] > 0; });
    const bool isFarm = region.kind == FeatureKind::Field;
    const Fate fate = isFarm ? Fate{0, 0, fieldEndsOf(node)} : fateOf(node, leaders.size());
    Stake stake{region.root, claims.strength, leaders};
    bool isUsual = true;
    for (const PlacedFigure& figure : state_->figures) {
        if (!standsOn(*state_, figure, node) || !state_->isFollower(figure.kind)) {
            continue;
        }
        if (const std::optional<Prospect> own = state_->rules->hooks.foreseeFeature.first(*this, node, figure.owner)) {
            comingBack_[figure.owner] += own->shareBack;
            isUsual = false;
        } else if (region.isFinished()) {
            ++inHand_[figure.owner];
        } else {
            comingBack_[figure.owner] += desk_->odds.weightsOf(region).comingBack * fate.inTime;
        }
    }
    for (const Seat seat : leaders) {
        const std::optional<Prospect> own =
            isUsual ? std::nullopt : state_->rules->hooks.foreseeFeature.first(*this, node, seat);
        stake.points = own      ? own->points
                       : isFarm ? harvestOf(node, Occasion::GameEnd, seat)
                                : prospectOf(node, seat, fate);
        points_[seat] += stake.points;
    }
    if (!isUsual || region.isFinished() || leaders.empty()) {
        return;
    }
    const int most = claims.strength[leaders.front()];
    const double atRisk = stake.points * riskTo(stake, fate.growingEnds);
    for (const Seat seat : state_->seats()) {
        const int behind = most - claims.strength[seat];
        const double keen = claims.present.contains(seat) ? 1 + weights().catchingUp : 1;
        points_[seat] += behind == 0 ? 0 : atRisk * keen * (behind == 1 ? 1 : weights().safeLead);
    }
    for (const auto [other, tiles] : desk_->survey.frontierOf(node).contacts) {
        if (const auto met = std::ranges::find(desk_->stakes, state_->board.rootOf(other), &Stake::root);
            met != desk_->stakes.end()) {
            addJoin(stake, *met, tiles);
        }
    }
    desk_->stakes.push_back(stake);
}

/// Whoever gains by joining two features will do so, given a tile for it.
void Outlook::addJoin(const Stake& one, const Stake& other, int tiles) {
    const Region& region = state_->board.region(one.root);
    const bool isFarm = region.kind == FeatureKind::Field;
    const double chance =
        desk_->odds.ofAny(tiles, 1) * (isFarm ? weights().farm.joining : desk_->odds.weightsOf(region).joining);
    // Fields that are this close have many of their cities in common.
    const double joined = one.points + other.points - (isFarm ? std::min(one.points, other.points) / 2 : 0);
    const SeatSet leaders =
        leadersAmong(state_->seats(), [&](Seat seat) { return one.strength[seat] + other.strength[seat]; });
    for (const Seat seat : leaders | one.leaders | other.leaders) {
        const double apart =
            (one.leaders.contains(seat) ? one.points : 0) + (other.leaders.contains(seat) ? other.points : 0);
        points_[seat] += chance * ((leaders.contains(seat) ? joined : 0) - apart);
    }
}

void Outlook::addFigure(const PlacedFigure& figure) {
    const Rulebook& rules = *state_->rules;
    const FigureRating& onPerch = rules.perches[figure.perch].rate;
    if (const FigureRating& rate = onPerch ? onPerch : rules.pieces[figure.kind].rate) {
        points_[figure.owner] += rate(*this, figure);
    } else if (figure.node == noNode) {
        points_[figure.owner] += worthOfAPerch * leisure_;
    }
}

} // namespace tilewright::carcassonne
