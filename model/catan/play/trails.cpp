#include "model/catan/play/trails.h"

#include "model/catan/play/routes.h"
#include "model/catan/play/sweep.h"
#include "model/common/random.h"

namespace tilewright::catan::play {
namespace {

using Junction = Scratch::Junction;
using Arm = Junction::Way;

/// A seat's pieces as a graph. Dead ends are measured and cut off first, and only what lies on or between loops is
/// left to the search.
class RouteGraph {
public:
    /// With a piece on `extra`, whether or not one lies there.
    RouteGraph(const OpenState& position, Scratch& scratch, Seat seat, EdgeId extra = noEdge, Way way = {})
        : position_(position), corners_(scratch.corners), junctions_(scratch.junctions), known_(scratch.knownLoops),
          seat_(seat), stamp_(++scratch.stamp) {
        junctions_.clear();
        for (const EdgeId edge : position.players[seat].routes) {
            if (const Lane& lane = position.lanes[edge]; !lane.broken && edge != extra) {
                add(edge, lane.way);
            }
        }
        if (extra != noEdge) {
            add(extra, way);
        }
    }

    void add(EdgeId edge, Way way) {
        const auto [first, second] = position_.rules->edges[edge].ends;
        const std::uint32_t from = junctionAt(first, way);
        const std::uint32_t to = junctionAt(second, way);
        const std::uint8_t out = junctions_[from].count++;
        const std::uint8_t back = junctions_[to].count++;
        junctions_[from].ways[out] = {.to = to, .back = back, .open = true};
        junctions_[to].ways[back] = {.to = from, .back = out, .open = true};
        ++pieces_;
    }

    int longest() && {
        for (Junction& junction : junctions_) {
            cutDeadEnd(&junction);
        }
        const int amongDeadEnds = longest_;
        return pieces_ == 0 ? amongDeadEnds : std::max(amongDeadEnds, longestAmongLoops());
    }

private:
    int longestAmongLoops() {
        std::ranges::for_each(junctions_, [&](Junction& junction) { bypass(junction); });
        const std::uint64_t print = fingerprint();
        Scratch::KnownLoops& known = known_[print % known_.size()];
        if (known.fingerprint != print) {
            known = {print, longestBySweep(junctions_)};
        }
        return known.longest;
    }

    /// The same in whatever order the pieces were laid.
    std::uint64_t fingerprint() const {
        const auto nameOf = [](const Junction& junction) {
            return 2 * static_cast<long long>(junction.corner) + (junction.twin ? 1 : 0);
        };
        std::uint64_t sum = 0;
        for (const Junction& junction : junctions_) {
            for (const Arm& way : junction.ways) {
                if (way.open) {
                    const std::uint64_t from = mixedSeed(static_cast<std::uint64_t>(junction.tail), nameOf(junction));
                    sum += mixedSeed(mixedSeed(from, nameOf(junctions_[way.to])), way.length);
                }
            }
        }
        return sum;
    }

    std::uint32_t newJunction(CornerId corner, Way way) {
        junctions_.push_back({.corner = corner, .kind = way});
        return static_cast<std::uint32_t>(junctions_.size() - 1);
    }

    std::uint32_t junctionAt(CornerId corner, Way way) {
        const Site& site = position_.sites[corner];
        if (site.isRivalTo(seat_)) {
            return newJunction(corner, way);
        }
        Scratch::Mark& mark = corners_[corner];
        if (std::exchange(mark.stamp, stamp_) != stamp_) {
            mark.value = static_cast<int>(newJunction(corner, way));
        }
        const auto first = static_cast<std::uint32_t>(mark.value);
        if (junctions_[first].kind == way || site.hasBuilding || position_.players[seat_].joinsRoutes) {
            return first;
        }
        const std::uint32_t twin = junctions_[first].twin ? *junctions_[first].twin : newJunction(corner, way);
        junctions_[first].twin = twin;
        return twin;
    }

    Arm& wayBack(const Arm& way) { return junctions_[way.to].ways[way.back]; }

    void cutDeadEnd(Junction* end) {
        while (end->count == 1) {
            Arm& way = *std::ranges::find_if(end->ways, &Arm::open);
            Junction& next = junctions_[way.to];
            longest_ = std::max(longest_, end->tail + 1 + next.tail);
            next.tail = std::max(next.tail, end->tail + 1);
            way.open = wayBack(way).open = false;
            --end->count;
            --next.count;
            --pieces_;
            end = &next;
        }
    }

    /// Joins the two ways of a junction where a trail can only go straight on.
    void bypass(Junction& junction) {
        if (junction.count != 2 || junction.tail > 0) {
            return;
        }
        Arm& first = junction.ways[junction.ways[0].open ? 0 : 1];
        Arm& second = junction.ways[junction.ways[2].open ? 2 : 1];
        if (&junctions_[first.to] != &junction) {
            const int length = first.length + second.length;
            wayBack(first) = {.to = second.to, .back = second.back, .open = true, .length = length};
            wayBack(second) = {.to = first.to, .back = first.back, .open = true, .length = length};
            junction = {};
        }
    }

    const OpenState& position_;
    Per<CornerId, Scratch::Mark>& corners_;
    std::vector<Junction>& junctions_;
    std::span<Scratch::KnownLoops> known_;
    Seat seat_;
    std::uint64_t stamp_;
    /// How many have not been cut off.
    int pieces_ = 0;
    int longest_ = 0;
};

/// Walks out from both ends of one piece. Most networks have no loop, and then that is all it takes.
class Branches {
public:
    Branches(const OpenState& position, Scratch& scratch, Seat seat)
        : position_(position), corners_(position.rules->corners), edges_(scratch.edges), seat_(seat),
          stamp_(++scratch.stamp) {}

    /// Nothing if the walk meets a loop.
    std::optional<int> longestThrough(EdgeId edge, Way way) {
        const auto [first, second] = position_.rules->edges[edge].ends;
        edges_[edge].stamp = stamp_;
        const Lane lane{.way = way};
        const int length = beyond(first, edge, lane) + 1 + beyond(second, edge, lane);
        return metLoop_ ? std::nullopt : std::optional(length);
    }

private:
    /// Deeper than this, the general search is kinder to the stack.
    static constexpr int mostPieces = 200;

    int beyond(CornerId corner, EdgeId from, const Lane& lane) {
        int longest = 0;
        for (const Link link : corners_[corner].links) {
            const Lane& next = position_.lanes[link.edge];
            if (link.edge != from && chainsOn(position_, seat_, position_.sites[corner], lane, next)) {
                metLoop_ =
                    metLoop_ || std::exchange(edges_[link.edge].stamp, stamp_) == stamp_ || ++pieces_ > mostPieces;
                longest = metLoop_ ? 0 : std::max(longest, 1 + beyond(link.to, link.edge, next));
            }
        }
        return longest;
    }

    const OpenState& position_;
    const Per<CornerId, CornerFacts>& corners_;
    Per<EdgeId, Scratch::Mark>& edges_;
    Seat seat_;
    std::uint64_t stamp_;
    int pieces_ = 0;
    bool metLoop_ = false;
};

} // namespace

int longestTrail(const OpenState& position, Seat seat) {
    return RouteGraph(position, scratchFor(position), seat).longest();
}

int longestTrailWith(const OpenState& position, Seat seat, EdgeId edge, Way way) {
    Scratch& scratch = scratchFor(position);
    if (const std::optional<int> through = Branches(position, scratch, seat).longestThrough(edge, way)) {
        return std::max(*through, position.players[seat].longestRoute);
    }
    return RouteGraph(position, scratch, seat, edge, way).longest();
}

} // namespace tilewright::catan::play
