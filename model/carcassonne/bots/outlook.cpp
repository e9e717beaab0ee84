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
constexpr double shareBackInTime = 0.7;
constexpr double useOfAllFollowers = 26;
constexpr double followersForHalfTheUse = 4;
constexpr double turnsPerFollower = 1.5;
constexpr double worthOfATile = 3.5;
constexpr double worthOfACastle = 7;
constexpr double worthOfAToken = 1;
constexpr double worthOfGoods = 2;
constexpr double worthOfTheFairy = 2;

std::size_t placeOf(Seat seat) {
    return static_cast<std::size_t>(seat);
}

bool isBarnField(const State& state, Node field) {
    return state.rules->stock[FigureKind::Barn] > 0 &&
           std::ranges::any_of(state.figures, [&](const PlacedFigure& figure) {
               return figure.kind == FigureKind::Barn && standsOn(state, figure, field);
           });
}

} // namespace

Outlook::Outlook(const State& state)
    : state_(&state), turnsLeft_(static_cast<double>(state.tilesToDraw()) / state.players),
      leisure_(std::min(1.0, turnsLeft_ / turnsOfLeisure)) {
    for (Seat seat = 0; seat < state.players; ++seat) {
        const Player& player = state.player(seat);
        points_[placeOf(seat)] =
            player.score +
            leisure_ * worthOfAToken * (player.bridges + player.castles + player.towerBlocks + 2 * player.abbeys);
        for (const FigureKind kind : followerKinds) {
            followers_[placeOf(seat)] += player.supply[kind];
        }
    }
    for (auto figure = state.figures.begin(); figure != state.figures.end(); ++figure) {
        addFigure(*figure);
        const auto sharesFeature = [&](const PlacedFigure& other) { return standsOn(state, other, figure->node); };
        if (figure->node != noNode && (state.board.region(figure->node).figures == 1 ||
                                       std::none_of(state.figures.begin(), figure, sharesFeature))) {
            addFeature(figure->node);
        }
    }
    if (state.tile.builderExtended && !state.turn.secondTile) {
        points_[placeOf(state.inTurn)] += worthOfATile;
    }
    addGoods();
}

double Outlook::leadOf(Seat seat) const {
    double lead = 0;
    for (Seat each = 0; each < state_->players; ++each) {
        const double standing = points_[placeOf(each)] + useOfFollowers(followers_[placeOf(each)]);
        lead += each == seat ? standing : -standing / (state_->players - 1);
    }
    return lead;
}

void Outlook::addFollower(const PlacedFigure& figure) {
    followers_[placeOf(figure.owner)] -= 1;
    addFigure(figure);
    addFeature(figure.node);
}

double Outlook::chanceToFinish(const Region& region) const {
    if (region.open == 0) {
        return 1;
    }
    // Any tile will do for a cloister, and rivals help with it.
    const double sides = region.kind == FeatureKind::Cloister ? region.open / 2.5 : region.open;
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
    const double perTile = region.kind == FeatureKind::Cloister
                               ? 0
                               : static_cast<double>(finished.points()) / (finished.size + finished.pennants);
    // Each tile of a Lord's road is worth twice the average of those before it.
    const double toCome = perTile * growth * (finished.factors.contains(Factor::Lord) ? 3 : 1);
    return chance * (finished.points() + toCome) + (1 - chance) * (asItIs > 0 ? asItIs + growth : asItIs);
}

double Outlook::harvestOf(Node field, Occasion occasion, Seat seat) const {
    const Worth worth = worthOf(*state_, field, occasion, seat);
    double cities = farmGrowth * leisure_ / worth.rate;
    for (const Node city : state_->board.citiesOf(field)) {
        const Region& region = state_->board.region(city);
        // Nobody hurries to finish a city that is not theirs.
        cities += region.open == 0 ? 0 : chanceToFinish(region) * (region.figures > 0 ? 1 : 0.6);
    }
    const double kept = occasion == Occasion::Barn ? 1 : 1 - (1 - shareOfFarmKeptEarly) * leisure_;
    return kept * (worth.points() + cities * worth.rate);
}

double Outlook::useOfFollowers(double count) const {
    const double useful = std::min(count, turnsLeft_ / turnsPerFollower);
    return useOfAllFollowers * useful / (useful + followersForHalfTheUse) * (0.5 + 0.5 * leisure_);
}

void Outlook::addFeature(Node node) {
    const State& state = *state_;
    const Region& region = state.board.region(node);
    const Claims claims = claimsOn(state, node);
    const int strongest = claims.strongest();
    for (Seat seat = 0; seat < state.players && strongest > 0; ++seat) {
        double& points = points_[placeOf(seat)];
        if (claims.strength[placeOf(seat)] < strongest) {
            continue;
        }
        if (region.isCastle) {
            points += worthOfACastle * leisure_;
        } else if (region.kind != FeatureKind::Field) {
            points += prospectOf(node, seat);
        } else if (isBarnField(state, node)) {
            points +=
                worthOf(state, node, state.tile.newBarn == noNode ? Occasion::BarnJoined : Occasion::BarnPlaced, seat)
                    .points();
        } else {
            points += harvestOf(node, Occasion::GameEnd, seat);
        }
    }
}

void Outlook::addFigure(const PlacedFigure& figure) {
    const State& state = *state_;
    double& points = points_[placeOf(figure.owner)];
    points += figure.besideFairy ? worthOfTheFairy : 0;
    if (figure.perch == Perch::Paths) {
        const Laid& tile = *state.board.tileAt(figure.at);
        for (Node node = tile.firstNode; node < tile.node(state.board.partCount(tile)); ++node) {
            if (state.board.partOf(node).marks.contains(Mark::PathsOfTheDead)) {
                // The other entrance may add a field, and a rival's farmer may share this one.
                points += (state.board.region(node).figures == 0 ? 1.3 : 0.8) *
                          harvestOf(node, Occasion::GameEnd, figure.owner);
            }
        }
    } else if (figure.node == noNode) {
        points += 1.5 * worthOfAToken * leisure_;
    } else if (figure.kind == FigureKind::Barn) {
        points += harvestOf(figure.node, Occasion::Barn, figure.owner) - 2 * worthOfATile * leisure_;
    } else if (const Region& region = state.board.region(figure.node); figure.kind == FigureKind::Builder) {
        points += region.open > 0 ? worthOfATile * leisure_ : 0;
    } else if (isFollower(figure.kind) && region.kind == FeatureKind::Field) {
        followers_[placeOf(figure.owner)] += isBarnField(state, figure.node) ? 1 : 0;
    } else if (isFollower(figure.kind)) {
        followers_[placeOf(figure.owner)] +=
            region.open == 0 && !region.isCastle ? 1 : shareBackInTime * chanceToFinish(region);
    }
}

void Outlook::addGoods() {
    for (const Node node : state_->board.justFinished()) {
        for (const Mark goods : tradeGoods) {
            points_[placeOf(state_->inTurn)] += state_->board.region(node).marks.contains(goods) ? worthOfGoods : 0;
        }
    }
}

} // namespace tilewright::carcassonne
