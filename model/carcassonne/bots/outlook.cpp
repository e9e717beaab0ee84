#include "model/carcassonne/bots/outlook.h"

#include "model/carcassonne/play/figures.h"
#include "model/carcassonne/play/scoring.h"

#include <algorithm>

namespace tilewright::carcassonne {
namespace {

// In points, unless they are shares or turns.
constexpr double turnsOfLeisure = 10;
constexpr double turnsToCloseASide = 2.5;
constexpr double shareOfSidesEverClosed = 0.88;
constexpr double growthPerOpenSide = 0.6;
constexpr double shareOfFarmKeptEarly = 0.75;
constexpr double farmGrowth = 1.0;
constexpr double useOfAllFollowers = 26;
constexpr double followersForHalfTheUse = 4;
constexpr double turnsPerFollower = 1.5;
constexpr double worthOfAPerch = 1.5;

} // namespace

Outlook::Outlook(const State& state)
    : state_(&state), turnsLeft_(static_cast<double>(state.pack.tilesToDraw()) / state.players),
      leisure_(std::min(1.0, turnsLeft_ / turnsOfLeisure)) {
    for (const Seat seat : state.seats()) {
        points_[seat] = state.scores[seat];
    }
    for (const PieceKind kind : state.rules->pieces.ids()) {
        const PieceRule& piece = state.rules->pieces[kind];
        for (const Seat seat : piece.isFollower() || piece.worthInHand != 0 ? state.seats() : SeatSet()) {
            points_[seat] += leisure_ * piece.worthInHand * state.supply(seat, kind);
            followers_[seat] += piece.isFollower() ? state.supply(seat, kind) : 0;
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
        const double standing = points_[each] + useOfFollowers(followers_[each]);
        lead += each == seat ? standing : -standing / (state_->players - 1);
    }
    return lead;
}

void Outlook::addFollower(const PlacedFigure& figure) {
    followers_[figure.owner] -= 1;
    addFigure(figure);
    addFeature(figure.node);
}

double Outlook::chanceToFinish(const Region& region) const {
    if (region.open == 0) {
        return 1;
    }
    // Any tile will do for a cloister, and rivals help with it.
    const double sides = region.kind == FeatureKind::Cloister || region.isSite ? region.open / 2.5 : region.open;
    const double needed = turnsToCloseASide * sides * (region.kind == FeatureKind::Road ? 0.7 : 1);
    return turnsLeft_ * turnsLeft_ / (turnsLeft_ * turnsLeft_ + needed * needed) /
           (1 + (1 - shareOfSidesEverClosed) * sides * sides);
}

double Outlook::prospectOf(Node node, Seat seat) const {
    const Region& region = state_->board.region(node);
    const Worth finished = worthOf(*state_, node, Occasion::Finished, seat);
    if (region.open == 0) {
        return finished.points();
    }
    const double chance = chanceToFinish(region);
    const double asItIs = worthOf(*state_, node, Occasion::GameEnd, seat).points();
    const double growth = growthPerOpenSide * leisure_ * std::min(region.open, 3);
    const double perTile =
        region.kind == FeatureKind::Cloister || region.isSite
            ? 0
            : static_cast<double>(finished.points()) / std::max(1, finished.size + finished.pennants);
    const double toCome = perTile * growth * finished.growth;
    return chance * (finished.points() + toCome) + (1 - chance) * (asItIs > 0 ? asItIs + growth : asItIs);
}

double Outlook::harvestOf(Node field, Occasion occasion, Seat seat) const {
    const Worth worth = worthOf(*state_, field, occasion, seat);
    double cities = worth.rate == 0 ? 0 : farmGrowth * leisure_ / worth.rate;
    for (const Node city : state_->board.citiesOf(field)) {
        const Region& region = state_->board.region(city);
        // Nobody hurries to finish a city that is not theirs.
        cities += region.open == 0 ? 0 : chanceToFinish(region) * (region.figures > 0 ? 1 : 0.6);
    }
    const double kept =
        state_->rules->occasions[occasion].isForFollowers ? 1 - (1 - shareOfFarmKeptEarly) * leisure_ : 1;
    return kept * (worth.points() + cities * worth.rate);
}

double Outlook::useOfFollowers(double count) const {
    const double useful = std::min(count, turnsLeft_ / turnsPerFollower);
    return useOfAllFollowers * useful / (useful + followersForHalfTheUse) * (0.5 + 0.5 * leisure_);
}

void Outlook::addFeature(Node node) {
    const Claims claims = claimsOn(*state_, node);
    for (const Seat seat : claims.leaders()) {
        if (claims.strength[seat] == 0) {
            continue;
        }
        if (const std::optional<Prospect> own = state_->rules->hooks.foreseeFeature.first(*this, node, seat)) {
            points_[seat] += own->points;
        } else if (state_->board.region(node).kind == FeatureKind::Field) {
            points_[seat] += harvestOf(node, Occasion::GameEnd, seat);
        } else {
            points_[seat] += prospectOf(node, seat);
        }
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
    if (figure.node == noNode || !state_->isFollower(figure.kind)) {
        return;
    }
    if (const std::optional<Prospect> own = rules.hooks.foreseeFeature.first(*this, figure.node, figure.owner)) {
        followers_[figure.owner] += own->shareBack;
    } else if (const Region& region = state_->board.region(figure.node); region.kind != FeatureKind::Field) {
        followers_[figure.owner] += region.open == 0 ? 1 : shareBackInTime * chanceToFinish(region);
    }
}

} // namespace tilewright::carcassonne
