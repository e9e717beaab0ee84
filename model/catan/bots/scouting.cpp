#include "model/catan/bots/plan.h"
#include "model/catan/play/core/fog.h"
#include "model/catan/play/districts/districts.h"

namespace tilewright::catan::play {
namespace {

/// A search outwards over the edges that one kind of piece could take.
class Scout {
public:
    Scout(const Appraisal& appraisal, Route route, Expansion& best)
        : appraisal_(appraisal), scratch_(appraisal.survey.scratch), route_(route), best_(best) {}

    void searchFrom(std::span<const CornerId> starts) {
        const OpenState& position = appraisal_.position;
        ++scratch_.stamp;
        scratch_.queue.clear();
        for (const CornerId corner : starts) {
            if (leadsOn(position, appraisal_.seat, corner, route_)) {
                visit(corner, 0);
            }
        }
        const int pieces = routesLeft(appraisal_.self, route_);
        for (std::size_t done = 0; done < scratch_.queue.size(); ++done) {
            const CornerId corner = scratch_.queue[done].corner();
            const int distance = scratch_.corners[corner].value;
            // Far sites are looked for only while there is no near one.
            if (distance >= pieces || (best_.site != noCorner && distance >= best_.distance + lookFurther)) {
                return;
            }
            for (const Link link : appraisal_.tables.corners[corner].links) {
                if (!isSeen(link.to) && hasRoomForRoute(position, link.edge, route_) &&
                    !position.sites[link.to].isRivalTo(appraisal_.seat)) {
                    scratch_.edges[link.edge].stamp = scratch_.stamp;
                    visit(link.to, distance + 1);
                }
            }
        }
    }

private:
    static constexpr int lookFurther = 4;
    static constexpr double worthOfExploring = 11;

    bool isSeen(CornerId corner) const { return scratch_.corners[corner].stamp == scratch_.stamp; }

    double appeal(double worth, int distance) const { return (worth + appraisal_.pointWorth) / (2 + distance); }

    void visit(CornerId corner, int distance) {
        scratch_.corners[corner] = {.stamp = scratch_.stamp, .value = distance};
        // The search stops at the fog, and takes it for a good site, as each find brings a reward too.
        const bool isUnknown = touchesFog(appraisal_.position, corner);
        if (!isUnknown) {
            scratch_.queue.push_back(corner);
        }
        if (!isUnknown && !hasRoomForBuilding(appraisal_.position, corner)) {
            return;
        }
        const double worth = isUnknown ? worthOfExploring : appraisal_.siteWorth(corner);
        if (best_.site == noCorner || appeal(worth, distance) > appeal(best_.worth, best_.distance)) {
            best_ = {.site = corner, .worth = worth, .distance = distance, .route = route_, .from = corner};
            traceBack();
        }
    }

    void traceBack() {
        for (int distance = best_.distance; distance > 0; --distance) {
            const Link back = *std::ranges::find_if(appraisal_.tables.corners[best_.from].links, [&](Link link) {
                return scratch_.edges[link.edge].stamp == scratch_.stamp && scratch_.corners[link.to].value < distance;
            });
            best_.first = back.edge;
            best_.from = back.to;
        }
    }

    const Appraisal& appraisal_;
    Scratch& scratch_;
    Route route_;
    Expansion& best_;
};

/// What the barbarians on a hex cost the player, or are about to.
double damageFrom(const Appraisal& appraisal, HexId hex) {
    const OpenState& position = appraisal.position;
    const HexFacts& facts = appraisal.tables.hexes[hex];
    double damage = appraisal.stakeOf(appraisal.seat, hex) * (isOverrun(position, appraisal.seat, hex) ? 1 : 0.4);
    if (!position.grounds[hex].sacked) {
        return damage;
    }
    for (const EdgeId edge : facts.edges) {
        damage += position.lanes[edge].owner == appraisal.seat ? 1 : 0;
    }
    for (const CornerId corner : facts.corners) {
        damage += position.sites[corner].owner == appraisal.seat ? 0.3 * appraisal.pointWorth : 0;
    }
    return damage;
}

/// How many hexes lie between this one and the player's knights, on average.
double marchTo(const Appraisal& appraisal, HexId hex) {
    const Tables& tables = appraisal.tables;
    const Cell cell = tables.hexes[hex].hex.at;
    double sum = 0;
    for (const Rider& rider : appraisal.self.riders) {
        sum += distance(cell, tables.edges[rider.at].edge.cell);
    }
    return sum / static_cast<double>(std::max<std::size_t>(appraisal.self.riders.size(), 1));
}

} // namespace

Expansion findExpansion(const Appraisal& appraisal, CornerId only) {
    Expansion best;
    for (const Route route : everyRoute) {
        if (route == Route::Road || routesLeft(appraisal.self, route) > 0 ||
            (route == Route::Ship && appraisal.tables.scenario.uses(Module::Seafarers))) {
            Scout(appraisal, route, best)
                .searchFrom(only == noCorner ? std::span<const CornerId>(appraisal.self.reach) : std::span(&only, 1));
        }
    }
    return best;
}

Campaign findCampaign(const Appraisal& appraisal) {
    const OpenState& position = appraisal.position;
    const int knights = static_cast<int>(appraisal.self.riders.size());
    Campaign best;
    double bestAppeal = 0;
    const auto consider = [&](HexId hex) {
        int allies = 0;
        int room = 0;
        for (const EdgeId edge : appraisal.tables.hexes[hex].edges) {
            const Lane& lane = position.lanes[edge];
            allies += lane.rider != nobody && lane.rider != appraisal.seat ? 1 : 0;
            room += bearsKnight(position, edge) ? 1 : 0;
        }
        const int needed = knightsToWin(position, hex);
        const int lacking = std::max(needed - allies - knights, 0);
        if (needed > room || lacking > appraisal.self.stock[PieceKind::Knight]) {
            return;
        }
        const double loot = position.grounds[hex].camp ? 4 : 0.5 * position.grounds[hex].barbarians;
        const double worth = damageFrom(appraisal, hex) + loot;
        const double appeal = worth / (1 + 2 * lacking + 0.5 * marchTo(appraisal, hex));
        if (appeal > bestAppeal) {
            best = {hex, worth, lacking};
            bestAppeal = appeal;
        }
    };
    std::ranges::for_each(position.raided, consider);
    std::ranges::for_each(position.camps, consider);
    return best;
}

} // namespace tilewright::catan::play
