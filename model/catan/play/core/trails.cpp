#include "model/catan/play/core/trails.h"

#include "model/catan/play/core/sweep.h"
#include "model/common/random.h"

namespace tilewright::catan::play {
namespace {

using Junction = Scratch::Junction;
using Way = Junction::Way;

/// A seat's pieces as a graph. Dead ends are measured and cut off first, and only what lies on or between loops is
/// left to the search.
class Network {
public:
    Network(const OpenState& position, Scratch& scratch, Seat seat)
        : position_(position), corners_(scratch.corners), junctions_(scratch.junctions), known_(scratch.knownLoops),
          seat_(seat), stamp_(++scratch.stamp) {
        junctions_.clear();
        for (const EdgeId edge : position.players[seat].routes) {
            if (const Lane& lane = position.lanes[edge]; !lane.pillaged) {
                add(edge, lane.route);
            }
        }
    }

    void add(EdgeId edge, Route route) {
        const auto [first, second] = position_.tables->edges[edge].ends;
        const std::uint32_t from = junctionAt(first, route);
        const std::uint32_t to = junctionAt(second, route);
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
            for (const Way& way : junction.ways) {
                if (way.open) {
                    const std::uint64_t from = mixedSeed(static_cast<std::uint64_t>(junction.tail), nameOf(junction));
                    sum += mixedSeed(mixedSeed(from, nameOf(junctions_[way.to])), way.length);
                }
            }
        }
        return sum;
    }

    std::uint32_t newJunction(CornerId corner, bool forShips) {
        junctions_.push_back({.corner = corner, .forShips = forShips});
        return static_cast<std::uint32_t>(junctions_.size() - 1);
    }

    std::uint32_t junctionAt(CornerId corner, Route route) {
        const Site& site = position_.sites[corner];
        const bool ship = route == Route::Ship;
        if (site.isRivalTo(seat_)) {
            return newJunction(corner, ship);
        }
        Scratch::Mark& mark = corners_[corner];
        if (std::exchange(mark.stamp, stamp_) != stamp_) {
            mark.value = static_cast<int>(newJunction(corner, ship));
        }
        const auto first = static_cast<std::uint32_t>(mark.value);
        if (junctions_[first].forShips == ship || site.hasBuilding() || position_.players[seat_].joinsRoutes) {
            return first;
        }
        const std::uint32_t twin = junctions_[first].twin ? *junctions_[first].twin : newJunction(corner, ship);
        junctions_[first].twin = twin;
        return twin;
    }

    Way& wayBack(const Way& way) { return junctions_[way.to].ways[way.back]; }

    void cutDeadEnd(Junction* end) {
        while (end->count == 1) {
            Way& way = *std::ranges::find_if(end->ways, &Way::open);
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
        Way& first = junction.ways[junction.ways[0].open ? 0 : 1];
        Way& second = junction.ways[junction.ways[2].open ? 2 : 1];
        if (&junctions_[first.to] != &junction) {
            const int length = first.length + second.length;
            wayBack(first) = {.to = second.to, .back = second.back, .open = true, .length = length};
            wayBack(second) = {.to = first.to, .back = first.back, .open = true, .length = length};
            junction = {};
        }
    }

    const OpenState& position_;
    Per<CornerId, Scratch::Mark>& corners_;
    List<Junction>& junctions_;
    std::span<Scratch::KnownLoops> known_;
    Seat seat_;
    std::uint64_t stamp_;
    /// How many have not been cut off.
    int pieces_ = 0;
    int longest_ = 0;
};

} // namespace

int longestTrail(const OpenState& position, Scratch& scratch, Seat seat) {
    return Network(position, scratch, seat).longest();
}

int longestTrailWith(const OpenState& position, Scratch& scratch, Seat seat, EdgeId edge, Route route) {
    Network network(position, scratch, seat);
    network.add(edge, route);
    return std::move(network).longest();
}

} // namespace tilewright::catan::play
