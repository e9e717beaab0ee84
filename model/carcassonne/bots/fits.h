#pragma once

#include "model/carcassonne/play/state.h"

#include <unordered_map>
#include <vector>

namespace tilewright::carcassonne {

/// Counts tiles as a good player does: how many of those that are left fit an empty cell, and what they would do there.
class Fits {
public:
    /// For all cells whose neighbours show the same.
    class Count {
    public:
        int fitting() const { return fitting_; }
        /// Those that leave no new end open to what comes in at this side.
        int closing(Side side) const { return closing_[side]; }
        int joining(Side one, Side other) const;
        int joining(HalfSide one, HalfSide other) const;

    private:
        friend Fits;

        /// What one kind of tile can do, in any rotation that fits. The joins have a bit for each pair.
        struct Fit {
            TileKind kind = 0;
            int left = 0;
            EnumSet<Side> closes;
            std::uint64_t joinsSides = 0;
            std::uint64_t joinsHalves = 0;
        };

        int leftWith(std::uint64_t Fit::* joins, std::size_t one, std::size_t other) const;

        std::vector<Fit> fits_;
        std::uint64_t packNumber_ = 0;
        int fitting_ = 0;
        EnumMap<Side, int> closing_;
    };

    /// The state must not change while its pack is counted, and its rules must be the same each time.
    void countFrom(const State& state);
    const Count& at(const Opening& opening);
    int tilesLeft() const { return tilesLeft_; }

private:
    std::vector<Count::Fit> fitsFor(EdgeBits ruledOut) const;

    const State* state_ = nullptr;
    int tilesLeft_ = 0;
    std::uint64_t packNumber_ = 0;
    std::unordered_map<EdgeBits, Count> counts_;
};

} // namespace tilewright::carcassonne
