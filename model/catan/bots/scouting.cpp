#include "model/catan/bots/plan.h"
#include "model/catan/play/fog.h"
#include "model/catan/play/routes.h"
#include "model/catan/play/scratch.h"

namespace tilewright::catan::play {
namespace {

/// A search outwards over the edges that one kind of piece could take.
class Scout {
public:
    Scout(const Appraisal& appraisal, RouteKind route, Expansion& best)
        : appraisal_(appraisal), scratch_(scratchFor(appraisal.position)), route_(route), best_(best) {}

    void searchFrom(std::span<const CornerId> starts) {
        const OpenState& position = appraisal_.position;
        ++scratch_.stamp;
        scratch_.queue.clear();
        for (const CornerId corner : starts) {
            if (leadsOn(position, appraisal_.seat, corner, route_.way)) {
                visit(corner, 0);
            }
        }
        const int pieces = appraisal_.stock(route_.piece);
        for (std::size_t done = 0; done < scratch_.queue.size(); ++done) {
            const CornerId corner = scratch_.queue[done].corner();
            const int distance = scratch_.corners[corner].value;
            // Far sites are looked for only while there is no near one.
            if (distance >= pieces || (best_.site != noCorner && distance >= best_.distance + lookFurther)) {
                return;
            }
            for (const Link link : appraisal_.rules.corners[corner].links) {
                if (!isSeen(link.to) && hasRoomForRoute(position, link.edge, route_) &&
                    !position.sites[link.to].isRivalTo(appraisal_.seat) &&
                    !appraisal_.isBarred(route_.piece, link.edge, distance == 0)) {
                    scratch_.edges[link.edge].stamp = scratch_.stamp;
                    visit(link.to, distance + 1);
                }
            }
        }
    }

private:
    static constexpr int lookFurther = 4;
    static constexpr double worthOfExploring = 18;

    bool isSeen(CornerId corner) const { return scratch_.corners[corner].stamp == scratch_.stamp; }

    double appeal(double worth, int distance) const {
        return (worth + appraisal_.pointWorth) / (appraisal_.weights.sites.nearness + distance);
    }

    void visit(CornerId corner, int distance) {
        scratch_.corners[corner] = {.stamp = scratch_.stamp, .value = distance};
        // The search stops at the fog, and takes it for a good site, as each find brings a reward too.
        const bool isUnknown = touchesFog(appraisal_.position, corner);
        if (!isUnknown) {
            scratch_.queue.push_back(corner);
        }
        if (!isUnknown && (!hasRoomForBuilding(appraisal_.position, corner) ||
                           appraisal_.isBarred(PieceId::Settlement, corner, distance == 0))) {
            return;
        }
        const bool isContested = !appraisal_.position.sites[corner].reachedBy().without(appraisal_.seat).empty();
        const double worth = (isUnknown ? worthOfExploring : appraisal_.siteWorth(corner)) /
                             (isContested ? 1 + appraisal_.weights.sites.contested * distance : 1);
        if (best_.site == noCorner || appeal(worth, distance) > appeal(best_.worth, best_.distance)) {
            best_ = {.site = corner, .worth = worth, .distance = distance, .route = route_, .from = corner};
            traceBack();
        }
    }

    void traceBack() {
        for (int distance = best_.distance; distance > 0; --distance) {
            const Link back = *std::ranges::find_if(appraisal_.rules.corners[best_.from].links, [&](Link link) {
                return scratch_.edges[link.edge].stamp == scratch_.stamp && scratch_.corners[link.to].value < distance;
            });
            best_.first = back.edge;
            best_.from = back.to;
        }
    }

    const Appraisal& appraisal_;
    Scratch& scratch_;
    RouteKind route_;
    Expansion& best_;
};

} // namespace

Expansion findExpansion(const Appraisal& appraisal, CornerId only) {
    Expansion best;
    for (const RouteKind route : appraisal.rules.routes) {
        Scout(appraisal, route, best)
            .searchFrom(only == noCorner ? std::span<const CornerId>(appraisal.self.reach) : std::span(&only, 1));
    }
    return best;
}

} // namespace tilewright::catan::play
