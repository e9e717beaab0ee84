#include "model/catan/play/core/trails.h"

#include "model/catan/play/core/routes.h"

namespace tilewright::catan::play {
namespace {

class TrailSearch {
public:
    TrailSearch(const Position& state, Scratch& scratch, Seat seat)
        : state_(state), scratch_(scratch), seat_(seat), stamp_(++scratch.stamp) {}

    /// The longest trail that starts with this piece and runs on through `end`.
    int from(EdgeId edge, CornerId end) {
        int longest = 0;
        along(edge, end, [&](Link next) { longest = std::max(longest, from(next.edge, next.to)); });
        return longest + 1;
    }

    /// The longest trail that has this piece anywhere.
    int through(EdgeId edge) {
        const auto [first, second] = state_.tables->edges[edge].ends;
        return bothWays(edge, first, {edge, second});
    }

private:
    /// Tries every way on from `end`, and at each stop the longest way on from the trail's other end.
    int bothWays(EdgeId edge, CornerId end, Link tail) {
        const std::uint64_t before = std::exchange(scratch_.edges[edge].stamp, stamp_);
        int longest = from(tail.edge, tail.to) - 1;
        along(edge, end, [&](Link next) { longest = std::max(longest, bothWays(next.edge, next.to, tail)); });
        scratch_.edges[edge].stamp = before;
        return longest + 1;
    }

    template <typename Visit>
    void along(EdgeId edge, CornerId end, const Visit& visit) {
        auto& marks = scratch_.edges;
        const std::uint64_t before = std::exchange(marks[edge].stamp, stamp_);
        for (const Link next : state_.tables->corners[end].links) {
            if (chainsOn(state_, seat_, state_.sites[end], state_.lanes[edge], state_.lanes[next.edge]) &&
                marks[next.edge].stamp != stamp_) {
                visit(next);
            }
        }
        marks[edge].stamp = before;
    }

    const Position& state_;
    Scratch& scratch_;
    Seat seat_;
    std::uint64_t stamp_;
};

} // namespace

int longestTrail(const Position& state, Scratch& scratch, Seat seat) {
    TrailSearch search(state, scratch, seat);
    int longest = 0;
    for (const EdgeId edge : state.players[seat].routes) {
        for (const CornerId end : state.tables->edges[edge].ends) {
            longest = state.lanes[edge].pillaged ? longest : std::max(longest, search.from(edge, end));
        }
    }
    return longest;
}

int longestTrailWith(const Position& state, Scratch& scratch, Seat seat, EdgeId edge, Route, int before) {
    return std::max(before, TrailSearch(state, scratch, seat).through(edge));
}

} // namespace tilewright::catan::play
