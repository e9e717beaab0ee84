#include "model/catan/play/scratch.h"

#include "model/common/per_thread.h"

namespace tilewright::catan::play {

Scratch& scratchFor(const OpenState& position) {
    auto& scratch = perThread([] { return Scratch(); });
    // A map has fewer hexes than edges, and no more corners.
    if (const std::size_t edges = position.lanes.size(); edges > scratch.edges.size()) [[unlikely]] {
        scratch.hexes.values.resize(edges);
        scratch.edges.values.resize(edges);
        scratch.corners.values.resize(edges);
        scratch.junctions.reserve(2 * edges);
        scratch.queue.reserve(edges + 1);
    }
    return scratch;
}

} // namespace tilewright::catan::play
