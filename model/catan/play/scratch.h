#pragma once

#include "model/catan/play/open_state.h"

#include <array>
#include <optional>
#include <vector>

namespace tilewright::catan::play {

/// Working space for searches over the map. Each thread has one, which all its games share.
struct Scratch {
    /// An entry counts while it holds the current `stamp`.
    struct Mark {
        std::uint64_t stamp = 0;
        int value = 0;
        SeatSet seats;
    };

    /// Where a player's pieces chain on. Each of its ways leads to another, by the way numbered `back` there.
    struct Junction {
        struct Way {
            std::uint32_t to = 0;
            std::uint8_t back = 0;
            bool open = false;
            int length = 1;
            /// Where the sweep keeps it, from the first of its ends to the second.
            std::optional<std::uint8_t> slot;
        };

        CornerId corner{};
        std::array<Way, 3> ways{};
        /// How many of its ways are open.
        std::uint8_t count = 0;
        /// The longest dead end that has been cut off here.
        int tail = 0;
        /// Routes of both ways that meet at a bare corner pass each other by, so the second to come has its own.
        catan::Way kind{};
        std::optional<std::uint32_t> twin;
        /// Whether the sweep for the longest trail has passed it.
        bool swept = false;
    };

    /// The longest trail among loops that have been searched before, which a moving piece seldom changes.
    struct KnownLoops {
        std::uint64_t fingerprint = 0;
        int longest = 0;
    };

    Per<HexId, Mark> hexes;
    Per<EdgeId, Mark> edges;
    Per<CornerId, Mark> corners;
    std::vector<Spot> queue;
    /// For the search for the longest trail.
    std::vector<Junction> junctions;
    std::array<KnownLoops, 64> knownLoops{};
    std::uint64_t stamp = 0;
};

/// Large enough for this game.
Scratch& scratchFor(const OpenState& position);

} // namespace tilewright::catan::play
